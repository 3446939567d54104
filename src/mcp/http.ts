import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { DiffgateError, describeError, messageOf } from "../errors.ts";
import { errnoOf } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { refusal, TOO_LARGE } from "./refusal.ts";
import { createServer } from "./server.ts";

const LOOPBACK = "127.0.0.1";
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;

type Handler = (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void>;
/** Handlers by path, then by method. Clients connect to the first path. */
type Routes = Record<string, Record<string, Handler>>;

class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Listening {
  url: string;
  token: string;
  close(): void;
}

/** With no token, a random one is made. */
export async function serveHttp(transport: "http" | "sse", port: number, given?: string): Promise<Listening> {
  const token = given || randomBytes(24).toString("base64url");
  const routes = transport === "http" ? streamableRoutes() : sseRoutes();
  const server = createHttpServer((request, response) => {
    answer(request, response, routes, token).catch((error) => refuse(response, error));
  });
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    const cause = errnoOf(error) === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new DiffgateError("usage", `cannot listen on port ${port}: ${cause}. Choose another with --port.`);
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${Object.keys(routes)[0]}`,
    token,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(request: IncomingMessage, response: ServerResponse, routes: Routes, token: string) {
  const { host = "", origin, authorization = "" } = request.headers;
  // A web page can reach loopback, under its own name too once that resolves here.
  if (!LOCAL_HOST.test(host)) throw new Refused(403, "The Host header must name localhost.");
  if (origin !== undefined && !LOCAL_HOST.test(origin.replace(/^https?:\/\//, ""))) {
    throw new Refused(403, "The Origin header must name localhost.");
  }
  if (!timingSafeEqual(digest(/^Bearer +(.*)/i.exec(authorization)?.[1] ?? ""), digest(token))) {
    response.setHeader("WWW-Authenticate", "Bearer");
    throw new Refused(401, 'Send the token as "Authorization: Bearer TOKEN".');
  }
  const url = new URL(request.url ?? "/", `http://${LOOPBACK}`);
  const methods = routes[url.pathname];
  if (!methods) throw new Refused(404, `The server is at ${Object.keys(routes)[0]}.`);
  const handler = methods[request.method ?? ""];
  if (handler) return handler(request, response, url);
  response.setHeader("Allow", Object.keys(methods));
  throw new Refused(405, `Use ${Object.keys(methods)}.`);
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function refuse(response: ServerResponse, error: unknown): void {
  const { status, message } = error instanceof Refused ? error : { status: 500, ...describeError(error) };
  if (response.headersSent) response.end();
  else response.writeHead(status, { "Content-Type": "application/json" }).end(refusal(message));
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  if (Number(request.headers["content-length"]) > LIMITS.requestBytes) throw new Refused(413, TOO_LARGE);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LIMITS.requestBytes) break;
    chunks.push(chunk);
  }
  // What is left is dropped as it arrives, so that the client gets to read the answer.
  request.resume();
  if (size > LIMITS.requestBytes) throw new Refused(413, TOO_LARGE);
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refused(400, "The request is not valid JSON.");
  }
}

/** No tool keeps state between calls, so there are no sessions to keep or to leak. */
function streamableRoutes(): Routes {
  const POST: Handler = async (request, response) => {
    const body = await readJson(request);
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    response.once("close", () => server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, body);
  };
  return { "/mcp": { POST } };
}

function sseRoutes(): Routes {
  const sessions = new Map<string, SSEServerTransport>();
  const GET: Handler = async (_, response) => {
    const transport = new SSEServerTransport("/messages", response);
    sessions.set(transport.sessionId, transport);
    response.once("close", () => sessions.delete(transport.sessionId));
    await createServer().connect(transport);
  };
  const POST: Handler = async (request, response, url) => {
    const transport = sessions.get(url.searchParams.get("sessionId") ?? "");
    if (!transport) throw new Refused(404, "There is no such session. Connect to /sse first.");
    await transport.handlePostMessage(request, response, await readJson(request));
  };
  return { "/sse": { GET }, "/messages": { POST } };
}
