import { resolve } from "node:path";
import { type Contract, DEFAULT_CONTRACT } from "../../contract/contract.ts";
import { DiffgateError } from "../../errors.ts";
import { packagePath } from "../../package.ts";
import { printable } from "../../text/escape.ts";
import { contractAround } from "../../traces/judge.ts";
import { readTraces } from "../../traces/read.ts";
import { benchReport, judgeTraces } from "../../traces/score.ts";
import { renderBench } from "../../traces/text.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print, printJson, STDERR } from "../output.ts";

export const command = defineCommand({
  operands: "[FILE]",
  description:
    "Scores the claim checks on labelled traces: a JSON Lines file (- is stdin) or a folder of them. With no FILE, those\n" +
    "that the contract's bench.traces names, or else the bundled ones.",
  options: { json: { type: "boolean", help: "Print the scores, and each trace's outcome, as JSON" } },
  examples: ["diffgate bench", "diffgate bench traces.jsonl --json"],
  async run({ json }, [file, extra]) {
    if (extra !== undefined)
      throw new DiffgateError("usage", `unexpected argument "${extra}". Name one file or folder.`);
    const { path, contract } = tracesToRun(file);
    const outcomes = await judgeTraces(readTraces(path), contract);
    for (const { place, status, reason } of outcomes) {
      if (status === "error") print(printable(`diffgate: ${place}: ${reason}`), STDERR);
    }
    if (json) printJson(benchReport(outcomes));
    else print(renderBench(benchReport(outcomes)));
    return EXIT.passed;
  },
});

function tracesToRun(file: string | undefined): { path: string; contract: Contract } {
  const { root, contract } = contractAround(process.cwd());
  if (file !== undefined) return { path: file, contract };
  if (contract.bench?.traces) return { path: resolve(root, contract.bench.traces.replaceAll("\\", "/")), contract };
  // The bundled traces are labelled for the default rules.
  return { path: packagePath("fixtures", "traces"), contract: DEFAULT_CONTRACT };
}
