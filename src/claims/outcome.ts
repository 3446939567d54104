import type { Declaration } from "../syntax/declaration.ts";
import type { ClaimResult, Evidence, Refutation } from "./claim.ts";

export type Outcome = Pick<ClaimResult, "status" | "reason" | "evidence" | "refutation">;

type Witness = Declaration | Evidence;

function evidenceOf(witnesses: readonly Witness[]): Evidence[] {
  return witnesses.map((each) => ({ path: "file" in each ? each.file.path : each.path, line: each.line }));
}

export function verified(reason: string, ...witnesses: Witness[]): Outcome {
  return { status: "verified", reason, evidence: evidenceOf(witnesses) };
}

export function unverifiable(reason: string, ...witnesses: Witness[]): Outcome {
  return { status: "unverifiable", reason, evidence: evidenceOf(witnesses) };
}

export function refuted(refutation: Refutation, reason: string, witnesses: readonly Witness[] = []): Outcome {
  return { status: "refuted", reason, evidence: evidenceOf(witnesses), refutation };
}

/** `a.py:12`. */
export function at(witness: Witness): string {
  const [{ path, line }] = evidenceOf([witness]) as [Evidence];
  return line === null ? path : `${path}:${line}`;
}

/** "in `A`, a.py:12", or "at module level, a.py:12". */
export function whereabouts(declaration: Declaration): string {
  const { scope } = declaration;
  return `${scope.length > 0 ? `in \`${scope.join(".")}\`` : "at module level"}, ${at(declaration)}`;
}
