import type { Claim } from "../../claims/claim.ts";
import { DiffgateError } from "../../errors.ts";
import { FORMATS, renderVerdict } from "../../report/index.ts";
import { checkChange } from "../../runner/check.ts";
import { ACTOR_OPTION, actorOf } from "../actor-flag.ts";
import { CHANGE_OPTIONS, changeRequestOf } from "../change-flags.ts";
import { claimsInFile, claimsInPhrases } from "../claim-flags.ts";
import { defineCommand, EXIT } from "../command.ts";
import { applyContractFlags, CONTRACT_OPTIONS, contractFileOf } from "../contract-flags.ts";
import { formatOf } from "../format-flag.ts";
import { print, STDOUT, wantsColor, writeReport } from "../output.ts";

export const command = defineCommand({
  description:
    "Judges a change: its claims, the contract and its integrity. By default that is the work tree, with untracked\n" +
    "files, against HEAD. Given no claim or message, the work tree and the index are judged with the claims file.",
  options: {
    ...CHANGE_OPTIONS,
    claim: { type: "string", short: "c", value: "TEXT", multiple: true, help: "A claim to check (repeatable)" },
    "claim-file": { type: "string", value: "FILE", help: "Claims as JSON (- is stdin)" },
    message: { type: "string", short: "m", value: "TEXT", help: "Prose to read claims from" },
    ...CONTRACT_OPTIONS,
    accept: {
      type: "string",
      value: "GLOB",
      multiple: true,
      help: "Path violations here are only warnings (repeatable)",
    },
    ...ACTOR_OPTION,
    format: { type: "string", value: "FORMAT", help: FORMATS.join(", ") },
    json: { type: "boolean", help: "The same as --format json" },
    write: { type: "string", value: "FILE", help: "Also write the report to FILE, in Markdown" },
  },
  examples: [
    'diffgate check --claim "rename parse to parseConfig"',
    "diffgate check --base origin/main --head HEAD --format github",
    'git diff | diffgate check --diff - --claim "add retry in Client"',
  ],
  run(flags) {
    const format = formatOf(flags, FORMATS);
    if (flags.diff === "-" && flags["claim-file"] === "-") {
      throw new DiffgateError("usage", "only one of --diff and --claim-file can be standard input.");
    }
    const request = {
      ...changeRequestOf(flags),
      ownFiles: [flags.write, flags["claim-file"]],
      actor: actorOf(flags),
      claims: statedClaims(flags.claim, flags["claim-file"]),
      message: flags.message,
      accept: flags.accept,
      contractFile: contractFileOf(flags),
    };
    return checkChange(
      { ...request, adjustContract: (contract) => applyContractFlags(contract, flags) },
      async (verdict) => {
        if (flags.write !== undefined) writeReport(flags.write, await renderVerdict(verdict, "markdown"));
        print(await renderVerdict(verdict, format, { color: format === "text" && wantsColor(STDOUT) }));
        return verdict.passed ? EXIT.passed : EXIT.rejected;
      },
    );
  },
});

function statedClaims(phrases: string[] | undefined, file: string | undefined): Claim[] | undefined {
  if (!phrases && file === undefined) return undefined;
  return [...claimsInPhrases(phrases ?? []), ...(file === undefined ? [] : claimsInFile(file))];
}
