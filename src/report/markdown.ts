import type { ClaimResult } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { ContractReport, Flag } from "../contract/contract.ts";
import { describeSize } from "../contract/radius.ts";
import type { Verdict } from "../gate/verdict.ts";
import { printable } from "../text/escape.ts";
import { listSome } from "../text/words.ts";
import { flagsCutShort, outcomeOf } from "./contract-text.ts";
import { namesAPlace, type Problem, problemsOf, unnamedPlaces } from "./problems.ts";
import { cutShort, tally } from "./summary.ts";

const MOST_ITEMS = 50;
const MOST_PLACES = 10;
const MARKUP = /[\\`*[\]<>&|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi;
/** Where GitHub would see a mention, an issue, a link or an emoji, whatever the escaping. */
const AUTOLINK = /@|#(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
const WORD_JOINER = "&#8288;";

function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? " " : "";
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

/** Text that renders as itself. Names that a message puts in backticks stay code. */
function prose(text: string): string {
  const escaped = (part: string) => printable(part).replace(MARKUP, "\\$&").replace(AUTOLINK, `$&${WORD_JOINER}`);
  const parts = text.split(/(?<!`)`([^`]+)`(?!`)/);
  return parts.map((part, at) => (at % 2 === 1 ? code(part) : escaped(part))).join("");
}

function bullet(text: string): string {
  return `- ${text}`;
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", `## ${title}`, "", ...lines] : [];
}

function flagItems(flags: readonly Flag<string>[]): string[] {
  const item = (flag: Flag<string>) => bullet(`**${flag.severity}** ${code(flag.code)}: ${prose(flag.message)}`);
  return flagsCutShort(flags, item, bullet);
}

function facts(report: ContractReport): string[] {
  return [
    ...(report.task ? [`**Task:** ${prose(report.task)}`] : []),
    `**Contract:** ${outcomeOf(report)}`,
    `**Expected radius:** ${report.expected ?? "any"}`,
    `**Actual radius:** ${report.actual}`,
    `**Size:** ${describeSize(report.summary)}`,
  ].map(bullet);
}

function advice(report: ContractReport): string[] {
  return [
    ...section("Risk flags", flagItems(report.riskFlags)),
    ...section("Review focus", report.reviewFocus.map(code).map(bullet)),
    ...section("Next checks", report.nextChecks.map(code).map(bullet)),
  ];
}

function problemItem(problem: Problem): string {
  const places = unnamedPlaces(problem).map(code);
  return [
    bullet(`**${problem.title}** (${code(problem.code)})`),
    ...(problem.claimed === undefined ? [] : [`  - Claimed: ${code(problem.claimed)}`]),
    `  - Found: ${prose(problem.found)}`,
    ...(places.length > 0
      ? [`  - ${namesAPlace(problem) ? "Also at" : "Where"}: ${listSome(places, MOST_PLACES)}`]
      : []),
    ...(problem.remedy ? [`  - To do: ${prose(problem.remedy)}`] : []),
  ].join("\n");
}

export function renderMarkdown(verdict: Verdict): string {
  const problems = problemsOf(verdict);
  const items = (severity: Problem["severity"], most = MOST_ITEMS) => {
    const alike = problems.filter((problem) => problem.severity === severity);
    return cutShort(alike, most, problemItem, bullet);
  };
  const verified = verdict.claims.filter(({ status }) => status === "verified");
  const verifiedItem = ({ claim, reason }: ClaimResult) => bullet(`${code(describeClaim(claim))}: ${prose(reason)}`);
  const noteItem = (note: string) => bullet(`Note: ${prose(note)}`);
  const report = verdict.contract();
  return [
    `# diffgate: ${verdict.passed ? "passed" : "rejected"}`,
    "",
    `${tally(verdict, problems)} against ${prose(verdict.base)}.`,
    "",
    ...facts(report),
    ...section("Problems", items("error")),
    ...section("Warnings", items("warning")),
    ...section("Unverifiable claims", items("note", Infinity)),
    ...section("Verified claims", cutShort(verified, MOST_ITEMS, verifiedItem, bullet)),
    ...section("Notes", cutShort(verdict.notes, MOST_ITEMS, noteItem, bullet)),
    ...advice(report),
    "",
  ].join("\n");
}

export function renderContractMarkdown(report: ContractReport): string {
  const violations = section("Violations", flagItems(report.violations));
  return ["# Diff contract", "", ...facts(report), ...violations, ...advice(report), ""].join("\n");
}
