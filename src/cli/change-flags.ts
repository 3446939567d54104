import { readInputBytes } from "../files.ts";
import type { ChangeRequest } from "../runner/change.ts";
import type { Flags } from "./command.ts";

export const CHANGE_OPTIONS = {
  staged: { type: "boolean", help: "Take the index instead of the work tree" },
  base: { type: "string", value: "REF", help: "Take everything since the merge base with REF" },
  head: { type: "string", value: "REF", help: "With --base: end at REF, and read no checkout" },
  diff: { type: "string", value: "FILE", help: "Take a unified diff, applied or not (- is stdin)" },
} as const;

export function changeRequestOf({ staged, base, head, diff }: Flags<typeof CHANGE_OPTIONS>): ChangeRequest {
  // One file in another encoding must not make the whole diff unreadable.
  const text = diff === undefined ? undefined : readInputBytes(diff).toString();
  return { cwd: process.cwd(), staged, base, head, diff: text };
}
