// The checks that need a parser. Each reads the changed lines first, and parses only the files that they point to.

import { type Change, type ChangedFile, preloadFiles } from "../change/change.ts";
import { addedLines, commentStart, declaredName, isCode } from "../change/lines.ts";
import { isDocsPath, isSourcePath } from "../change/roles.ts";
import type { ClaimResult, Refutation } from "../claims/claim.ts";
import type { DiffSymbol } from "../syntax/diff-shape.ts";
import { languageOfPath } from "../syntax/languages/index.ts";
import { mentions } from "../text/words.ts";
import type { Problem } from "./finding.ts";

export interface Parsing {
  change: Change;
  files: readonly ChangedFile[];
  claims: readonly ClaimResult[];
  /** How many files a check may parse. */
  mostFiles: number;
  languages?: readonly string[];
}

const STUB_WORDS = /\b(?:todo|fixme)\b|not.?(?:yet.)?implemented|unimplemented|implement (?:me|this|later)/i;
const BROKEN_ON_PURPOSE = /(?:^|\/)(?:_*fixtures?_*|testdata|templates?)\//i;

function parseable({ files, languages }: Parsing): ChangedFile[] {
  return files.filter(({ path, language }) => {
    const id = language ?? languageOfPath(path)?.id;
    return id !== undefined && (!languages || languages.includes(id));
  });
}

/** A refuted claim has said it already. */
function isReported({ claims }: Parsing, cause: Refutation, path: string, line?: number): boolean {
  return claims.some(
    ({ refutation, evidence }) =>
      refutation === cause && evidence.some((each) => each.path === path && (line === undefined || each.line === line)),
  );
}

export async function brokenFiles(subject: Parsing): Promise<Problem[]> {
  const files = parseable(subject).filter(
    ({ path, status }) =>
      status !== "deleted" &&
      !BROKEN_ON_PURPOSE.test(path) &&
      !isDocsPath(path) &&
      !isReported(subject, "syntax_broken", path),
  );
  if (files.length === 0) return [];
  const { brokenSyntax } = await import("../syntax/changed-files.ts");
  preloadFiles(subject.change, files.slice(0, subject.mostFiles));
  const problems: Problem[] = [];
  for (const file of files.slice(0, subject.mostFiles)) {
    const broken = await brokenSyntax(subject.change, file);
    const message = "The edit broke this file's syntax, at or near this line. Repair it.";
    if (broken) problems.push({ path: file.path, line: broken.line, message });
  }
  return problems;
}

export async function addedStubs(subject: Parsing): Promise<Problem[]> {
  const { change } = subject;
  const suspects = parseable(subject).filter(
    (file) =>
      isSourcePath(file.path) && change.hunks(file).some((hunk) => hunk.added.some((line) => STUB_WORDS.test(line))),
  );
  const problems: Problem[] = [];
  for (const file of suspects.slice(0, subject.mostFiles)) {
    const { outlineOf } = await import("../syntax/changed-files.ts");
    const marks = addedLines(change, file).filter(({ text }) => STUB_WORDS.test(text));
    const stubs = ((await outlineOf(change, file, "after"))?.symbols ?? []).filter(
      ({ stub, kind, line, endLine }) =>
        stub && kind !== "class" && marks.some(({ number }) => line <= number && number <= endLine + 1),
    );
    const before = stubs.length > 0 ? ((await outlineOf(change, file, "before"))?.symbols ?? []) : [];
    for (const { name, scope, line } of stubs) {
      const wasStub = before.some((old) => old.stub && old.name === name && old.scope.join() === scope.join());
      if (wasStub || isReported(subject, "stub", file.path, line)) continue;
      problems.push({
        path: file.path,
        line,
        message: `\`${name}\` is only a stub. Write its body, or say that it is unfinished.`,
      });
    }
  }
  return problems;
}

export async function unclaimedDeletions(subject: Parsing): Promise<Problem[]> {
  const { change, claims } = subject;
  const sources = parseable(subject).filter(({ oldPath }) => isSourcePath(oldPath));
  const suspects = sources.filter(
    (file) => mayLoseDeclaration(change, file) && !claims.some((each) => coversFile(each, file)),
  );
  if (suspects.length === 0) return [];
  const { structuralDiff } = await import("../syntax/structural-diff.ts");
  const deletedIn = async (files: ChangedFile[]) =>
    (await structuralDiff(change, files.slice(0, subject.mostFiles))).deleted.filter(
      (symbol) =>
        symbol.kind !== "parameter" &&
        suspects.some(({ oldPath }) => oldPath === symbol.path) &&
        !claims.some((each) => covers(each, symbol)),
    );
  const first = await deletedIn(suspects);
  // What seems deleted may have moved to a file that only grew.
  const arrivals = sources.filter(
    (file) =>
      !suspects.includes(file) &&
      first.some(({ name }) => addedLines(change, file).some(({ text }) => mentions(text, name))),
  );
  const deleted = arrivals.length > 0 ? await deletedIn([...suspects, ...arrivals]) : first;
  const names = new Set(deleted.map(({ path, name }) => `${path} ${name}`));
  return deleted
    .filter(({ path, scope }) => !scope.split(".").some((container) => names.has(`${path} ${container}`)))
    .map(({ name, scope, path, line }) => {
      const full = scope ? `${scope}.${name}` : name;
      const message = `\`${full}\` was deleted (it was at line ${line}) and no claim says so. Put it back, or claim "delete ${full}".`;
      return { path, line: null, message };
    });
}

function mayLoseDeclaration(change: Change, file: ChangedFile): boolean {
  const comment = commentStart(file.path);
  const count = (lines: string[]) => lines.filter((line) => isCode(line, comment)).length;
  return change.hunks(file).some(({ added, removed }) => {
    if (count(removed) > count(added)) return true;
    const kept = new Set(added.map(declaredName));
    return removed.some((line) => !kept.has(declaredName(line)) && declaredName(line) !== undefined);
  });
}

function coversFile({ claim, evidence }: ClaimResult, file: ChangedFile): boolean {
  const leaves = claim.kind === "delete" || claim.kind === "move" || claim.kind === "rename";
  if (!leaves || claim.symbol !== "" || file.status === "modified") return false;
  return (
    evidence.some(({ path }) => path === file.oldPath) ||
    `/${file.oldPath}/`.includes(`/${claim.path?.replace(/\/$/, "")}/`)
  );
}

/** A claim accounts for what it names. A function's locals go with any claim about it. */
function covers({ claim }: ClaimResult, { name, scope, kind }: DiffSymbol): boolean {
  if (claim.kind === "add" || claim.symbol === "") return false;
  if (claim.symbol === name) return true;
  const isEdit = claim.kind === "modify" || claim.kind === "signature_change";
  return scope.split(".").includes(claim.symbol) && (!isEdit || kind !== "method");
}
