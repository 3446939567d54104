import { ErrorCode, type RequestId } from "@modelcontextprotocol/sdk/types.js";
import { LIMITS } from "../limits.ts";

export const TOO_LARGE = `The request is over the limit of ${LIMITS.requestBytes / 1024 / 1024} MiB.`;

/** The JSON-RPC answer to a request that never reaches a tool. */
export function refusal(message: string, id: RequestId | null = null): string {
  return JSON.stringify({ jsonrpc: "2.0", id, error: { code: ErrorCode.InvalidRequest, message } });
}
