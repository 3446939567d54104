import { composed } from "../text/decode.ts";
import { parseGlob } from "./glob-syntax.ts";

export interface GlobOptions {
  ignoreCase?: boolean;
  /** A plain name such as `src` means the one at the root, not one at any depth. */
  rootedNames?: boolean;
}

type NameTest = (name: string) => boolean;

/** Parentheses, quotes and the like are ordinary characters; dotfiles and newlines match as any others do. */
const MICROMATCH: object = {
  dot: true,
  flags: "s",
  posix: true,
  nobrace: true,
  noextglob: true,
  nonegate: true,
  fastpaths: false,
  windows: false,
};
const SPECIAL_OUTSIDE_SETS = /(\[[!^]?[^[\]]+\])|[^\w*?\u0080-\uffff]/g;
/** `[id]`, `[...slug]` and `[[lang]]` are routes, where `[0-9]` and `[!_]` are sets. */
const ROUTE_PARAMETER = /^\[(?![!^]|(?:\w-\w)+\]$)[^*?]+\]$/;

export function globMatcher(globs: readonly string[], options: GlobOptions = {}): (path: string) => boolean {
  const find = globFinder(globs, options);
  return (path) => find(path) !== undefined;
}

/**
 * Gives the glob that a path matches, itself or through a folder above it. The last match decides, so that `!` can
 * make an exception. Paths are matched a name at a time, which leaves no room for runaway backtracking.
 */
export function globFinder(globs: readonly string[], options: GlobOptions = {}): (path: string) => string | undefined {
  if (globs.length === 0) return () => undefined;
  const fold = (text: string) => (options.ignoreCase ? composed(text).toLowerCase() : composed(text));
  const rules = globs.toReversed().flatMap((glob) => {
    const { exception, alternatives } = parseGlob(fold(glob), options.rootedNames);
    const outcome = exception ? undefined : glob;
    return alternatives.map((runs) => ({ outcome, clue: clueTo(runs), runs: runs.map((run) => run.map(nameTest)) }));
  });
  return (path) => {
    const folded = fold(path);
    let names: string[] | undefined;
    for (const { outcome, clue, runs } of rules) {
      if (!folded.includes(clue)) continue;
      names ??= folded.split("/");
      if (matchesRuns(runs, names)) return outcome;
    }
    return undefined;
  };
}

/** The longest text that every match must hold. Looking for it first rules out most paths at little cost. */
function clueTo(runs: string[][]): string {
  const pieces = runs.flat().flatMap((name) => (name.includes("[") || name.includes("?") ? [] : name.split("*")));
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), "");
}

/** The first run starts at the root; any number of folders may come before each of the others. */
function matchesRuns(runs: NameTest[][], names: string[]): boolean {
  let at = 0;
  for (const run of runs) {
    while (!matchesAt(run, names, at)) if (run === runs[0] || ++at > names.length) return false;
    at += run.length;
  }
  return true;
}

function matchesAt(run: NameTest[], names: string[], start: number): boolean {
  let at = start;
  for (const test of run) {
    const name = names[at++];
    if (name === undefined || !test(name)) return false;
  }
  return true;
}

function nameTest(pattern: string): NameTest {
  const asWritten = pattern.includes("*") ? starsTest(pattern) : (name: string) => name === pattern;
  if (!/\?|\[.+\]/.test(pattern) || ROUTE_PARAMETER.test(pattern)) return asWritten;
  let expression: RegExp | undefined;
  return (name) => {
    expression ??= compile(pattern);
    return asWritten(name) || expression.test(name);
  };
}

/** Loading micromatch costs more than all the rest of a before-edit hook, and most globs use only `*`. */
function starsTest(pattern: string): NameTest {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  return (name) => {
    if (!name.startsWith(first) || !name.endsWith(last)) return false;
    let at = first.length;
    for (const piece of middle) {
      const found = name.indexOf(piece, at);
      if (found === -1) return false;
      at = found + piece.length;
    }
    return at <= name.length - last.length;
  };
}

function compile(pattern: string): RegExp {
  const { makeRe } = require("micromatch") as typeof import("micromatch");
  const escaped = pattern.replace(/\*+/g, "*").replace(SPECIAL_OUTSIDE_SETS, (text, set) => (set ? text : `\\${text}`));
  return makeRe(escaped, MICROMATCH);
}
