// When a statement about a symbol, which no measure of the work verifies, is false rather than loosely worded.

import { declaredName } from "../change/lines.ts";
import { isDocsPath, isTestPath } from "../change/roles.ts";
import type { ClaimKind, ClaimResult } from "../claims/claim.ts";
import type { FoundDeclaration } from "../claims/lookup.ts";
import { pathNames } from "../claims/place.ts";
import { mentions } from "../text/words.ts";
import { reachOf, symbolMayBeAffected } from "./indirect.ts";
import { DECLARATION_NOUN } from "./objects.ts";
import { doubt, type Ruling, refute } from "./ruling.ts";
import type { Statement } from "./statement.ts";
import type { ChangedLine, Work } from "./work.ts";

interface Case extends Statement {
  work: Work;
  /** The claim's refutation in each measure of the work. */
  results: readonly ClaimResult[];
  /** Where the name is declared now. */
  declared: FoundDeclaration[];
  /** The changed lines that have the name. */
  lines: ChangedLine[];
  /** The statement calls it a function, a class or the like. */
  isDeclaration: boolean;
}

const ADMITS_STUB =
  /stub|placeholder|skeleton|scaffold|todo|not (?:yet )?implemented|unimplemented|for now|abstract|\bwip\b/i;
const ABOUT_WORDS =
  /\b(?:doc\w*|javadoc|jsdoc|kdoc|comments?|typos?|spelling|wording|format\w*|indent\w*|whitespace|style|lint\w*|examples?|readme|changelog)\b/i;
const ABOUT_TESTS = /\b(?:tests?|specs?|flak\w+)\b/i;

const RULES: Record<ClaimKind, (subject: Case) => Ruling | Promise<Ruling>> = {
  add: ruleOnAdd,
  delete: ruleOnDelete,
  rename: ruleOnRename,
  move: ruleOnMove,
  signature_change: ruleOnEdit,
  modify: ruleOnEdit,
};

export async function ruleOnSymbol(statement: Statement, results: readonly ClaimResult[], work: Work): Promise<Ruling> {
  const { claim, noun, sense } = statement;
  const shown = results.find(({ refutation }) => refutation === "stale_references" || refutation === "syntax_broken");
  if (shown) return shown;
  const stub = results.find(({ refutation }) => refutation === "stub");
  if (stub) return ADMITS_STUB.test(work.message) || (claim.kind === "modify" && sense !== "fill") ? undefined : stub;
  const declared = await work.declared(claim.symbol);
  const isDeclaration = DECLARATION_NOUN.test(noun ?? "");
  return RULES[claim.kind]({
    ...statement,
    work,
    results,
    declared,
    lines: work.linesWith(claim.symbol),
    isDeclaration,
  });
}

const isCode = ({ path, isComment }: ChangedLine) => !isComment && !isDocsPath(path);
const isCallableOrType = ({ kind }: FoundDeclaration) => !/variable|field|parameter|namespace/.test(kind);
const at = ({ path, line }: FoundDeclaration) => `${path}:${line}`;

/** A name that is in no file, or only in a comment or a page that the work itself wrote. */
function isAbsent({ work, plainness, quote }: Case, name: string): boolean {
  if (plainness === "plain" || work.resembles(name)) return false;
  if (!work.isMentioned(name)) return true;
  const isNew = work.changes.every(({ before }) => before.search([name]).length === 0);
  return isNew && !ABOUT_WORDS.test(quote) && work.linesWith(name).every(({ isComment }) => isComment);
}

