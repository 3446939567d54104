import { type Change, type ChangedFile, contentOf, type Side, type Snapshot } from "../change/change.ts";
import { confirmBreak } from "./breakage.ts";
import { type Language, languageNamed, languageOfPath, languageOfScript } from "./languages/index.ts";
import type { ParsedFile } from "./matching.ts";
import { type Outline, outline } from "./outline.ts";
import { openSource, remembered, type SourceFile, withTrees } from "./source-file.ts";
import { newSuspicions, type Suspicion } from "./suspicions.ts";

export type { Outline, OutlineSymbol } from "./outline.ts";

const parsedPaths = remembered((_: Snapshot) => new Set<string>());
const knownSuspicions = remembered((_: Snapshot) => new Map<string, Suspicion[]>());

export function languageOf(change: Change, file: ChangedFile, side: Side = "after"): Language | undefined {
  if (file.language) return languageNamed(file.language);
  const path = side === "before" ? file.oldPath : file.path;
  if (/\.[^/]*$/.test(path)) return languageOfPath(path);
  return languageOfScript((contentOf(change, file, "after") ?? contentOf(change, file, "before"))?.text ?? "");
}

/** Inside `withTrees`. Undefined with no grammar or no text, and past the time limit. */
export function openSide(change: Change, file: ChangedFile, side: Side): SourceFile | undefined {
  const language = languageOf(change, file, side);
  const text = language && contentOf(change, file, side)?.text;
  if (!language || text === undefined) return undefined;
  parsedPaths(change.after).add(file.path);
  return openSource(side === "before" ? file.oldPath : file.path, language, text);
}

/** Inside `withTrees`. Undefined unless every side that exists can be parsed. */
export function openBoth(change: Change, file: ChangedFile): ParsedFile | undefined {
  const [before, after] = [openSide(change, file, "before"), openSide(change, file, "after")];
  const isWhole = (before || file.status === "added") && (after || file.status === "deleted");
  return isWhole ? { file, before, after } : undefined;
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
  const parsed = suspicions.length > 0 ? openBoth(change, file) : undefined;
  return parsed?.after && confirmBreak(suspicions, parsed.before, parsed.after);
}

/** Where this edit clearly broke the file. An edit that raises no suspicion is cleared without loading the parser. */
export async function brokenSyntax(change: Change, file: ChangedFile): Promise<{ line: number } | undefined> {
  if (suspicionsAbout(change, file).length === 0) return undefined;
  const line = await withTrees(() => brokenLine(change, file));
  return line === undefined ? undefined : { line };
}
