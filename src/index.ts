import { resolve } from "node:path";
import { describeClaim } from "./claims/describe.ts";
import { parseClaims } from "./claims/input.ts";
import { DiffgateError } from "./errors.ts";
import { checkInput, diffInput, recordInput, verifyInput } from "./library/inputs.ts";
import type {
  BlobInput,
  ChangeInput,
  CheckInput,
  CheckResult,
  RecordInput,
  RecordResult,
  VerifyInput,
  VerifyResult,
} from "./library/types.ts";
import { claimJson, verdictJson } from "./report/json.ts";
import { describeProblem } from "./report/problems.ts";
import { withChange } from "./runner/change.ts";
import { checkChange } from "./runner/check.ts";
import { recordClaims as record } from "./runner/claim.ts";
import type { StructuralDiff } from "./syntax/diff-shape.ts";
import { structuralDiff as diffOf } from "./syntax/structural-diff.ts";
import { readFields } from "./traces/arguments.ts";
import { requireClaims } from "./traces/blobs.ts";
import { diffBlobs } from "./traces/diff.ts";
import { inlineBlobs } from "./traces/inline.ts";
import { blobVerdictJson, contractAround, judgeBlobs } from "./traces/judge.ts";

export type { ClaimKind, ClaimStatus, Evidence } from "./claims/claim.ts";
export type { ContractReport, RiskFlag, Violation } from "./contract/contract.ts";
export { DiffgateError, type ErrorCode } from "./errors.ts";
export type { Finding } from "./integrity/finding.ts";
export type * from "./library/types.ts";
export type { StructuralDiff };

const CLAIMS = '"claimed_actions"';

/** Judges claims against the versions given, and searches nothing else. A false claim is a result, not an error. */
export async function verify(input: VerifyInput): Promise<VerifyResult> {
  const fields = readFields(verifyInput, input, "usage");
  const blobs = inlineBlobs(fields, "usage");
  const claims = requireClaims(parseClaims(fields.claimed_actions, CLAIMS), CLAIMS);
  return blobVerdictJson(await judgeBlobs({ ...blobs, claims }, contractAround(fields.cwd).contract));
}

/** Judges a repository's change: its claims, the contract and its integrity. */
export async function check(input: CheckInput = {}): Promise<CheckResult> {
  const { claimed_actions, contract, ...request } = readFields(checkInput, input, "usage");
  const claims = claimed_actions?.length ? parseClaims(claimed_actions, CLAIMS) : undefined;
  return checkChange({ ...request, claims, contractFile: contract && resolve(request.cwd, contract) }, verdictJson);
}

/** Adds claims to the claims file, for the hooks to hold the coming commit to, and judges them now. */
export async function recordClaims(input: RecordInput): Promise<RecordResult> {
  const { claimed_actions, cwd } = readFields(recordInput, input, "usage");
  const claims = requireClaims(parseClaims(claimed_actions, CLAIMS), CLAIMS);
  const results = await record({ cwd, claims, actor: "agent" });
  return { passed: results.every(({ status }) => status !== "refuted"), claims: results.map(claimJson) };
}

/** The symbols that differ between the versions given or, with none given, in a repository's change. */
export async function structuralDiff(input: BlobInput | ChangeInput = {}): Promise<StructuralDiff> {
  const { cwd, staged, base, head, diff, ...blobs } = readFields(diffInput, input, "usage");
  if (Object.values(blobs).every((value) => value === undefined)) {
    return withChange({ cwd, staged, base, head, diff }, (change) => diffOf(change));
  }
  if (staged || (base ?? head ?? diff) !== undefined) {
    throw new DiffgateError("usage", 'blobs cannot be combined with "staged", "base", "head" or "diff".');
  }
  return diffBlobs(inlineBlobs(blobs, "usage"));
}

/** Why a result did not pass, a line for each reason, to send back to a model. Empty if it passed. */
export function explain(result: RecordResult | CheckResult): string {
  const refuted = result.claims.filter(({ status }) => status === "refuted");
  const errors = "findings" in result ? result.findings.filter(({ severity }) => severity === "error") : [];
  const violations = "contract" in result ? result.contract.violations : [];
  return [
    ...refuted.map((claim) => describeProblem({ claimed: claim.quote ?? describeClaim(claim), found: claim.reason })),
    ...[...violations, ...errors].map(({ message }) => message),
  ].join("\n");
}
