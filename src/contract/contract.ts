export const RADII = ["tiny", "small", "medium", "large"] as const;
export type Radius = (typeof RADII)[number];
export type Level = "low" | "medium" | "high";

export const RISK_LEVELS = {
  lockfile_changed: "high",
  auth_security_changed: "high",
  migration_schema_changed: "high",
  ci_deploy_changed: "high",
  secret_env_changed: "high",
  manifest_changed: "medium",
  generated_changed: "medium",
  public_api_changed: "medium",
  source_without_tests: "medium",
  tests_without_source: "medium",
  large_deletion: "medium",
  many_directories: "low",
  untracked_files: "low",
} as const satisfies Record<string, Level>;
export type RiskCode = keyof typeof RISK_LEVELS;

export type ViolationCode = "radius_exceeded" | "forbidden_path_changed" | "path_not_allowed" | "tests_required";

export const INTEGRITY_CODES = [
  "placeholder_left",
  "conflict_markers",
  "gate_tampered",
  "syntax_broken",
  "noop_edit",
  "stub_added",
  "tests_weakened",
  "unclaimed_deletion",
] as const;
export type IntegrityCode = (typeof INTEGRITY_CODES)[number];

export const CONTRACT_FILE = ".diff-contract.json";

/** The contract with its defaults filled in. Plain data, so that a turn can store it. */
export interface Contract {
  task?: string;
  expect?: Radius;
  allow: string[];
  forbid: string[];
  ignore: string[];
  requireTests: boolean;
  requireClaims: boolean;
  acceptRisks: RiskCode[];
  checks: Partial<Record<IntegrityCode, "error" | "warning" | "off">>;
  languages?: string[];
  strict_renames: boolean;
  mcp?: { transport?: "stdio" | "http" | "sse" };
  bench?: { traces?: string };
  /** The committed `forbid` list, where the working copy's differs. Kept apart so that no `!` can undo it. */
  heldForbid?: string[];
  /** In an amend: the amended commit's `forbid` list, and its paths that nothing forbade then and that stay as they are. */
  amended?: { forbid: string[]; settled: string[] };
  /** The contract's own path from the root, when a flag named it. */
  file?: string;
}

export const DEFAULT_CONTRACT: Contract = {
  allow: [],
  forbid: [],
  ignore: [],
  requireTests: false,
  requireClaims: false,
  acceptRisks: [],
  checks: {},
  strict_renames: true,
};

export interface Flag<Code extends string> {
  severity: Level;
  code: Code;
  path: string | null;
  message: string;
}
export type Violation = Flag<ViolationCode>;
export type RiskFlag = Flag<RiskCode>;

/** The `contract` object of the JSON output. */
export interface ContractReport {
  task: string | null;
  expected: Radius | null;
  actual: Radius;
  surprise: boolean;
  contractPassed: boolean;
  violations: Violation[];
  riskFlags: RiskFlag[];
  summary: { files: number; additions: number; deletions: number; directories: number };
  reviewFocus: string[];
  nextChecks: string[];
}
