import { type Change, type ChangedFile, contentOf, type Side, type Snapshot } from "../change/change.ts";
import { type Abridged, abridge, isFaithful } from "./abridge.ts";
import { confirmBreak } from "./breakage.ts";
import { type Language, languageNamed, languageOfPath, languageOfScript } from "./languages/index.ts";
import type { ParsedFile } from "./matching.ts";
import { type Outline, outline } from "./outline.ts";
import { openSource, remembered, type SourceFile, withTrees } from "./source-file.ts";
import { newSuspicions, type Suspicion } from "./suspicions.ts";

const parsedPaths = remembered((_: Snapshot) => new Set<string>());
const abridgements = remembered(
  (_: Snapshot) => new Map<string, { before: string; names?: readonly string[]; sides?: [Abridged, Abridged] }>(),
);
const knownSuspicions = remembered((_: Snapshot) => new Map<string, Suspicion[]>());

export function languageOf(change: Change, file: ChangedFile, side: Side = "after"): Language | undefined {
  if (file.language) return languageNamed(file.language);
  const path = side === "before" ? file.oldPath : file.path;
  if (/\.[^/]*$/.test(path)) return languageOfPath(path);
  return languageOfScript((contentOf(change, file, "after") ?? contentOf(change, file, "before"))?.text ?? "");
}

/** Inside `withTrees`. Undefined with no grammar or no text, and past the time limit. */
function openSide(change: Change, file: ChangedFile, side: Side): SourceFile | undefined {
  const language = languageOf(change, file, side);
  const text = language && contentOf(change, file, side)?.text;
  if (!language || text === undefined) return undefined;
  parsedPaths(change.after).add(file.path);
  return openSource(side === "before" ? file.oldPath : file.path, language, text);
}

/** Inside `withTrees`. Undefined unless every side that exists can be parsed. */
function openWhole(change: Change, file: ChangedFile): ParsedFile | undefined {
  const [before, after] = [openSide(change, file, "before"), openSide(change, file, "after")];
  const isWhole = (before || file.status === "added") && (after || file.status === "deleted");
  return isWhole ? { file, before, after } : undefined;
}

/**
 * Like `openWhole`, but the function bodies that did not change and hold none of the names may be left out.
 * With no names given, the last ones are used, so that the same trees serve again.
 */
export function openChanged(change: Change, file: ChangedFile, names?: readonly string[]): ParsedFile | undefined {
  const language = languageOf(change, file);
  const [before, after] = [contentOf(change, file, "before")?.text, contentOf(change, file, "after")?.text];
  if (!language || !before || !after || language !== languageOf(change, file, "before")) return openWhole(change, file);

  const known = abridgements(change.after).get(file.path);
  const isKnown = known?.before === before && (names ?? known.names) === known.names;
  const sides = isKnown ? known.sides : abridge(language, before, after, names ?? []);
  abridgements(change.after).set(file.path, isKnown ? known : { before, names, sides });
  const open = (path: string, side: Abridged) => {
    const source = openSource(path, language, side.text);
    return source && isFaithful(source, side) ? source : undefined;
  };
  const earlier = sides && open(file.oldPath, sides[0]);
  const later = earlier && open(file.path, sides[1]);
  if (!later) return openWhole(change, file);
  parsedPaths(change.after).add(file.path);
  return { file, before: earlier, after: later };
}

/** The changed files that some question has had parsed. */
export function parsedFiles(change: Change): ChangedFile[] {
  return change.files.filter((file) => parsedPaths(change.after).has(file.path));
}

export async function outlineOf(change: Change, file: ChangedFile, side: Side): Promise<Outline | undefined> {
  if (!languageOf(change, file, side) || contentOf(change, file, side)?.text === undefined) return undefined;
  return withTrees(() => {
    const source = openSide(change, file, side);
    return source && outline(source);
  });
}

function suspicionsAbout(change: Change, file: ChangedFile): Suspicion[] {
  const language = languageOf(change, file);
  const after = language && contentOf(change, file, "after")?.text;
  if (!language || after === undefined) return [];
  const known = knownSuspicions(change.after);
  const key = `${change.base} ${file.path}`;
  const found = known.get(key) ?? newSuspicions(language, () => contentOf(change, file, "before")?.text ?? "", after);
  known.set(key, found);
  return found;
}

/** Inside `withTrees`. */
export function brokenLine(change: Change, file: ChangedFile): number | undefined {
  const suspicions = suspicionsAbout(change, file);
  const parsed = suspicions.length > 0 ? openWhole(change, file) : undefined;
  return parsed?.after && confirmBreak(suspicions, parsed.before, parsed.after);
}

/** Where this edit clearly broke the file. An edit that raises no suspicion is cleared without loading the parser. */
export async function brokenSyntax(change: Change, file: ChangedFile): Promise<{ line: number } | undefined> {
  if (suspicionsAbout(change, file).length === 0) return undefined;
  const line = await withTrees(() => brokenLine(change, file));
  return line === undefined ? undefined : { line };
}
