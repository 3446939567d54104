import type { ClaimStatus } from "../claims/claim.ts";
import type { Verdict } from "../gate/verdict.ts";
import { printable } from "../text/escape.ts";
import { excerpt, plural } from "../text/words.ts";
import { claimJson } from "./json.ts";
import { type Palette, palette } from "./palette.ts";
import { describeProblem, leadingPlace, problemsOf } from "./problems.ts";
import { cutShort } from "./summary.ts";

export interface AuditedCommit extends Pick<Verdict, "passed" | "claims" | "violations" | "findings"> {
  commit: string;
  subject: string;
}

const MOST_REASONS = 5;

/** How many commits have each code. */
function countCodes(commits: readonly AuditedCommit[], codesOf: (commit: AuditedCommit) => string[]) {
  const counts: Record<string, number> = {};
  for (const code of commits.flatMap((commit) => [...new Set(codesOf(commit))]).sort())
    counts[code] = (counts[code] ?? 0) + 1;
  return counts;
}

function reasonsOf(commit: AuditedCommit): { code: string; text: string }[] {
  return problemsOf({ ...commit, actor: "person" })
    .filter(({ severity }) => severity === "error")
    .map((problem) => {
      return { code: problem.code, text: leadingPlace(problem) + describeProblem({ ...problem, remedy: undefined }) };
    });
}

function summaryOf(commits: readonly AuditedCommit[]) {
  const claims = (status: ClaimStatus) =>
    commits.flatMap((each) => each.claims).filter((each) => each.status === status).length;
  return {
    commits: commits.length,
    rejected: commits.filter(({ passed }) => !passed).length,
    claims: { verified: claims("verified"), refuted: claims("refuted"), unverifiable: claims("unverifiable") },
    rejections: countCodes(commits, (commit) => reasonsOf(commit).map(({ code }) => code)),
    warnings: countCodes(commits, ({ findings }) =>
      findings.filter(({ severity }) => severity === "warning").map(({ code }) => code),
    ),
  };
}

/** The object of `audit --json`. */
export function auditJson(commits: readonly AuditedCommit[]) {
  return {
    passed: commits.every(({ passed }) => passed),
    summary: summaryOf(commits),
    commits: commits.map((commit) => ({ ...commit, claims: commit.claims.map(claimJson) })),
  };
}

function rejection(commit: AuditedCommit, paint: Palette): string {
  const line = ({ code, text }: { code: string; text: string }) => `    ${printable(text)} ${paint.dim(`(${code})`)}`;
  return [
    `${paint.red("✖")} ${paint.bold(commit.commit.slice(0, 10))} ${printable(excerpt(commit.subject, 100))}`,
    ...cutShort(reasonsOf(commit), MOST_REASONS, line, (rest) => `    ${rest}`),
  ].join("\n");
}

export function renderAudit(commits: readonly AuditedCommit[], { color }: { color: boolean }): string {
  const paint = palette(color);
  const { rejected, claims, rejections, warnings } = summaryOf(commits);
  if (commits.length === 0) return "diffgate: the range holds no commit to judge (merges are left out).";
  const outcome = rejected > 0 ? paint.red(`${rejected} rejected`) : paint.green("none rejected");
  const tally = (label: string, counts: Record<string, number>) => {
    const entries = Object.entries(counts).map(([code, count]) => `${code} in ${plural(count, "commit")}`);
    return entries.length > 0 ? `  ${label}: ${entries.join(", ")}` : [];
  };
  const summary = [
    `diffgate: ${plural(commits.length, "commit")} judged, ${paint.bold(outcome)}`,
    `  Claims in messages: ${claims.verified} verified, ${claims.refuted} refuted, ${claims.unverifiable} unverifiable`,
    tally("Rejected for", rejections),
    tally("Warnings", warnings),
  ];
  return [
    ...commits.filter(({ passed }) => !passed).map((commit) => rejection(commit, paint)),
    summary.flat().join("\n"),
  ].join("\n\n");
}
