import { listSome, plural } from "../text/words.ts";
import { type ContractReport, type Level, RADII, type Radius, type RiskFlag } from "./contract.ts";

type Summary = ContractReport["summary"];

const BOUNDS: Record<Radius, { files: number; lines: number; directories: number; risks: Level[] }> = {
  tiny: { files: 2, lines: 50, directories: 1, risks: ["low"] },
  small: { files: 5, lines: 200, directories: 2, risks: ["low"] },
  medium: { files: 15, lines: 800, directories: 5, risks: ["low", "medium"] },
  large: { files: Infinity, lines: Infinity, directories: Infinity, risks: ["low", "medium", "high"] },
};

/** Each thing that takes a change past a radius, in words. */
export function excessesOver(radius: Radius, summary: Summary, risks: readonly RiskFlag[]): string[] {
  const bounds = BOUNDS[radius];
  const counts = [
    [summary.files, bounds.files, "files"],
    [summary.additions + summary.deletions, bounds.lines, "changed lines"],
    [summary.directories, bounds.directories, "directories"],
  ] as const;
  const excesses = counts
    .filter(([count, most]) => count > most)
    .map(([count, most, what]) => `${count} ${what} (at most ${most})`);
  const tooRisky = risks.filter(({ severity }) => !bounds.risks.includes(severity));
  for (const code of new Set(tooRisky.map((risk) => risk.code))) {
    const paths = tooRisky.flatMap((risk) => (risk.code === code && risk.path !== null ? [risk.path] : []));
    excesses.push(`the risk ${code}${paths.length > 0 ? ` (${listSome(paths, 2)})` : ""}`);
  }
  return excesses;
}

export function radiusOf(summary: Summary, risks: readonly RiskFlag[]): Radius {
  return RADII.find((radius) => excessesOver(radius, summary, risks).length === 0) ?? "large";
}

export function isAbove(actual: Radius, expected: Radius | undefined): boolean {
  return expected !== undefined && RADII.indexOf(actual) > RADII.indexOf(expected);
}

/** For a reader who does not know the table. `large` has no bounds to describe. */
export function describeBounds(radius: Exclude<Radius, "large">): string {
  const { files, lines, directories, risks } = BOUNDS[radius];
  const size = `at most ${files} files, ${lines} changed lines and ${plural(directories, "directory", "directories")}`;
  const examples = risks.includes("medium") ? "" : "source without tests, manifests, ";
  return `${size}, and nothing risky (such as ${examples}lock files, CI, auth or migrations)`;
}

export function describeSize({ files, additions, deletions, directories }: Summary): string {
  return `${plural(files, "file")}, +${additions} -${deletions}, ${plural(directories, "directory", "directories")}`;
}
