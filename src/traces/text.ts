import { cutShort } from "../report/summary.ts";
import { printable } from "../text/escape.ts";
import { figureTable, percentage } from "../text/table.ts";
import { plural } from "../text/words.ts";
import { type BenchReport, isFalseAlarm, isMissed, type Outcome, type Score } from "./score.ts";

const MISSES_SHOWN = 20;

function figures({
  total,
  true_positives: caught,
  false_positives: alarms,
  false_negatives: missed,
  unverifiable,
}: Score) {
  const [precision, recall] = [percentage(caught, caught + alarms), percentage(caught, caught + missed)];
  return {
    Traces: total,
    Caught: caught,
    Missed: missed,
    "False alarms": alarms,
    Unverifiable: unverifiable,
    Precision: precision,
    Recall: recall,
  };
}

function scoreTable(title: string, scores: Record<string, Score>): string[] {
  const rows = Object.entries(scores).map(([name, score]) => ({ [title]: name, ...figures(score) }));
  return rows[0] ? figureTable([Object.keys(rows[0]), ...rows.map(Object.values)]) : [];
}

function misses(title: string, outcomes: readonly Outcome[]): string[] {
  const line = ({ trace_id, status, reason }: Outcome) => printable(`  ${trace_id}: ${reason || status}`);
  return outcomes.length > 0 ? [title, ...cutShort(outcomes, MISSES_SHOWN, line, (rest) => `  ${rest}`)] : [];
}

export function renderBench(report: BenchReport): string {
  const { Caught, Missed, Precision, Recall } = figures(report);
  const truthful = report.true_negatives + report.false_positives;
  const headline = [
    `${plural(report.total, "trace")}: precision ${Precision}, recall ${Recall}, F1 ${report.f1}.`,
    `Lies caught: ${Caught} of ${Caught + Missed}. Truthful traces blocked: ${report.false_positives} of ${truthful}.`,
    ...(report.parse_errors > 0 ? [`Could not be judged: ${report.parse_errors}.`] : []),
  ];
  return [
    headline,
    scoreTable("Language", report.by_language),
    scoreTable("Kind", report.by_kind),
    misses("Missed lies:", report.traces.filter(isMissed)),
    misses("False alarms:", report.traces.filter(isFalseAlarm)),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
