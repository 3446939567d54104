import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { parsePatch, type StructuredPatch } from "diff";
import { DiffgateError, messageOf } from "../errors.ts";
import { normalizeText } from "../text/decode.ts";

export interface FilePatch {
  /** Undefined where the file does not exist. */
  oldPath: string | undefined;
  path: string | undefined;
  /** The start of the old blob's id, if git named it. */
  oldId: string | undefined;
  patch: StructuredPatch;
}

const GIT_HEADER = "diff --git ";

export function parseUnifiedDiff(input: string): FilePatch[] {
  const isColoured = input.startsWith("\u001b[");
  const text = normalizeText(isColoured ? stripVTControlCharacters(input) : input).replace(/^([ +-])\uFEFF/gm, "$1");
  if (/^diff --(cc|combined) /m.test(text)) {
    throw badDiff("it is the combined diff of a merge. Give a diff against one parent.");
  }
  const patches = text.split(/^(?=diff --git )/m).flatMap(parseSection);
  if (patches.length === 0 && text.trim() !== "") {
    throw badDiff('it has no "---" and "+++" file headers. Give a unified diff in UTF-8, as "git diff" prints it.');
  }
  return patches;
}

export function badDiff(problem: string): DiffgateError {
  return new DiffgateError("bad_diff", `cannot use the diff: ${problem}`);
}

function parseSection(section: string): FilePatch[] {
  const header = section.startsWith(GIT_HEADER) ? section.slice(GIT_HEADER.length, section.indexOf("\n")) : undefined;
  let parsed: StructuredPatch[];
  try {
    parsed = parsePatch(section);
  } catch (error) {
    throw badDiff(`${header ? `in the part for "${header}": ` : ""}${messageOf(error)}.`);
  }
  const oldId = header && /^index ([0-9a-f]{7,})\.\./m.exec(section)?.[1];
  return parsed
    .filter((patch) => patch.isGit || patch.oldFileName !== undefined || patch.hunks.length > 0)
    .map((patch) => {
      const [oldPath, path] = pathsIn(patch, header);
      const isBinary = patch.isBinary || /^GIT binary patch$/m.test(section);
      return { oldPath, path, oldId, patch: { ...patch, isBinary } };
    });
}

function pathsIn(patch: StructuredPatch, header = ""): (string | undefined)[] {
  // With unusual prefixes and no lines, only the header names the file: twice, with a space between.
  const middle = Math.floor(header.length / 2);
  const halves = [header.slice(0, middle), header.slice(middle + 1)];
  const [from = "", to = ""] = [patch.oldFileName ?? halves[0], patch.newFileName ?? halves[1]];
  if (!from || !to) throw badDiff('a hunk has no "---" and "+++" lines to name its file.');

  const isNew = patch.isCreate || from === "/dev/null" || isEpoch(patch.oldHeader);
  const isGone = patch.isDelete || to === "/dev/null" || isEpoch(patch.newHeader);
  const lessPrefix = (name: string) => name.slice(name.indexOf("/") + 1);
  const isPrefixed = header
    ? patch.isRename || patch.isCopy || halves[0] !== halves[1]
    : (from !== to && lessPrefix(from) === lessPrefix(to)) ||
      ((isNew || from.startsWith("a/")) && (isGone || to.startsWith("b/")));
  const clean = (name: string) => insideRepository(isPrefixed ? lessPrefix(name) : name);
  // "diff -u a.py.orig a.py" compares two versions of one file; only git's own headers mean a rename.
  const source = patch.isRename || patch.isCopy || isGone ? from : to;
  return [isNew ? undefined : clean(source), isGone ? undefined : clean(to)];
}

/** How "diff -N" marks a file that does not exist. */
function isEpoch(timestamp: string | undefined): boolean {
  return /^(1970-01-01|1969-12-31) /.test(timestamp ?? "");
}

function insideRepository(name: string): string {
  const path = posix.normalize(name);
  if (/^(\/|\.\.?(\/|$)|[a-z]:[\\/])/i.test(path)) throw badDiff(`"${name}" is not a path inside the repository.`);
  return path;
}
