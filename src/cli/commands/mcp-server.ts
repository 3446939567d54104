import { setFlagsFromString } from "node:v8";
import { DiffgateError, isDiffgateError } from "../../errors.ts";
import { printable } from "../../text/escape.ts";
import { contractAround } from "../../traces/judge.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print, STDERR } from "../output.ts";

const TRANSPORTS = ["stdio", "http", "sse"] as const;
type Transport = (typeof TRANSPORTS)[number];
const DEFAULT_PORT = 7439;

export const command = defineCommand({
  description:
    "Serves the gate to an agent over the Model Context Protocol, for the repository that it starts in. Over HTTP and SSE\n" +
    "it listens on 127.0.0.1 and requires a bearer token: DIFFGATE_MCP_TOKEN, or else a random one that it prints.",
  options: {
    stdio: { type: "boolean", help: "Standard input and output (the default, unless mcp.transport says otherwise)" },
    http: { type: "boolean", help: "Streamable HTTP, at /mcp" },
    sse: { type: "boolean", help: "The older HTTP with server-sent events, at /sse" },
    port: { type: "string", value: "N", help: `For --http and --sse: ${DEFAULT_PORT} by default, 0 for any free port` },
  },
  examples: ["diffgate mcp-server --stdio", "diffgate mcp-server --http --port 8700"],
  async run(flags) {
    const [transport = configuredTransport(), another] = TRANSPORTS.filter((name) => flags[name]);
    if (another) throw new DiffgateError("usage", `--${transport} cannot be combined with --${another}.`);
    // Syntax trees make much garbage, and V8 would let the heap reach four times its live size before collecting.
    setFlagsFromString("--heap-growing-percent=30");
    if (transport !== "stdio") await listenUntilStopped(transport, portOf(flags.port));
    else if (flags.port !== undefined) throw new DiffgateError("usage", "--port needs --http or --sse.");
    else await (await import("../../mcp/index.ts")).serveStdio();
    return EXIT.passed;
  },
});

/** A server that would not start could not tell the agent what is wrong with the contract. */
function configuredTransport(): Transport {
  try {
    return contractAround(process.cwd()).contract.mcp?.transport ?? "stdio";
  } catch (error) {
    if (!isDiffgateError(error)) throw error;
    print(printable(`diffgate: ${error.message} Serving on stdio.`), STDERR);
    return "stdio";
  }
}

function portOf(text = String(DEFAULT_PORT)): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new DiffgateError("usage", `--port takes a number from 0 to 65535, not "${text}".`);
}

async function listenUntilStopped(transport: "http" | "sse", port: number): Promise<void> {
  const { serveHttp } = await import("../../mcp/index.ts");
  const given = process.env.DIFFGATE_MCP_TOKEN?.trim();
  const { url, token, close } = await serveHttp(transport, port, given);
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  print(`diffgate: listening on ${url}\nAuthorization: Bearer ${given ? "$DIFFGATE_MCP_TOKEN" : token}`, STDERR);
  await stopped;
  close();
}
