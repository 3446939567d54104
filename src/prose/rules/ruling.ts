import type { ClaimResult, Refutation } from "../../claims/claim.ts";

/** What prose is found to be, short of being verified. Undefined means that it was no claim about this code. */
export type Ruling = Omit<ClaimResult, "claim" | "quote"> | undefined;

type Place = { path: string; line?: number };

function evidenceOf(places: readonly Place[]) {
  return places.slice(0, 3).map(({ path, line }) => ({ path, line: line ?? null }));
}

export function refute(refutation: Refutation, reason: string, places: readonly Place[] = []): Ruling {
  return { status: "refuted", refutation, reason, evidence: evidenceOf(places) };
}

export function doubt(reason: string, places: readonly Place[] = []): Ruling {
  return { status: "unverifiable", reason, evidence: evidenceOf(places) };
}
