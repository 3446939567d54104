import { spawn } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { DIFFGATE } from "../support/sandbox.ts";

/** Starts the server on a free port of loopback, until the test ends. */
export async function listen(box, flags: string[], env = {}) {
  const server = spawn(process.execPath, [DIFFGATE, "mcp-server", ...flags, "--port", "0"], {
    cwd: box.root,
    env: { ...box.env, ...env },
  });
  const exited = new Promise((resolve) => server.once("exit", resolve));
  const stop = () => {
    server.kill();
    return exited;
  };
  onTestFinished(stop);
  const banner = await new Promise<string>((resolve) => server.stderr.once("data", (data) => resolve(String(data))));
  const [, url, authorization] = /on (\S+)\nAuthorization: (.*)/.exec(banner) ?? [];
  if (!url) throw new Error(banner);
  return { url: new URL(url), authorization, banner, stop };
}

/** The SDK's own client. It has listed the tools, so it checks every result against the tool's output schema. */
export async function connect(box, transport = "stdio") {
  const client = new Client({ name: "test", version: "1" });
  if (transport === "stdio") {
    const args = [DIFFGATE, "mcp-server"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: box.root, env: box.env }));
  } else {
    const { url, authorization } = await listen(box, [`--${transport}`]);
    const Transport = transport === "http" ? StreamableHTTPClientTransport : SSEClientTransport;
    await client.connect(new Transport(url, { requestInit: { headers: { authorization } } }));
  }
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  return { client, tools, call: (name: string, args = {}) => client.callTool({ name, arguments: args }) };
}
