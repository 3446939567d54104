import { renderPrometheus } from "../../stats/prometheus.ts";
import { readLogs, type SkippedLine } from "../../stats/read.ts";
import { parseSince } from "../../stats/since.ts";
import { summarize } from "../../stats/summary.ts";
import { renderSummary } from "../../stats/text.ts";
import { printable } from "../../text/escape.ts";
import { plural } from "../../text/words.ts";
import { defineCommand, EXIT } from "../command.ts";
import { formatOf } from "../format-flag.ts";
import { print, printJson, STDERR } from "../output.ts";

const FORMATS = ["text", "json", "prometheus", "jsonl"];
const SKIPPED_SHOWN = 10;

export const command = defineCommand({
  operands: "[REPO | LOG]...",
  description:
    "Shows what the hooks have caught in this repository. Several repositories, or logs exported with --format jsonl, add up.",
  options: {
    since: { type: "string", value: "WHEN", help: "Only checks since a date (YYYY-MM-DD) or in a span (12h, 7d, 4w)" },
    format: { type: "string", value: "NAME", help: "text (default), json, prometheus, or jsonl to export the log" },
    json: { type: "boolean", help: "Same as --format json" },
  },
  examples: [
    "diffgate stats --since 4w",
    "diffgate stats --format jsonl > laptop.jsonl",
    "diffgate stats ../api ../web laptop.jsonl --format prometheus",
  ],
  run(flags, sources) {
    const format = formatOf(flags, FORMATS);
    const since = flags.since === undefined ? null : parseSince(flags.since, Date.now()).toISOString();
    const { entries: all, skipped } = readLogs(sources.length > 0 ? sources : ["."]);
    const entries = all.filter((entry) => since === null || entry.time >= since);
    reportSkipped(skipped);
    if (format === "json") printJson({ since, ...summarize(entries), skipped });
    else if (format === "prometheus") print(renderPrometheus(entries));
    else if (format === "jsonl") print(entries.map((entry) => JSON.stringify(entry)).join("\n"));
    else if (entries.length > 0) print(renderSummary(summarize(entries)));
    else if (all.length > 0) print(`No checks since ${since}.`);
    else print('No checks are logged yet. The hooks that "diffgate install-hooks" adds log each one.');
    return EXIT.passed;
  },
});

function reportSkipped(skipped: readonly SkippedLine[]): void {
  for (const { file, line, problem } of skipped.slice(0, SKIPPED_SHOWN)) {
    print(printable(`diffgate: ${file}:${line}: skipped: ${problem}.`), STDERR);
  }
  const rest = skipped.length - SKIPPED_SHOWN;
  if (rest > 0) print(`diffgate: skipped ${plural(rest, "more line")}; --json lists them all.`, STDERR);
}
