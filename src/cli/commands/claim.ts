import type { ClaimResult } from "../../claims/claim.ts";
import { describeClaim } from "../../claims/describe.ts";
import { DiffgateError } from "../../errors.ts";
import { renderClaimList } from "../../report/claim-list.ts";
import { claimJson } from "../../report/json.ts";
import { listClaims, recordClaims, withdrawClaims } from "../../runner/claim.ts";
import { printable } from "../../text/escape.ts";
import { ACTOR_OPTION, actorOf } from "../actor-flag.ts";
import { claimsInPhrases } from "../claim-flags.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print, printJson, STDOUT, wantsColor } from "../output.ts";

export const command = defineCommand({
  operands: "[TEXT...]",
  description:
    "Records claims about the coming commit in .diffgate/claims.json, and says at once whether each holds.\n" +
    "The kinds are add, delete, rename, move, change signature of, and modify. Exits 1 if a claim is false.",
  options: {
    list: { type: "boolean", help: "Show the recorded claims, numbered, and whether each holds" },
    drop: { type: "string", value: "N", multiple: true, help: "Withdraw claim number N (repeatable)" },
    clear: { type: "boolean", help: "Withdraw every claim" },
    ...ACTOR_OPTION,
    json: { type: "boolean", help: "Print JSON" },
  },
  examples: ['diffgate claim "rename parse to parseConfig" "add retry to Client"', "diffgate claim --drop 2"],
  async run(flags, operands) {
    if ([operands.length > 0, flags.list, flags.drop, flags.clear].filter(Boolean).length !== 1) {
      throw new DiffgateError(
        "usage",
        'give claims to record, or one of --list, --drop and --clear. See "diffgate claim --help".',
      );
    }
    const request = { cwd: process.cwd(), actor: actorOf(flags) };
    if (flags.drop || flags.clear) {
      const withdrawn = withdrawClaims(request, flags.drop?.map(claimNumber) ?? "all");
      if (flags.json) printJson({ withdrawn });
      else
        print(
          withdrawn.map((claim) => `Withdrawn: ${printable(describeClaim(claim))}`).join("\n") ||
            "No claims are recorded.",
        );
      return EXIT.passed;
    }

    const list = flags.list
      ? await listClaims(request)
      : {
          results: await recordClaims({ ...request, claims: claimsInPhrases(phrasesIn(operands)) }),
          notes: [],
          retired: [],
        };
    const passed = list.results.every(({ status }) => status !== "refuted");
    const numbered = (result: ClaimResult) => ({ number: result.number, ...claimJson(result) });
    if (flags.json) printJson({ passed, claims: list.results.map(numbered), retired: list.retired, notes: list.notes });
    else print(renderClaimList(list, { color: wantsColor(STDOUT) }));
    return passed || flags.list ? EXIT.passed : EXIT.rejected;
  },
});

/** No claim is a single word, so single words are one claim typed without quotes. */
function phrasesIn(operands: string[]): string[] {
  return operands.some((operand) => !/\s/.test(operand)) && !/\s/.test(operands[0] ?? "")
    ? [operands.join(" ")]
    : operands;
}

function claimNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new DiffgateError("usage", `--drop takes a number from "diffgate claim --list", not "${text}".`);
}
