import type { ClaimResult } from "../claims/claim.ts";
import type { ContractReport, Violation } from "../contract/contract.ts";
import type { Actor, Finding } from "../integrity/finding.ts";
import type { StructuralDiff } from "../syntax/structural-diff.ts";

export interface Verdict {
  passed: boolean;
  actor: Actor;
  /** What the change was measured against. */
  base: string;
  changedFiles: number;
  claims: ClaimResult[];
  violations: Violation[];
  findings: Finding[];
  /** Things worth knowing that never block, such as a claim set aside. */
  notes: string[];
  /** Measures size and risk on first use: a passing hook never needs them. */
  contract(): ContractReport;
  /** Of the files that were parsed to reach the verdict. */
  structuralDiff(): Promise<StructuralDiff>;
}
