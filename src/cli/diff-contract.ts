import { contractReport, contractViolations } from "../contract/judge.ts";
import { VERSION } from "../package.ts";
import { renderContractText } from "../report/contract-text.ts";
import { renderContractMarkdown } from "../report/markdown.ts";
import { withChange } from "../runner/change.ts";
import { contractInForce } from "../state/contract.ts";
import { printable } from "../text/escape.ts";
import { defineCommand } from "./command.ts";
import { applyContractFlags, CONTRACT_OPTIONS, contractFileOf } from "./contract-flags.ts";
import { print, printJson, STDERR, STDOUT, wantsColor, writeReport } from "./output.ts";
import { reportError, runCommand } from "./run.ts";

const NAME = "diff-contract";
const EXIT = { ran: 0, failed: 1, violation: 2, usage: 3 } as const;

const command = defineCommand({
  description:
    "Judges the work tree by the contract alone: its paths, size, tests and risks. Expects a small change unless told\n" +
    "otherwise. Exits 0 if it ran, 1 on an internal error, 2 on a violation under --fail-on-violation, 3 on bad usage.",
  options: {
    ...CONTRACT_OPTIONS,
    json: { type: "boolean", help: "Print the report as JSON" },
    write: { type: "string", value: "PATH", help: "Also write the report to PATH, in Markdown" },
    "fail-on-violation": { type: "boolean", help: "Exit 2 if the contract is violated" },
    "fail-on-surprise": { type: "boolean", help: "The same as --fail-on-violation" },
    version: { type: "boolean", short: "V", help: "Show the version" },
  },
  examples: [
    'diff-contract --task "Fix the date parser" --expect tiny',
    'diff-contract --allow "src/dates/**" --forbid "src/auth/**" --require-tests --fail-on-violation',
  ],
  run(flags) {
    if (flags.version) {
      print(`${NAME} ${VERSION}`);
      return EXIT.ran;
    }
    const file = contractFileOf(flags);
    return withChange({ cwd: process.cwd(), ownFiles: [flags.write] }, async (change, repo) => {
      const inForce = contractInForce(repo, { file, change });
      const contract = applyContractFlags({ expect: "small", ...inForce.contract }, flags);
      const report = contractReport(change, contract, contractViolations(change, contract));
      if (flags.write !== undefined) writeReport(flags.write, renderContractMarkdown(report));
      if (flags.json) printJson(report);
      else print(renderContractText(report, { color: wantsColor(STDOUT) }));
      for (const note of [...inForce.notes, ...(change.notes ?? [])]) print(`${NAME}: ${printable(note)}`, STDERR);
      const isStrict = flags["fail-on-violation"] || flags["fail-on-surprise"];
      return isStrict && !report.contractPassed ? EXIT.violation : EXIT.ran;
    });
  },
});

export async function main(args: string[]): Promise<number> {
  try {
    return await runCommand(NAME, command, args);
  } catch (error) {
    const code = reportError(NAME, error, args);
    return code === "internal" || code === "git_failed" ? EXIT.failed : EXIT.usage;
  }
}
