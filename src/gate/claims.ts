import type { Change } from "../change/change.ts";
import type { Claim, ClaimResult, JudgeOptions } from "../claims/claim.ts";
import type { Contract } from "../contract/contract.ts";
import { globMatcher } from "../contract/glob.ts";

export function judgeOptions(contract: Contract): JudgeOptions {
  return {
    strictRenames: contract.strict_renames,
    languages: contract.languages,
    isIgnored: contract.ignore.length > 0 ? globMatcher(contract.ignore, {}) : undefined,
  };
}

/** How much a result says for the claim. An empty change says the least about why it fails. */
function strength({ status, refutation }: ClaimResult): number {
  if (status !== "refuted") return status === "verified" ? 3 : 2;
  return refutation === "empty_change" ? 0 : 1;
}

/** Each claim's best result over several measures of the same work, in the order of the claims. */
export async function judgeInAny(
  changes: readonly Change[],
  claims: readonly Claim[],
  contract: Contract,
): Promise<ClaimResult[]> {
  if (claims.length === 0) return [];
  const { judgeClaims } = await import("../claims/judge.ts");
  const best: ClaimResult[] = [];
  for (const change of changes) {
    const open = [...claims.keys()].filter((at) => best[at]?.status !== "verified");
    if (open.length === 0) break;
    const results = await judgeClaims(
      change,
      open.map((at) => claims[at] as Claim),
      judgeOptions(contract),
    );
    for (const [position, at] of open.entries()) {
      const [result, kept] = [results[position] as ClaimResult, best[at]];
      if (!kept || strength(result) > strength(kept)) best[at] = result;
    }
  }
  return best;
}
