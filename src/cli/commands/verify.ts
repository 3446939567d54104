import { DiffgateError } from "../../errors.ts";
import { renderClaims } from "../../report/text.ts";
import { type ClaimedBlobs, requireClaims } from "../../traces/blobs.ts";
import { blobVerdictJson, contractAround, judgeBlobs } from "../../traces/judge.ts";
import { type PairFlags, readClaimFile, readPair } from "../../traces/on-disk.ts";
import { claimsInPhrases } from "../claim-flags.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print, printJson, STDOUT, wantsColor } from "../output.ts";
import { PAIR_OPTIONS } from "../pair-flags.ts";

export const command = defineCommand({
  description: "Judges claims against two versions of a file, or of each file that a claim file lists. Needs no git.",
  options: {
    ...PAIR_OPTIONS,
    claim: { type: "string", short: "c", value: "TEXT", multiple: true, help: "A claim to check (repeatable)" },
    "claim-file": { type: "string", value: "FILE", help: "Claims as JSON, in place of --claim (- is stdin)" },
    json: { type: "boolean", help: "Print the verdict as JSON" },
  },
  examples: [
    'diffgate verify --before app.py --after app.py.new --claim "rename foo to bar"',
    "diffgate verify --claim-file edits.json --json",
  ],
  async run(flags) {
    const { labels, ...blobs } = readInput(flags, flags.claim, flags["claim-file"]);
    const verdict = await judgeBlobs(blobs, contractAround(process.cwd()).contract);
    if (labels) verdict.claims = verdict.claims.map((one, at) => ({ ...one, reason: `[${labels[at]}] ${one.reason}` }));
    if (flags.json) printJson(await blobVerdictJson(verdict));
    else print(renderClaims(verdict, { color: wantsColor(STDOUT) }));
    return verdict.passed ? EXIT.passed : EXIT.rejected;
  },
});

function readInput(pair: PairFlags, phrases?: string[], file?: string): ClaimedBlobs & { labels?: string[] } {
  if (phrases && file === undefined)
    return { ...readPair(pair), claims: requireClaims(claimsInPhrases(phrases), "--claim") };
  if (!phrases && file !== undefined) return readClaimFile(file, pair);
  throw new DiffgateError("usage", 'give either --claim or --claim-file. See "diffgate verify --help".');
}
