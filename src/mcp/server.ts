import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  type Tool as ListedTool,
  ListToolsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { DiffgateError, describeError } from "../errors.ts";
import { once } from "../lazy.ts";
import { VERSION } from "../package.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";
import { TOOLS } from "./tools.ts";

const INSTRUCTIONS =
  "Before you report that work is done, call check_changes with what you claim to have done. If it does not pass, " +
  "finish the work or correct the claim.";

function jsonSchema(schema: GenericSchema) {
  // These schemas mean the same in every dialect, and clients differ in which ones they accept by name.
  const { $schema: _, ...plain } = toJsonSchema(schema);
  return plain as ListedTool["inputSchema"];
}

const listing = once((): ListedTool[] =>
  TOOLS.map(({ name, description, input, output, writes = false }) => ({
    name,
    description,
    inputSchema: jsonSchema(input),
    outputSchema: jsonSchema(output),
    annotations: { readOnlyHint: !writes, destructiveHint: false, idempotentHint: true, openWorldHint: false },
  })),
);

/** Slow to make, and over HTTP there is a server for each request. */
const validator = once(() => new AjvJsonSchemaValidator());

/** Calls run one at a time, since two that record claims would each read and write the same file. */
let lastCall: Promise<unknown> = Promise.resolve();

export function createServer(): Server {
  const server = new Server(
    { name: "diffgate", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS, jsonSchemaValidator: validator() },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listing() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const result = lastCall.then(() => callTool(params.name, params.arguments ?? {}));
    lastCall = result;
    return result;
  });
  return server;
}

async function callTool(name: string, args: Record<string, unknown>): Promise<CallToolResult> {
  try {
    const tool = TOOLS.find((known) => known.name === name);
    if (!tool) {
      const hint = didYouMean(
        excerpt(name),
        TOOLS.map((known) => known.name),
      );
      throw new DiffgateError("usage", `unknown tool "${excerpt(name)}".${hint}`);
    }
    const result = await tool.run(args);
    return {
      content: [{ type: "text", text: JSON.stringify(result) }],
      structuredContent: { ...result },
      isError: false,
    };
  } catch (error) {
    return { content: [{ type: "text", text: describeError(error).message }], isError: true };
  }
}
