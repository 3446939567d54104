import type { Claim, ClaimResult } from "../claims/claim.ts";
import type { Verdict } from "../gate/verdict.ts";

function claimFields({ kind, symbol, new_symbol = "", scope = "", path = "" }: Claim) {
  return { kind, symbol, new_symbol, scope, path };
}

/** The refuted claims. One that names no file takes the path of its first evidence. */
export function mismatchesJson(results: readonly ClaimResult[]) {
  return results
    .filter(({ status }) => status === "refuted")
    .map(({ claim, reason, evidence }) => ({
      ...claimFields(claim),
      path: claim.path || (evidence[0]?.path ?? ""),
      reason,
    }));
}

export function claimJson({ claim, status, reason, evidence, quote }: ClaimResult) {
  return {
    ...claimFields(claim),
    to_path: claim.to_path ?? "",
    status,
    reason,
    evidence: evidence.map(({ path, line }) => ({ path, line })),
    ...(quote === undefined ? {} : { quote }),
  };
}

/** The object of `check --json`. Keys are spelled out, so that their order never depends on who built the value. */
export async function verdictJson(verdict: Verdict) {
  return {
    passed: verdict.passed,
    mismatches: mismatchesJson(verdict.claims),
    structural_diff: await verdict.structuralDiff(),
    claims: verdict.claims.map(claimJson),
    contract: verdict.contract(),
    findings: verdict.findings.map(({ code, severity, path, line, message }) => ({
      code,
      severity,
      path,
      line,
      message,
    })),
    base: verdict.base,
    notes: verdict.notes,
  };
}