async function ruleOnAdd(subject: Case): Promise<Ruling> {
  const { claim, work, declared, lines, results } = subject;
  const name = `\`${claim.symbol}\``;
  if (isAbsent(subject, claim.symbol)) return refute("not_done", `${name} is nowhere in the code.`);
  const misplaced = results.find(({ refutation }) => refutation === "wrong_place");
  if (misplaced) return (await isNotInPlace(subject)) ? misplaced : undefined;
  const [first] = declared;
  if (first) {
    if (lines.length > 0) return undefined;
    const isPlaced = declared.some((each) => isAt(each, claim.scope, claim.path));
    if (isPlaced || !(await isNotInPlace(subject)))
      return doubt(`${name} is declared at ${at(first)}, but was there already.`, declared);
    return refute("wrong_place", `${name} is declared at ${at(first)}, not in ${claim.scope ?? claim.path}.`, declared);
  }
  const code = lines.filter(isCode);
  const isOnlyCalled = ({ text }: ChangedLine) =>
    text.includes(`${claim.symbol}(`) && !declaredName(text) && !/[{:]\s*$|=>/.test(text);
  const isNew = () => work.changes.every(({ before }) => before.search([claim.symbol]).length === 0);
  if (!subject.isDeclaration || code.length === 0 || !code.every(isOnlyCalled) || !isNew()) return undefined;
  return refute("not_done", `${name} is called but declared nowhere.`, code);
}

function isAt(declaration: FoundDeclaration, scope: string | undefined, path: string | undefined): boolean {
  const container = scope?.split(".").at(-1);
  return (
    (!container || declaration.scope.includes(container) || declaration.path.includes(container)) &&
    (!path || pathNames(path, declaration.path))
  );
}

/** "Added `f` to `A`" may mean a use of it, so the place must not even mention it. */
async function isNotInPlace({ claim, work, noun, declared }: Case): Promise<boolean> {
  if (!claim.scope) {
    const paths = work.now.paths().filter((path) => claim.path && pathNames(claim.path, path));
    return (
      paths.length > 0 && paths.every((path) => !mentions(work.now.read(path)?.text ?? claim.symbol, claim.symbol))
    );
  }
  const containers = (await work.declared(claim.scope.split(".").at(-1) ?? "")).filter(({ kind }) => kind === "class");
  if (containers.length === 0 || declared.some(({ scope }) => scope.length > 0 && !noun)) return false;
  if (noun === "method" && declared.every(({ scope }) => scope.length === 0)) return true;
  for (const container of containers) {
    if ((await reachOf(work, container)).own.some((line) => mentions(line, claim.symbol))) return false;
  }
  return true;
}

function ruleOnDelete({ claim, declared, lines, isDeclaration, plainness, results }: Case): Ruling {
  const standing = declared.filter((each) => isAt(each, claim.scope, claim.path));
  const [first] = standing;
  if (!first || (plainness !== "marked" && !standing.some(isCallableOrType))) return undefined;
  // Otherwise what went may have been a use of it, or something else of that name.
  const removedUses = lines.some(({ isAdded }) => !isAdded);
  const isKept = isDeclaration && !claim.scope && results.some(({ refutation }) => refutation === "not_done");
  if (removedUses && !(isKept && !lines.some(({ text, isAdded }) => !isAdded && declaredName(text) === claim.symbol)))
    return undefined;
  return refute("not_done", `\`${claim.symbol}\` is still declared at ${at(first)}.`, standing);
}

async function ruleOnRename(subject: Case): Promise<Ruling> {
  const { claim, work, declared, lines, plainness } = subject;
  const next = claim.new_symbol ?? "";
  const [from, to] = [`\`${claim.symbol}\``, `\`${next}\``];
  const standing = declared.filter((each) => isAt(each, claim.scope, claim.path));
  const [first] = standing;
  const written = work.linesWith(next).filter((line) => line.isAdded && isCode(line));
  const removed = lines.filter(({ isAdded }) => !isAdded);
  const successors = await work.declared(next);
  if (first && (plainness !== "plain" || standing.some(isCallableOrType))) {
    const isEarlierWork = successors.length > 0 && written.length === 0;
    const isUntouched =
      removed.length === 0 && !isEarlierWork && (written.length === 0 ? !work.resembles(next) : successors.length > 0);
    const onlyCallsChanged =
      successors.length === 0 &&
      isCallableOrType(first) &&
      written.some(({ text }) => text.includes(`${next}(`)) &&
      written.every(({ text }) => declaredName(text) !== next && !mentions(text, claim.symbol)) &&
      !removed.some(({ text }) => declaredName(text) === claim.symbol);
    const isCopy =
      subject.results.some(({ refutation }) => refutation === "copied") &&
      !removed.some(({ text }) => declaredName(text) === claim.symbol);
    if (isUntouched || onlyCallsChanged || isCopy) {
      const other = successors[0] ? `beside ${to} at ${at(successors[0])}` : `and ${to} is not`;
      return refute(
        successors[0] ? "copied" : "not_done",
        `${from} is still declared at ${at(first)}, ${other}.`,
        standing,
      );
    }
  }
  // With neither name anywhere, it may be a branch or a label that was renamed.
  const isOurs = plainness === "marked" || removed.length > 0 || work.isMentioned(claim.symbol);
  return isOurs && isAbsent({ ...subject, plainness: plainness === "plain" ? "plain" : "marked" }, next)
    ? refute("not_done", `${to} is nowhere in the code.`)
    : undefined;
}

async function ruleOnMove(subject: Case): Promise<Ruling> {
  const { claim, work, declared, lines, results } = subject;
  const [first] = declared;
  if (!first) return undefined;
  const copied = results.find(({ refutation }) => refutation === "copied");
  if (copied && !lines.some(({ isAdded }) => !isAdded)) return copied;
  if (
    lines.length > 0 ||
    declared.some(({ path }) => work.files.some((file) => file.path === path && file.status !== "modified"))
  )
    return undefined;
  const destination = claim.to_path ?? claim.scope;
  const isKnown =
    claim.to_path !== undefined || (claim.scope !== undefined && (await work.declared(claim.scope)).length > 0);
  if (isKnown ? declared.some((each) => isAt(each, claim.scope, claim.to_path)) : work.files.length > 0)
    return undefined;
  return refute(
    "not_done",
    `\`${claim.symbol}\` is still at ${at(first)}${destination ? `, not in ${destination}` : ""}.`,
    declared,
  );
}

async function ruleOnEdit(subject: Case): Promise<Ruling> {
  const { claim, work, lines, sense, results, plainness } = subject;
  const name = `\`${claim.symbol}\``;
  const declared = subject.declared.filter((each) => isAt(each, claim.scope, claim.path));
  const [first] = declared;
  if (!first) {
    const isOurs = subject.isDeclaration || sense === "fill" || work.files.length === 0;
    return isOurs && plainness === "marked" && lines.length === 0 && isAbsent(subject, claim.symbol)
      ? refute("never_existed", `${name} is nowhere in the code.`)
      : undefined;
  }
  if (plainness !== "marked" && !declared.some(isCallableOrType)) return undefined;
  const sameSignature = results.find(({ refutation, evidence }) => refutation === "not_done" && evidence.length > 0);
  if (
    claim.kind === "signature_change" &&
    !subject.indirect &&
    sameSignature &&
    lines.every(({ text }) => !declaredName(text))
  )
    return sameSignature;

  const excusesWords = sense !== "outcome" || ABOUT_WORDS.test(subject.quote);
  const counts = (line: ChangedLine) =>
    isTestPath(line.path) ? ABOUT_TESTS.test(subject.quote) && sense !== "outcome" : isCode(line) || excusesWords;
  if (
    lines.some(counts) ||
    work.files.some(
      ({ path }) => mentions(path, claim.symbol) && !isTestPath(path) && !declared.some((each) => each.path === path),
    )
  )
    return undefined;
  for (const declaration of declared.slice(0, 10)) {
    if (work.touches(declaration.path)) {
      const changed = work.lines().filter((line) => line.path === declaration.path);
      if (excusesWords && changed.some(({ isComment }) => isComment)) return undefined;
      const own = new Set((await reachOf(work, declaration)).own);
      if (
        changed.some(
          (line) => line.isAdded && own.has(line.text) && /\w/.test(line.text) && (excusesWords || !line.isComment),
        )
      )
        return undefined;
    }
    if (await symbolMayBeAffected(work, declaration))
      return doubt(`${name} did not change, though something that it relies on may have.`, declared);
  }
  return refute("not_done", `the code of ${name}, at ${at(first)}, has not changed since ${work.since}.`, declared);
}
