import type { IntegrityCode } from "../contract/contract.ts";

export type Actor = "agent" | "person";

export interface Finding {
  /** The path codes appear here, as warnings, when a violation was accepted or came from a merge conflict. */
  code: IntegrityCode | "claims_required" | "message_refuted" | "forbidden_path_changed" | "path_not_allowed";
  severity: "error" | "warning";
  path: string | null;
  line: number | null;
  message: string;
}
