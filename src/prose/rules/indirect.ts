import { isDocsPath, isSourcePath, isTestPath } from "../../change/roles.ts";
import type { FoundDeclaration } from "../../claims/lookup.ts";
import { outlineOf } from "../../syntax/changed-files.ts";
import { remembered } from "../../syntax/source-file.ts";
import { structuralDiff } from "../../syntax/structural-diff.ts";
import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Sense } from "../verbs.ts";
import type { Work } from "./work.ts";

const MOST_FILES = 50;
const IMPORT = /^\s*(?:import|from|use|using|require|#\s*include|#\s*define)\b|\brequire\(/;

const wordsOf = (text: string) => new Set(text.split(/[^\w$]+/).filter((word) => word.length > 1));

/** The changed files that can alter what code does. */
function effectiveFiles(work: Work) {
  return work.files.filter(({ path }) => !isTestPath(path) && !isDocsPath(path));
}

/** A change of settings or data can fix anything, and one in the code can fix any test. */
function mayFixFromAfar(work: Work, path: string): boolean {
  return isTestPath(path) ? work.files.length > 0 : !effectiveFiles(work).every((file) => isSourcePath(file.path));
}

interface Changed {
  /** The names whose meaning the work changed. */
  names: Set<string>;
  /** The types that those are members of. */
  owners: Set<string>;
}

/** Undefined when there are too many files to tell. */
const changedIn = remembered(async (work: Work): Promise<Changed | undefined> => {
  const files = effectiveFiles(work);
  if (files.length > MOST_FILES) return undefined;
  const [names, owners] = [new Set<string>(), new Set<string>()];
  for (const change of work.changes) {
    const diff = await structuralDiff(
      change,
      change.files.filter((file) => files.includes(file)),
    );
    const pairs = [...diff.renamed, ...diff.moved, ...diff.signature_changed, ...diff.body_changed];
    for (const { name, scope } of [...diff.added, ...diff.deleted, ...pairs.map(({ after }) => after)]) {
      names.add(name);
      for (const owner of scope.split(".")) owners.add(owner);
    }
  }
  for (const { text } of work.lines()) if (IMPORT.test(text)) for (const word of wordsOf(text)) names.add(word);
  return { names, owners };
});

/** In Go, Rust and C++ a type's methods lie outside its declaration, and often in another file. */
export async function hasChangedMember(work: Work, type: string): Promise<boolean> {
  return (await changedIn(work))?.owners.has(type) ?? false;
}

/** Whether a file that did not change may behave differently all the same. */
export async function fileMayBeAffected(work: Work, path: string): Promise<boolean> {
  if (mayFixFromAfar(work, path)) return true;
  const names = (await changedIn(work))?.names;
  const words = wordsOf(work.now.read(path)?.text ?? "");
  return !names || [...names].some((name) => words.has(name));
}

interface Reach {
  /** The declaration's own lines. */
  own: string[];
  /** The words in them, and in all that they use in the same file. */
  words: Set<string>;
  /** The fields and variables among those, which other code may set. */
  state: string[];
}

export async function reachOf(work: Work, { path, line }: FoundDeclaration): Promise<Reach> {
  const lines = (work.now.read(path)?.text ?? "").split("\n");
  const outline = await outlineOf(work.changes[0], { status: "modified", path, oldPath: path }, "after");
  const symbols = outline?.symbols ?? [];
  const linesOf = (symbol: { line: number; endLine: number }) => lines.slice(symbol.line - 1, symbol.endLine);
  const self = symbols.findLast((symbol) => symbol.line <= line && line <= symbol.endLine);
  const own = self ? linesOf(self) : lines;
  const byName = new Map<string, string[]>();
  for (const symbol of symbols) {
    if (!self?.scope.includes(symbol.name))
      byName.set(symbol.name, [...(byName.get(symbol.name) ?? []), ...linesOf(symbol)]);
  }
  const words = wordsOf(own.join("\n"));
  for (const word of words) for (const used of wordsOf(byName.get(word)?.join("\n") ?? "")) words.add(used);
  const state = symbols.filter(({ kind, name }) => (kind === "field" || kind === "variable") && words.has(name));
  return { own, words, state: state.map(({ name }) => name) };
}

/** Whether a symbol that did not change may have been fixed all the same, through something that it uses. */
export async function symbolMayBeAffected(work: Work, declaration: FoundDeclaration, sense: Sense): Promise<boolean> {
  if (sense !== "edit" && mayFixFromAfar(work, declaration.path)) return true;
  const names = (await changedIn(work))?.names;
  if (!names) return true;
  const { words, state } = await reachOf(work, declaration);
  if (sense === "outcome" && state.some((name) => changedUseOf(work, name, declaration.path))) return true;
  return [...names].some((name) => words.has(name) && !declaration.scope.includes(name));
}

/** Outside the file that declares it, a field is reached through its owner, and the bare word is something else. */
function changedUseOf(work: Work, field: string, home: string): boolean {
  const asMember = new RegExp(`(?:\\.|->|::)${escapeRegExp(field)}(?![\\w$])`);
  return work.lines().some(({ path, text, isComment }) => {
    if (isComment) return false;
    return path === home ? mentions(text, field) : !isTestPath(path) && !isDocsPath(path) && asMember.test(text);
  });
}
