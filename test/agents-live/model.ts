import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** What the model does next. */
export type Move = { say: string } | { tool: string; input: unknown };

/** One provider's streaming API, as far as a client needs it. */
export interface Dialect {
  route: RegExp;
  conversation(request): unknown[];
  /** Clients also ask for titles and the like, without offering tools. */
  isAside(request): boolean;
  events(move: Move, serial: number): object[];
}

const offersNoTools = ({ tools }) => !tools?.length;

export const ANTHROPIC: Dialect = {
  route: /\/v1\/messages$/,
  conversation: ({ messages }) => messages,
  isAside: offersNoTools,
  events(move, serial) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const speaks = "say" in move;
    return [
      {
        type: "message_start",
        message: { id: `msg_${serial}`, type: "message", role: "assistant", model: "scripted", content: [], usage },
      },
      {
        type: "content_block_start",
        index: 0,
        content_block: speaks
          ? { type: "text", text: "" }
          : { type: "tool_use", id: `toolu_${serial}`, name: move.tool, input: {} },
      },
      {
        type: "content_block_delta",
        index: 0,
        delta: speaks
          ? { type: "text_delta", text: move.say }
          : { type: "input_json_delta", partial_json: JSON.stringify(move.input) },
      },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: speaks ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const OPENAI: Dialect = {
  route: /\/v1\/responses$/,
  conversation: ({ input }) => input,
  isAside: () => false,
  events(move, serial) {
    const id = `resp_${serial}`;
    const item =
      "say" in move
        ? {
            type: "message",
            role: "assistant",
            id: `msg_${serial}`,
            content: [{ type: "output_text", text: move.say }],
          }
        : { type: "custom_tool_call", call_id: `call_${serial}`, name: move.tool, input: move.input };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
    ];
  },
};

export const GOOGLE: Dialect = {
  route: /:(stream)?generateContent$/i,
  conversation: ({ contents }) => contents,
  isAside: offersNoTools,
  events(move) {
    const part = "say" in move ? { text: move.say } : { functionCall: { name: move.tool, args: move.input } };
    return [{ candidates: [{ index: 0, finishReason: "STOP", content: { role: "model", parts: [part] } }] }];
  },
};

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** A model on loopback. `decide` is given all the text that has joined the conversation since its last move. */
export async function serveModel(dialect: Dialect, decide: (news: string, request) => Move) {
  let serial = 0;
  let known: string[] = [];
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const source = await text(request);
    if (!dialect.route.test(pathname)) return response.writeHead(404).end();
    const body = JSON.parse(source);
    let move: Move = { say: "{}" };
    if (!dialect.isAside(body)) {
      const entries = dialect.conversation(body).map((entry) => stringsIn(entry).join("\n"));
      move = decide(entries.slice(known.length).join("\n"), body);
      known = entries;
    }
    const events = dialect.events(move, ++serial);
    if (pathname.endsWith(":generateContent")) {
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(events[0]));
    }
    const records = events.map(
      (event) => `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
    );
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(records.join(""));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
