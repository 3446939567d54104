import { DiffgateError } from "../../errors.ts";
import { isRecord } from "../../text/json.ts";
import type { Origin, Replacement } from "../event.ts";

/** A client's JSON. Any field may be absent or of another type, so each is read through these. */
export type Payload = Readonly<Record<string, unknown>>;

export function recordOf(value: unknown): Payload {
  return isRecord(value) ? value : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function pathOf(value: unknown): string {
  if (typeof value === "string" && value !== "" && !value.includes("\0")) return value;
  throw new DiffgateError("bad_payload", "the payload of an edit names no file.");
}

/** Reads `{old_string, new_string}` objects. Undefined unless every one is whole. */
export function replacementsOf(edits: unknown): Replacement[] | undefined {
  if (!Array.isArray(edits) || edits.length === 0) return undefined;
  const replacements: Replacement[] = [];
  for (const edit of edits) {
    const { old_string: from, new_string: to, replace_all, allow_multiple } = recordOf(edit);
    if (typeof from !== "string" || typeof to !== "string") return undefined;
    replacements.push({ from, to, everywhere: replace_all === true || allow_multiple === true });
  }
  return replacements;
}

export function originOf(payload: Payload): Origin {
  return {
    session: textOf(payload.session_id) ?? "",
    cwd: textOf(payload.cwd) ?? "",
    promptId: textOf(payload.prompt_id ?? payload.turn_id),
    subagent: textOf(payload.agent_id),
  };
}
