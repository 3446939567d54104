import type { RepositoryEntry } from "./read.ts";
import { groupEntries, type Summary, summarize } from "./summary.ts";

interface Metric {
  name: string;
  help: string;
  /** What tells one sample from the next, besides the repository and the agent. */
  label: string;
  samples(summary: Summary): Record<string, number>;
}

const METRICS: Metric[] = [
  {
    name: "diffgate_checks",
    help: "Checks that hooks ran, by result.",
    label: "result",
    samples: ({ checks, catches }) => ({ passed: checks - catches, rejected: catches }),
  },
  {
    name: "diffgate_retries",
    help: "Checks that followed a rejection, by result.",
    label: "result",
    samples: ({ retries, retriesPassed }) => ({ passed: retriesPassed, rejected: retries - retriesPassed }),
  },
  { name: "diffgate_claims", help: "Claims judged, by status.", label: "status", samples: ({ claims }) => claims },
  { name: "diffgate_refuted_claims", help: "Claims refuted, by kind.", label: "kind", samples: ({ byKind }) => byKind },
  {
    name: "diffgate_rule_catches",
    help: "Checks that a rule blocked.",
    label: "rule",
    samples: ({ byRule }) => byRule,
  },
  {
    name: "diffgate_rule_warnings",
    help: "Checks in which a rule warned.",
    label: "rule",
    samples: ({ warnings }) => warnings,
  },
];

/** Gauges, not counters: the figures fall when old entries leave the log, and Prometheus would read that as a restart. */
export function renderPrometheus(entries: readonly RepositoryEntry[]): string {
  const series = groupEntries(entries, ({ repository, agent }) => {
    return `repository=${quote(repository)},agent=${quote(agent)}`;
  }).map(([labels, group]) => ({ labels, summary: summarize(group) }));
  return METRICS.flatMap(({ name, help, label, samples }) => [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} gauge`,
    ...series.flatMap(({ labels, summary }) =>
      Object.entries(samples(summary)).map(([key, value]) => `${name}{${labels},${label}=${quote(key)}} ${value}`),
    ),
  ]).join("\n");
}

function quote(value: string): string {
  return `"${value.replace(/[\\"]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
