import type { ClaimResult } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { Verdict } from "../gate/verdict.ts";
import { claimProblem, type Problem, problemsOf, TITLES } from "../report/problems.ts";
import type { Undo } from "./saved-copies.ts";

/** A problem, with what the loop needs to follow it from one hook to the next. */
export interface Objection extends Problem {
  /** The same for the same problem, however its wording or line changes. */
  key: string;
  result?: ClaimResult;
  undo?: Undo;
  /** A change to the contract that may as well be the person's. */
  unattributed?: boolean;
}

function claimObjection(result: ClaimResult): Objection {
  const source = result.quote === undefined ? "claim" : "said";
  return { ...claimProblem(result), key: `${source} ${describeClaim(result.claim)}`, result };
}

export function objectionsTo(verdict: Pick<Verdict, "actor" | "claims" | "violations" | "findings">): Objection[] {
  const others = problemsOf({ ...verdict, claims: [] }).map((problem) => {
    const place = problem.code === "claims_required" ? undefined : problem.places[0];
    return { ...problem, key: `${problem.code} ${place?.path ?? ""}` };
  });
  return [...verdict.claims.filter(({ status }) => status !== "verified").map(claimObjection), ...others];
}

/** The agent wrote the file, so it is the one to hear that it cannot be read. */
export function unreadableClaims(message: string): Objection {
  const code = "claim_refuted";
  return { key: "claims file", severity: "error", code, title: TITLES[code], found: message, places: [] };
}

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** The file to put back, if that is the remedy. */
export function pathToUndo(objection: Objection): string | undefined {
  const needsUndo = ["forbidden_path_changed", "path_not_allowed", "gate_tampered"].includes(objection.code);
  return needsUndo && isError(objection) ? objection.places[0]?.path : undefined;
}
