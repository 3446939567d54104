import http from "node:http";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/limits.ts";
import { sandbox } from "../support/sandbox.ts";
import { listen } from "./client.ts";

const PING = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });

/** Always connects to the server under test; only the headers vary. */
function statusOf(url: URL, method: string, headers: object, body?: string) {
  const usual = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  return new Promise((resolve, reject) => {
    const request = http.request(url, { method, headers: { ...usual, ...headers }, agent: false }, (response) => {
      resolve(response.statusCode);
      request.destroy();
    });
    request.on("error", reject).end(body);
  });
}

test.each([
  ["--http", "POST", PING],
  ["--sse", "GET", undefined],
])("%s wants its token, and a Host and Origin that are local", async (flag, method, body) => {
  const { url, authorization, stop } = await listen(sandbox(), [flag]);
  const status = (headers) => statusOf(url, method, headers, body);
  expect(url.hostname).toBe("127.0.0.1");
  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer guess" })).toBe(401);
  expect(await status({ authorization, host: "localhost.example.test" })).toBe(403);
  expect(await status({ authorization, origin: "https://example.test" })).toBe(403);
  expect(await status({ authorization, origin: "null" })).toBe(403);
  expect(await status({ authorization, host: `localhost:${url.port}`, origin: "http://localhost:5173" })).toBe(200);
  expect(await stop()).toBe(0);
});

test("a request that is too large, malformed or misdirected is refused, and the next one served", async () => {
  const { url, authorization } = await listen(sandbox(), ["--http"]);
  const chunked = { authorization, "transfer-encoding": "chunked" };
  expect(await statusOf(url, "POST", chunked, " ".repeat(LIMITS.requestBytes + 1))).toBe(413);
  expect(await statusOf(url, "POST", { authorization }, "{")).toBe(400);
  expect(await statusOf(url, "GET", { authorization })).toBe(405);
  expect(await statusOf(new URL("/sse", url), "GET", { authorization })).toBe(404);
  expect(await statusOf(url, "POST", { authorization }, PING)).toBe(200);
});

test("mcp.transport chooses the transport; a token that was given is not printed; a taken port is named", async () => {
  const box = sandbox();
  box.write({ ".diff-contract.json": { mcp: { transport: "sse" } } });
  const { url, banner } = await listen(box, [], { DIFFGATE_MCP_TOKEN: "made-up-for-this-test" });
  expect(url.pathname).toBe("/sse");
  expect(banner).not.toContain("made-up");
  expect(await statusOf(url, "GET", { authorization: "Bearer made-up-for-this-test" })).toBe(200);
  expect(box.diffgate(["mcp-server", "--port", url.port])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
});
