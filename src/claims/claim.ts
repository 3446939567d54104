export const CLAIM_KINDS = ["add", "delete", "rename", "move", "signature_change", "modify"] as const;
export type ClaimKind = (typeof CLAIM_KINDS)[number];

/** An empty `symbol` makes the claim one about the file at `path`. */
export interface Claim {
  kind: ClaimKind;
  symbol: string;
  new_symbol?: string;
  /** A container, a module or a file; for a move, the destination. */
  scope?: string;
  /** For a move, the source. */
  path?: string;
  to_path?: string;
}

export type ClaimStatus = "verified" | "refuted" | "unverifiable";

export interface Evidence {
  path: string;
  /** From 1; null when the evidence is the file as a whole. */
  line: number | null;
}

/** Why a claim is refuted, for callers that treat some causes more gently than others. */
export type Refutation =
  | "empty_change"
  | "never_existed"
  | "already_so"
  | "not_done"
  | "wrong_place"
  | "stub"
  | "unrelated"
  | "copied"
  | "stale_references"
  | "syntax_broken"
  | "not_staged";

export interface ClaimResult {
  claim: Claim;
  status: ClaimStatus;
  /** What was found and where, in one sentence. */
  reason: string;
  /** For `stale_references`, each use that remains. */
  evidence: Evidence[];
  refutation?: Refutation;
  /** The words that the claim was read from, if it came from prose. */
  quote?: string;
  /** Its number in the claims file, from 1, if it was recorded there. */
  number?: number;
}

export interface JudgeOptions {
  strictRenames?: boolean;
  /** The enabled language ids; all of them by default. */
  languages?: readonly string[];
  /** Paths left out of the search for references. */
  isIgnored?: (path: string) => boolean;
}
