import { PassThrough } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { LIMITS } from "../limits.ts";
import { refusal, TOO_LARGE } from "./refusal.ts";
import { createServer } from "./server.ts";

const LINE_FEED = 10;
/** Clients put a request's id before its parameters or last of all. */
const ID_AT_START = /^[^[{]*\{[^[{]*"id":\s*(\d+|"[\w.-]*")/;
const ID_AT_END = /"id":\s*(\d+|"[\w.-]*")\s*\}\s*$/;
const EDGE_BYTES = 200;

/** Serves until the client has closed standard input and every answer is out. */
export async function serveStdio(): Promise<void> {
  const messages = new PassThrough();
  const transport = new StdioServerTransport(messages, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
  await createServer().connect(transport);
  process.stdout.on("error", () => process.stdin.destroy());
  process.stdin.on(
    "data",
    boundedLines((line) => messages.write(line)),
  );
  await new Promise((resolve) => process.once("beforeExit", resolve));
}

/** The SDK's own bound closes the connection. This one refuses the one request, and the server stays up. */
function boundedLines(deliver: (line: Buffer) => void): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let tail = "";
  return (chunk) => {
    for (let start = 0; start < chunk.length; ) {
      const part = chunk.subarray(start, chunk.indexOf(LINE_FEED, start) + 1 || chunk.length);
      start += part.length;
      size += part.length;
      tail = (tail + part.subarray(-EDGE_BYTES).toString("latin1")).slice(-EDGE_BYTES);
      if (size <= LIMITS.requestBytes) parts.push(part);
      if (part.at(-1) !== LINE_FEED) return;
      if (size <= LIMITS.requestBytes) deliver(Buffer.concat(parts));
      else refuse(Buffer.concat(parts, EDGE_BYTES).toString("latin1"), tail);
      [parts, size] = [[], 0];
    }
  };
}

function refuse(head: string, tail: string): void {
  const id = (ID_AT_START.exec(head) ?? ID_AT_END.exec(tail))?.[1];
  const requestId = id?.startsWith('"') ? id.slice(1, -1) : id && Number(id);
  process.stdout.write(`${refusal(TOO_LARGE, requestId)}\n`);
}
