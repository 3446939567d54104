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

/** What a check saw, before the contract and the actor give it a severity. */
export interface Problem extends Pick<Finding, "path" | "line" | "message"> {
  /** The evidence would fit honest work too, so this never blocks. */
  doubtful?: boolean;
}
