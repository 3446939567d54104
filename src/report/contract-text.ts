import type { ContractReport, Flag } from "../contract/contract.ts";
import { describeSize } from "../contract/radius.ts";
import { printable } from "../text/escape.ts";
import { plural } from "../text/words.ts";
import { type Palette, palette } from "./palette.ts";
import { cutShort } from "./summary.ts";

const MOST_OF_A_CODE = 10;
const COLORS = { high: "red", medium: "yellow", low: "dim" } as const;

export function outcomeOf({ contractPassed, surprise, violations }: ContractReport): string {
  if (contractPassed) return "passed";
  return `failed with ${plural(violations.length, "violation")}${surprise ? " (surprise: larger than expected)" : ""}`;
}

export function radiusLine({ expected, actual, summary }: ContractReport): string {
  return `Radius: ${actual}${expected ? `, expected ${expected}` : ""} (${describeSize(summary)})`;
}

/** Cut short code by code, so that a thousand of one kind never hide one of another. */
export function flagsCutShort(
  flags: readonly Flag<string>[],
  line: (flag: Flag<string>) => string,
  rest: (text: string) => string,
): string[] {
  return [...new Set(flags.map(({ code }) => code))].flatMap((code) => {
    const alike = flags.filter((flag) => flag.code === code);
    return cutShort(alike, MOST_OF_A_CODE, line, rest);
  });
}

export function flagLines(flags: readonly Flag<string>[], paint: Palette): string[] {
  const line = ({ severity, code, message }: Flag<string>) =>
    `  ${paint[COLORS[severity]](`[${severity}]`)} ${code}: ${printable(message)}`;
  return flagsCutShort(flags, line, (rest) => `  ${rest}`);
}

/** The report of `diff-contract`. */
export function renderContractText(report: ContractReport, { color }: { color?: boolean } = {}): string {
  const paint = palette(color);
  const section = (title: string, lines: string[]) => ["", paint.bold(`${title}:`), ...(lines[0] ? lines : ["  none"])];
  const indented = (text: string) => `  ${printable(text)}`;
  return [
    `Task: ${printable(report.task ?? "(none given)")}`,
    `Contract: ${paint.bold(paint[report.contractPassed ? "green" : "red"](outcomeOf(report)))}`,
    `Expected radius: ${report.expected ?? "any"}`,
    `Actual radius: ${report.actual}`,
    `Size: ${describeSize(report.summary)}`,
    ...section("Violations", flagLines(report.violations, paint)),
    ...section("Risk flags", flagLines(report.riskFlags, paint)),
    ...section("Review focus", report.reviewFocus.map(indented)),
    ...section("Next checks", report.nextChecks.map(indented)),
  ].join("\n");
}
