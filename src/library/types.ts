import type { ClaimKind, ClaimStatus, Evidence } from "../claims/claim.ts";
import type { ContractReport } from "../contract/contract.ts";
import type { Actor, Finding } from "../integrity/finding.ts";
import type { StructuralDiff } from "../syntax/diff-shape.ts";

/** A phrase such as `"rename foo to bar in src/a.ts"`, or the same in fields. */
export type ClaimedAction =
  | string
  | {
      kind: ClaimKind;
      /** Left out for a claim about the file at `path`. */
      symbol?: string;
      new_symbol?: string;
      /** A container, a module or a file; for a move, the destination. */
      scope?: string;
      /** For a move, the source. */
      path?: string;
      to_path?: string;
    };

/** Both versions of a file; null where it does not exist. */
export interface FileBlobs {
  path: string;
  before_blob: string | null;
  after_blob: string | null;
  /** By default the path's extension decides. */
  language?: string;
}

interface BlobPair {
  before_blob: string;
  after_blob: string;
  /** Other files, changed or not, that may declare or use the symbols. */
  files?: readonly FileBlobs[];
}

/** One file's two versions with its language or its path, or several files. */
export type BlobInput =
  | (BlobPair & { language: string; path?: string })
  | (BlobPair & { language?: string; path: string })
  | { files: readonly FileBlobs[] };

/** Which change of a repository to read. With nothing set, the work tree against HEAD. */
export interface ChangeInput {
  /** A folder in the repository; the process's own by default. */
  cwd?: string;
  /** The index, in place of the work tree. */
  staged?: boolean;
  /** Everything since the merge base with this revision. */
  base?: string;
  /** With `base`, the revision to end at. */
  head?: string;
  /** The text of a unified diff, applied or not. */
  diff?: string;
}

export type VerifyInput = BlobInput & {
  claimed_actions: readonly ClaimedAction[];
  /** Where to look for a contract, whose `languages` and `strict_renames` apply. */
  cwd?: string;
};

export interface CheckInput extends ChangeInput {
  /** With neither claims nor a message, the work tree and the index are judged with the claims file. */
  claimed_actions?: readonly ClaimedAction[];
  /** Prose to read claims from, such as an agent's closing message. */
  message?: string;
  /** Some integrity findings block an agent and only warn a person. The default is `agent`. */
  actor?: Actor;
  /** A contract file to use in place of the repository's, from `cwd`. */
  contract?: string;
  /** Globs under which path violations are only warnings. */
  accept?: readonly string[];
}

export interface RecordInput {
  claimed_actions: readonly ClaimedAction[];
  cwd?: string;
}

/** A refuted claim. Fields that are not set are empty. */
export interface Mismatch {
  kind: ClaimKind;
  symbol: string;
  new_symbol: string;
  scope: string;
  path: string;
  reason: string;
}

export interface JudgedClaim extends Mismatch {
  to_path: string;
  status: ClaimStatus;
  evidence: Evidence[];
  /** The words that the claim was read from, if it came from prose. */
  quote?: string;
}

export interface RecordResult {
  /** An unverifiable claim does not make this false. */
  passed: boolean;
  claims: JudgedClaim[];
}

/** The object of `diffgate verify --json`. */
export interface VerifyResult extends RecordResult {
  mismatches: Mismatch[];
  structural_diff: StructuralDiff;
}

/** The object of `diffgate check --json`. */
export interface CheckResult extends VerifyResult {
  contract: ContractReport;
  findings: Finding[];
  /** What the change was measured against. */
  base: string;
  notes: string[];
}
