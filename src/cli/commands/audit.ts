import { DiffgateError } from "../../errors.ts";
import { writeToDescriptor } from "../../files.ts";
import { auditJson, renderAudit } from "../../report/audit.ts";
import { auditCommits } from "../../runner/audit.ts";
import { ACTOR_OPTION, actorOf } from "../actor-flag.ts";
import { defineCommand, EXIT } from "../command.ts";
import { applyContractFlags, CONTRACT_OPTIONS, contractFileOf } from "../contract-flags.ts";
import { isTerminal, print, printJson, STDERR, STDOUT, wantsColor } from "../output.ts";

const CLEAR_LINE = "\r\u001b[K";

export const command = defineCommand({
  operands: "RANGE",
  description:
    "Judges past commits one by one, each against its own message and today's contract: a trial before installing.\n" +
    "Merges are left out. The commits are taken to be a person's; --as agent applies an agent's integrity checks.",
  options: {
    ...CONTRACT_OPTIONS,
    ...ACTOR_OPTION,
    json: { type: "boolean", help: "Print the summary and every commit's result as JSON" },
  },
  examples: ["diffgate audit HEAD~100..HEAD", 'diffgate audit origin/main..HEAD --as agent --forbid "migrations/**"'],
  async run(flags, [range, ...extra]) {
    if (range === undefined || extra.length > 0) {
      throw new DiffgateError("usage", "audit takes one range of commits, as in: diffgate audit HEAD~100..HEAD");
    }
    const show = isTerminal(STDERR) ? (text: string) => writeToDescriptor(STDERR, CLEAR_LINE + text) : () => {};
    const commits = await auditCommits({
      cwd: process.cwd(),
      range,
      // Who runs the audit says nothing about who wrote the history.
      actor: flags.as === undefined ? "person" : actorOf(flags),
      contractFile: contractFileOf(flags),
      adjustContract: (contract) => applyContractFlags(contract, flags),
      onProgress: (done, total) => show(`Judging commit ${done + 1} of ${total}`),
    }).finally(() => show(""));
    if (flags.json) printJson(auditJson(commits));
    else print(renderAudit(commits, { color: wantsColor(STDOUT) }));
    return commits.every(({ passed }) => passed) ? EXIT.passed : EXIT.rejected;
  },
});
