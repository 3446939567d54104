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

type IsTracked = (path: string) => boolean;

export const SUBMODULE_MODE = "160000";
const GIT_HEADER = "diff --git ";
/** How git names a submodule's new commit where `diff.submodule` is set. */
const SUBMODULE_LINE = /^Submodule (.+) [0-9a-f]{7,}\.{2,3}[0-9a-f]{7,}(?: \((.+)\))?:?$/gm;

export function parseUnifiedDiff(input: string, isTracked: IsTracked): FilePatch[] {
  const isColoured = `\n${input}`.includes("\n\u001b[");
  const text = normalizeText(isColoured ? stripVTControlCharacters(input) : input).replace(/^([ +-])\uFEFF/gm, "$1");
  if (/^diff --(cc|combined) /m.test(text)) {
    throw badDiff("it is the combined diff of a merge. Give a diff against one parent.");
  }
  const sections = text.split(/^(?=diff --git )/m);
  const patches = [
    ...sections.flatMap((section) => parseSection(section, isTracked)),
    ...submodulesIn(text),
    ...(sections.at(-1)?.startsWith(GIT_HEADER) ? [] : noticesIn(text, isTracked)),
  ];
  if (patches.length === 0 && text.trim() !== "") {
    throw badDiff('it has no "---" and "+++" file headers. Give a unified diff in UTF-8, as "git diff" prints it.');
  }
  return patches;
}

export function badDiff(problem: string): DiffgateError {
  return new DiffgateError("bad_diff", `cannot use the diff: ${problem}`);
}

function withoutLines(fields: Partial<StructuredPatch>): StructuredPatch {
  return { oldFileName: undefined, newFileName: undefined, oldHeader: "", newHeader: "", hunks: [], ...fields };
}

function submodulesIn(text: string): FilePatch[] {
  return [...text.matchAll(SUBMODULE_LINE)].map(([, name = "", state]) => ({
    oldPath: state === "new submodule" ? undefined : insideRepository(name),
    path: state === "submodule deleted" ? undefined : insideRepository(name),
    oldId: undefined,
    patch: withoutLines({ newMode: SUBMODULE_MODE }),
  }));
}

/** Plain `diff` gives some changed files a sentence in place of headers. The path rules must see them too. */
function noticesIn(text: string, isTracked: IsTracked): FilePatch[] {
  const lone = /^Only in .+: .+$/m.exec(text)?.[0];
  if (lone) throw badDiff(`it leaves out a file ("${lone}"). Give "diff -ruN".`);
  return [...text.matchAll(/^Binary files (.+ and .+) differ$/gm)].map(([, both = ""]) => {
    const parts = both.split(" and ");
    const newFileName = parts.splice(parts.length / 2).join(" and ");
    const patch = withoutLines({ oldFileName: parts.join(" and "), newFileName, isBinary: true });
    const [oldPath, path] = pathsIn(patch, isTracked);
    return { oldPath, path, oldId: undefined, patch };
  });
}

function parseSection(section: string, isTracked: IsTracked): FilePatch[] {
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
      const [oldPath, path] = pathsIn(patch, isTracked, header);
      const isBinary = patch.isBinary || /^GIT binary patch$/m.test(section);
      return { oldPath, path, oldId, patch: { ...patch, isBinary } };
    });
}

function pathsIn(patch: StructuredPatch, isTracked: IsTracked, header = ""): (string | undefined)[] {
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
  const [older = "", newer = ""] = [from, to].map((name) => posix.normalize(isPrefixed ? lessPrefix(name) : name));
  if (patch.isRename || patch.isCopy || isNew || isGone) {
    return [isNew ? undefined : insideRepository(older), isGone ? undefined : insideRepository(newer)];
  }
  // "diff -u a.py.orig a.py" and "diff -u a.py a.py.new" compare two versions of one file, the one that git knows.
  const path = insideRepository(older !== newer && !isTracked(newer) && isTracked(older) ? older : newer);
  return [path, path];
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
