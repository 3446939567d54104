import { type Change, contentOf } from "../../change/change.ts";
import { DiffgateError } from "../../errors.ts";
import { palette } from "../../report/palette.ts";
import { languageOfPath } from "../../syntax/languages/index.ts";
import { type StructuralDiff, structuralDiff } from "../../syntax/structural-diff.ts";
import { printable } from "../../text/escape.ts";
import { diffBlobs } from "../../traces/diff.ts";
import { renderStructuralDiff } from "../../traces/diff-text.ts";
import { readPair } from "../../traces/on-disk.ts";
import { CHANGE_OPTIONS, changeRequestOf } from "../change-flags.ts";
import { defineCommand, EXIT, type Flags } from "../command.ts";
import { print, printJson, STDERR, STDOUT, wantsColor } from "../output.ts";
import { PAIR_OPTIONS } from "../pair-flags.ts";

export const command = defineCommand({
  description:
    "Lists the symbols that were added, deleted, renamed, moved or changed: between two versions of a file, or in the\n" +
    "repository's change (by default the work tree against HEAD).",
  options: { ...PAIR_OPTIONS, ...CHANGE_OPTIONS, json: { type: "boolean", help: "Print the list as JSON" } },
  examples: ["diffgate diff --before app.py --after app.py.new", "diffgate diff --base origin/main --json"],
  async run(flags) {
    const diff = await diffOf(flags);
    if (flags.json) printJson(diff);
    else print(renderStructuralDiff(diff, palette(wantsColor(STDOUT))));
    return EXIT.passed;
  },
});

async function diffOf(flags: Flags<typeof PAIR_OPTIONS & typeof CHANGE_OPTIONS>): Promise<StructuralDiff> {
  const [pairFlag, changeFlag] = [PAIR_OPTIONS, CHANGE_OPTIONS].map((options) =>
    Object.keys(options).find((name) => name in flags),
  );
  if (pairFlag && changeFlag)
    throw new DiffgateError("usage", `--${pairFlag} cannot be combined with --${changeFlag}.`);
  if (pairFlag) return diffBlobs(readPair(flags));
  const { withChange } = await import("../../runner/change.ts");
  return withChange(changeRequestOf(flags), async (change) => {
    const diff = await structuralDiff(change);
    reportUnread(change);
    return diff;
  });
}

/** Otherwise a source file that could not be parsed would look unchanged. */
function reportUnread(change: Change): void {
  for (const file of change.files.filter(({ path }) => languageOfPath(path))) {
    const cause = contentOf(change, file, "after")?.unreadable ?? contentOf(change, file, "before")?.unreadable;
    if (cause) print(printable(`diffgate: ${file.path} is left out: it is ${cause}.`), STDERR);
  }
}
