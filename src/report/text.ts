import type { ClaimResult } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Actor } from "../integrity/finding.ts";
import { printable } from "../text/escape.ts";
import { listSome } from "../text/words.ts";
import { flagLines, radiusLine } from "./contract-text.ts";
import { type Palette, palette } from "./palette.ts";
import { describeProblem, leadingPlace, namesAPlace, type Problem, problemsOf, unnamedPlaces } from "./problems.ts";
import { cutShort, tally } from "./summary.ts";

export interface TextOptions {
  color?: boolean;
}

const MOST_OF_A_KIND = 10;
const MOST_PLACES = 5;
const LABEL_WIDTH = "claimed".length;
const LOOKS = { error: ["✖", "red"], warning: ["!", "yellow"], note: ["?", "cyan"] } as const;

function row(label: string, text: string, paint: Palette): string {
  return `    ${paint.dim(label.padEnd(LABEL_WIDTH))}  ${printable(text)}`;
}

function heading({ severity, title, code }: Problem, paint: Palette): string {
  const [mark, color] = LOOKS[severity];
  const label = severity === "warning" ? `Warning: ${title}` : title;
  return `  ${paint[color](`${mark} ${label}`)} ${paint.dim(`(${code})`)}`;
}

function evidenceRows(problem: Problem, paint: Palette): string {
  const places = unnamedPlaces(problem);
  return [
    ...(problem.claimed === undefined ? [] : [row("claimed", problem.claimed, paint)]),
    row("found", problem.found, paint),
    ...(places.length > 0
      ? [row(namesAPlace(problem) ? "also at" : "where", listSome(places, MOST_PLACES), paint)]
      : []),
  ].join("\n");
}

function block(problems: Problem[], paint: Palette): string {
  const first = problems[0] as Problem;
  const rows = (problem: Problem) => evidenceRows(problem, paint);
  return [
    heading(first, paint),
    ...cutShort(problems, MOST_OF_A_KIND, rows, (rest) => row("", rest, paint)),
    ...(first.remedy ? [row("to do", first.remedy, paint)] : []),
  ].join("\n");
}

/** A block for each claim, since each has its own remedy, and one for each other kind of problem. */
function problemBlocks(problems: readonly Problem[], paint: Palette): string[] {
  const kinds = new Map<string, Problem[]>();
  for (const problem of problems) {
    const kind = `${problem.severity} ${problem.code}`;
    if (!kinds.get(kind)?.push(problem)) kinds.set(kind, [problem]);
  }
  return [...kinds.values()].flatMap((kind) => {
    if (kind[0]?.claimed === undefined) return [block(kind, paint)];
    // An unverifiable claim blocks nothing, so this is the only time that it is seen.
    const most = kind[0].severity === "note" ? kind.length : MOST_OF_A_KIND;
    const single = (problem: Problem) => block([problem], paint);
    return cutShort(kind, most, single, (rest) => `  ${rest} false claims`);
  });
}

/** A line each, for what does not block. */
function remarkLines(problems: readonly Problem[], paint: Palette): string[] {
  const line = (problem: Problem) => {
    const [mark, color] = LOOKS[problem.severity];
    const label = paint[color](`${mark} ${problem.severity === "note" ? "Unverifiable." : "Warning:"}`);
    const text = printable(leadingPlace(problem) + describeProblem(problem));
    return `  ${label} ${text} ${paint.dim(`(${problem.code})`)}`;
  };
  const warnings = problems.filter(({ severity }) => severity !== "note");
  const unverifiable = problems.filter(({ severity }) => severity === "note");
  return [...cutShort(warnings, MOST_OF_A_KIND, line, (rest) => `  ${rest} warnings`), ...unverifiable.map(line)];
}

function verifiedLines(claims: readonly ClaimResult[], paint: Palette): string[] {
  const verified = claims.filter(({ status }) => status === "verified");
  const line = ({ claim, reason }: ClaimResult) =>
    `  ${paint.green("✔")} ${printable(describeClaim(claim))}${paint.dim(`: ${printable(reason)}`)}`;
  return cutShort(verified, MOST_OF_A_KIND, line, (rest) => `  ${rest} verified`);
}

function noteLines(notes: readonly string[], paint: Palette): string[] {
  const line = (note: string) => `  ${paint.dim("note:")} ${printable(note)}`;
  return cutShort(notes, MOST_OF_A_KIND, line, (rest) => `  ${rest} notes`);
}

function paragraphs(...parts: (string | string[])[]): string {
  return parts
    .map((part) => (typeof part === "string" ? part : part.join("\n")))
    .filter((part) => part !== "")
    .join("\n\n");
}

function headline(verdict: Verdict, problems: Problem[], rejected: string, paint: Palette): string {
  const outcome = paint.bold(verdict.passed ? paint.green("passed") : paint.red(rejected));
  return `diffgate: ${outcome} (${tally(verdict, problems)} against ${printable(verdict.base)})`;
}

function findingsParagraphs(verdict: Verdict, paint: Palette): (string | string[])[] {
  const problems = problemsOf(verdict);
  const top = headline(verdict, problems, "rejected", paint);
  return [top, ...problemBlocks(problems, paint), verifiedLines(verdict.claims, paint)];
}

/** The report of `diffgate check`. */
export function renderText(verdict: Verdict, { color }: TextOptions = {}): string {
  const paint = palette(color);
  const report = verdict.changedFiles > 0 ? verdict.contract() : undefined;
  return paragraphs(
    ...findingsParagraphs(verdict, paint),
    report?.task ? `  Task: ${printable(report.task)}` : "",
    report ? [`  ${radiusLine(report)}`, ...flagLines(report.riskFlags, paint)] : [],
    noteLines(verdict.notes, paint),
  );
}

/** The report of `diffgate verify`, which has no contract. */
export function renderClaims(verdict: Verdict, { color }: TextOptions = {}): string {
  const paint = palette(color);
  return paragraphs(...findingsParagraphs(verdict, paint), noteLines(verdict.notes, paint));
}

/** What a git hook prints. A pass with nothing to remark on is one line. */
export function renderCommitResult(verdict: Verdict, { color }: TextOptions = {}): string {
  const paint = palette(color);
  const problems = problemsOf(verdict);
  const top = headline(verdict, problems, "commit rejected", paint);
  const notes = noteLines(verdict.notes, paint);
  if (verdict.passed) return [top, ...remarkLines(problems, paint), ...notes].join("\n");
  return paragraphs(top, ...problemBlocks(problems, paint), notes, wayRound(verdict.actor));
}

/** What the commit-msg hook prints. pre-commit has had its line, so this is empty unless something is wrong. */
export function renderMessageResult(verdict: Verdict, { color }: TextOptions = {}): string {
  const paint = palette(color);
  const problems = problemsOf(verdict);
  if (problems.length === 0) return "";
  if (verdict.passed) return ["diffgate: about the commit message", ...remarkLines(problems, paint)].join("\n");
  const top = `diffgate: ${paint.bold(paint.red("commit rejected"))} for its message`;
  return paragraphs(top, ...problemBlocks(problems, paint), wayRound(verdict.actor));
}

/** Follows the cause when a git hook could not judge, since git itself says nothing. */
export function describeStoppedCommit(actor: Actor): string {
  return `The commit was not made. ${wayRound(actor)}`.trimEnd();
}

function wayRound(actor: Actor): string {
  return actor === "person" ? "To commit anyway: git commit --no-verify" : "";
}
