import { type Change, type ChangedFile, contentOf, preloadFiles, type Side } from "../change/change.ts";
import { isDocsPath, isSourcePath, isTestPath } from "../change/roles.ts";
import { languageOf } from "../syntax/changed-files.ts";
import { isInUnparsedCode } from "../syntax/occurrences.ts";
import { isOwnCode } from "../syntax/scopes/repository.ts";
import { TOO_SLOW } from "../syntax/source-file.ts";
import { escapeRegExp, mentions, wordOffsets } from "../text/words.ts";
import type { Claim } from "./claim.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Outcome, unverifiable } from "./outcome.ts";
import { scopeNamesFile } from "./place.ts";

const DATA_FILE = /\.(?:json[c5l]?|ya?ml|toml|ini|cfg|lock|txt|log|csv|tsv|snap|svg|patch|diff)$/i;

/** Why a claim that the syntax trees do not bear out may still be true, in code that they do not cover. */
export function doubtAbout(inquiry: Inquiry, claim: Claim, { evidence }: Outcome): Outcome | undefined {
  const { path, to_path: toPath, scope, symbol } = claim;
  preloadFiles(inquiry.change, inquiry.change.files);
  // A declaration that was found in the change is what an unplaced claim is about.
  const isFound = inquiry.change.files.some((file) => evidence.some((each) => each.path === file.path));
  for (const file of inquiry.change.files) {
    const isNamed =
      [path, toPath].some((each) => each && inquiry.isAt(file, each)) ||
      (scope !== undefined && scopeNamesFile(scope, file.path));
    if (!isNamed && (path || !isOwnCode(file.path) || (isFound && !isSourcePath(file.path)))) continue;
    const sides = (["after", "before"] as const).flatMap((side) => contentOf(inquiry.change, file, side) ?? []);
    const unreadable = sides.find((side) => side.unreadable)?.unreadable;
    if (!isNamed && sides.every(({ text, lacks }) => lacks?.(symbol) ?? (text !== undefined && !text.includes(symbol))))
      continue;
    const place = { path: file.path, line: null };
    if (unreadable && (isNamed || inquiry.hasGrammar(file)))
      return unverifiable(`${file.path} is ${unreadable}.`, place);
    if (unreadable || !textAllows(inquiry, file, claim, isNamed)) continue;

    const language = languageOf(inquiry.change, file);
    if (!language)
      return unverifiable(
        `${file.path} has \`${symbol}\` in its text, but there is no grammar for that kind of file.`,
        place,
      );
    if (!inquiry.hasGrammar(file))
      return unverifiable(`${file.path} is not parsed, as \`languages\` leaves out ${language.id}.`, place);
    if (!inquiry.parse(file)) return unverifiable(`${file.path} is ${TOO_SLOW}.`, place);
    if (isBeyondGrammar(inquiry, file, claim))
      return unverifiable(`\`${symbol}\` is in a part of ${file.path} that the grammar cannot read.`, place);
  }
  return undefined;
}

/** A file that git ignores is in no change. The disk shows only whether it is there. */
export function doubtAboutIgnored(change: Change, { kind, symbol, path, to_path }: Claim): Outcome | undefined {
  const leaves = symbol === "" && (kind === "delete" || kind === "rename" || kind === "move");
  const hidden =
    (path && change.hides?.(path, !leaves) && path) || (to_path && change.hides?.(to_path, true) && to_path);
  return hidden
    ? unverifiable(`git ignores ${hidden}, so no change shows it.`, { path: hidden, line: null })
    : undefined;
}

/** Whether the file's text changed in the way that the claim needs. */
function textAllows(
  inquiry: Inquiry,
  file: ChangedFile,
  { kind, symbol, new_symbol: newName = "" }: Claim,
  isNamed: boolean,
): boolean {
  const count = (side: Side, name: string) => wordOffsets(inquiry.textOf(file, side), name).length;
  const [before, after] = [count("before", symbol), count("after", symbol)];
  if (before + after === 0 || (!isNamed && isDocsPath(file.path))) return false;
  // In data, only a key comes close to a declaration.
  const key = new RegExp(`^[\\s"'-]*${escapeRegExp(symbol)}["']?\\s*[:=]`, "m");
  if (!isNamed && DATA_FILE.test(file.path) && !key.test(inquiry.textOf(file, kind === "add" ? "after" : "before")))
    return false;
  switch (kind) {
    case "add":
      return after > before;
    case "delete":
      return after < before;
    case "rename":
      return before > 0 && count("after", newName) > count("before", newName);
    case "move":
      return after !== before;
    default: {
      // Outside code, a name that happens to be in a changed file says nothing.
      const isCode = isNamed || isSourcePath(file.path) || isTestPath(file.path);
      return (
        after > 0 &&
        (isCode || inquiry.change.hunks(file).some(({ added }) => added.some((line) => mentions(line, symbol))))
      );
    }
  }
}

function isBeyondGrammar(inquiry: Inquiry, file: ChangedFile, { symbol, new_symbol: newName, kind }: Claim): boolean {
  const { before, after } = inquiry.parse(file) ?? {};
  const isChanged = (side: Side) => (line: number) =>
    kind === "modify" ||
    inquiry.change.hunks(file).some((hunk) => {
      const [start, lines] = side === "before" ? [hunk.beforeLine, hunk.removed] : [hunk.afterLine, hunk.added];
      return line >= start && line < start + lines.length;
    });
  if (before && kind !== "add" && isInUnparsedCode(before, symbol, isChanged("before"))) return true;
  return after !== undefined && kind !== "delete" && isInUnparsedCode(after, newName ?? symbol, isChanged("after"));
}
