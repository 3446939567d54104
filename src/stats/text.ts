import { figureTable, percentage } from "../text/table.ts";
import { plural } from "../text/words.ts";
import { WEEK_MS } from "./since.ts";
import type { Summary, Totals } from "./summary.ts";

const TREND_WEEKS = 12;
const BAR_WIDTH = 30;

export function renderSummary(summary: Summary): string {
  const { checks, catches, retries, retriesPassed, claims, first, last } = summary;
  const headline = [
    `${plural(checks, "check")} from ${first?.slice(0, 10)} to ${last?.slice(0, 10)}: ${catches} rejected (${percentage(catches, checks)}).`,
    `Claims: ${claims.verified} verified, ${claims.refuted} refuted, ${claims.unverifiable} unverifiable.`,
    ...(retries ? [`Retries that ended in a pass: ${retriesPassed} of ${retries}.`] : []),
  ];
  return [
    headline,
    Object.keys(summary.byRepository).length > 1 ? totalsTable("Repository", summary.byRepository) : [],
    totalsTable("Agent", summary.byAgent),
    totalsTable("Moment", summary.byMoment),
    countTable(["Claim kind", "Refuted"], summary.byKind),
    countTable(["Rule", "Catches"], summary.byRule),
    countTable(["Warning", "Checks"], summary.warnings),
    trend(summary.byWeek),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function totalsTable(title: string, groups: Record<string, Totals>): string[] {
  const rows = Object.entries(groups).map(([name, { checks, catches, retries, retriesPassed }]) => {
    return [name, checks, catches, percentage(catches, checks), retries ? `${retriesPassed} of ${retries}` : "-"];
  });
  return figureTable([[title, "Checks", "Catches", "Rate", "Retries passed"], ...rows]);
}

function countTable(heading: string[], counts: Record<string, number>): string[] {
  const rows = Object.entries(counts);
  return rows.length > 0 ? figureTable([heading, ...rows]) : [];
}

function trend(byWeek: Record<string, Totals>): string[] {
  const mondays = Object.keys(byWeek).map((monday) => Date.parse(monday));
  const last = mondays.at(-1) ?? 0;
  const weeks: [monday: string, checks: number, catches: number][] = [];
  for (let time = Math.max(mondays[0] ?? 0, last - (TREND_WEEKS - 1) * WEEK_MS); time <= last; time += WEEK_MS) {
    const monday = new Date(time).toISOString().slice(0, 10);
    weeks.push([monday, byWeek[monday]?.checks ?? 0, byWeek[monday]?.catches ?? 0]);
  }
  const busiest = Math.max(...weeks.map(([, checks]) => checks));
  const width = (count: number) => Math.ceil((count / busiest) * BAR_WIDTH);
  const bars = weeks.map(([, checks, catches]) => "█".repeat(width(catches)).padEnd(width(checks), "░"));
  const legend = "█ rejected  ░ passed";
  return figureTable([["Week of", "Checks", "Catches"], ...weeks]).map((line, row) =>
    `${line}  ${bars[row - 1] ?? legend}`.trimEnd(),
  );
}
