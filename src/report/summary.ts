import type { ClaimStatus } from "../claims/claim.ts";
import type { Verdict } from "../gate/verdict.ts";
import { plural } from "../text/words.ts";
import type { Problem } from "./problems.ts";

/** What the verdict rests on, in counts: `1 claim verified, 3 files changed`. Holds no user's text. */
export function tally(verdict: Verdict, problems: readonly Problem[]): string {
  const claims = (status: ClaimStatus) => verdict.claims.filter((claim) => claim.status === status).length;
  const count = (severity: Problem["severity"]) => problems.filter((problem) => problem.severity === severity).length;
  return [
    count("error") > 0 && plural(count("error"), "problem"),
    count("warning") > 0 && plural(count("warning"), "warning"),
    verdict.passed && claims("verified") > 0 && `${plural(claims("verified"), "claim")} verified`,
    verdict.passed && claims("unverifiable") > 0 && `${plural(claims("unverifiable"), "claim")} unverifiable`,
    `${plural(verdict.changedFiles, "file")} changed`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The first `most` items as lines, then one line that counts the rest. */
export function cutShort<Item>(
  items: readonly Item[],
  most: number,
  line: (item: Item) => string,
  rest: (text: string) => string,
): string[] {
  const lines = items.slice(0, most).map(line);
  return items.length > most ? [...lines, rest(`… and ${items.length - most} more`)] : lines;
}
