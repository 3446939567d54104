import type { Claim, ClaimResult } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import { printable } from "../text/escape.ts";
import { palette } from "./palette.ts";
import { claimProblem } from "./problems.ts";
import type { TextOptions } from "./text.ts";

export interface ClaimList {
  results: readonly ClaimResult[];
  retired: readonly { number: number; claim: Claim }[];
  notes: readonly string[];
}

const COLORS = { verified: "green", refuted: "red", unverifiable: "cyan" } as const;

/** The claims file, by number. */
export function renderClaimList({ results, retired, notes }: ClaimList, { color }: TextOptions = {}): string {
  const paint = palette(color);
  const judged = results.map((result) => {
    const { claim, status, reason, number = 0 } = result;
    const remedy = status === "refuted" ? [claimProblem(result).remedy] : [];
    return { number, claim, status: paint[COLORS[status]](status), details: [reason, ...remedy] };
  });
  const past = retired.map((entry) => ({
    ...entry,
    status: paint.dim("retired"),
    details: ["It was written before the latest commit, or on another branch."],
  }));
  const lines = [...judged, ...past]
    .sort((a, b) => a.number - b.number)
    .flatMap(({ number, claim, status, details }) => [
      `${number}. ${status}: ${printable(describeClaim(claim))}`,
      ...details.map((detail) => `   ${printable(detail ?? "")}`),
    ]);
  return [...lines, ...notes.map(printable)].join("\n") || "No claims are recorded.";
}
