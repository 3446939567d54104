import { declaredName } from "../../change/lines.ts";
import { isTestPath } from "../../change/roles.ts";
import type { FoundDeclaration } from "../../claims/lookup.ts";
import { mentions } from "../../text/words.ts";
import { ABOUT_WORDS, at, type Case, declaredAt, isAbsent, isCallableOrType, isCodeLine, refutedFor } from "./case.ts";
import { hasChangedMember, reachOf, symbolMayBeAffected } from "./indirect.ts";
import { doubt, type Ruling, refute } from "./ruling.ts";

const ABOUT_TESTS = /\b(?:tests?|specs?|flak\w+)\b/i;
const MOST_DECLARATIONS = 10;

/** For a statement that a symbol, or its signature, was changed. */
export async function ruleOnEdit(subject: Case): Promise<Ruling> {
  const { claim, work, lines, sense, plainness } = subject;
  const name = `\`${claim.symbol}\``;
  const declared = declaredAt(subject, claim);
  const [first] = declared;
  if (!first) {
    const isOurs = plainness === "marked" && (subject.isDeclaration || sense === "fill" || work.files.length === 0);
    const isNowhere = isOurs && lines.length + subject.declared.length === 0 && isAbsent(subject, claim.symbol);
    return isNowhere ? refute("never_existed", `${name} is not declared anywhere.`) : undefined;
  }
  // To "fix" a variable or a field is to fix the code that sets or reads it.
  if ((plainness !== "marked" || sense === "outcome") && !declared.some(isCallableOrType)) return undefined;
  if (sense === "outcome" && /^[A-Z\d_]+$/.test(claim.symbol) && declared.every(({ kind }) => kind === "constant"))
    return undefined;
  // "The `Token` helper", where `Token` is no function, is a helper for tokens.
  if (
    /^(?:helper|handler|method|constructor)/.test(subject.noun ?? "") &&
    /^[A-Z]/.test(claim.symbol) &&
    !declared.some(({ kind }) => /function|method/.test(kind))
  )
    return undefined;
  if (claim.kind === "signature_change" && !subject.indirect && !lines.some(({ text }) => declaredName(text))) {
    const unchanged = refutedFor(subject, "not_done");
    if (unchanged?.evidence.length) return unchanged;
  }
  if (changedAround(subject)) return undefined;
  // A fix can come from afar, but "updated `f` in `a.py`" says where the edit is.
  const isPlaced = sense === "edit" && claim.path !== undefined && !declared.some(({ path }) => work.touches(path));
  if (!isPlaced && (await hasChangedMember(work, claim.symbol))) return undefined;
  for (const declaration of declared.slice(0, MOST_DECLARATIONS)) {
    if (await changedInText(subject, declaration)) return undefined;
    if (!isPlaced && (await symbolMayBeAffected(work, declaration, sense))) {
      return doubt(`${name} did not change, though something that it relies on may have.`, declared);
    }
  }
  return refute("not_done", `the code of ${name}, at ${at(first)}, has not changed since ${work.since}.`, declared);
}

/** A comment can update a function, but it cannot fix one. */
function wordsSuffice({ sense, quote }: Case): boolean {
  return sense !== "outcome" || ABOUT_WORDS.test(quote);
}

/** Its uses changed, or the code of a module that goes by its name. */
function changedAround(subject: Case): boolean {
  const { claim, work, lines, quote, sense } = subject;
  const testsSuffice = sense !== "outcome" && ABOUT_TESTS.test(quote);
  if (lines.some((line) => (isTestPath(line.path) ? testsSuffice : isCodeLine(line) || wordsSuffice(subject))))
    return true;
  return work
    .lines()
    .some((line) => isCodeLine(line) && !isTestPath(line.path) && isNamedAfter(line.path, claim.symbol));
}

function isNamedAfter(path: string, symbol: string): boolean {
  return mentions(path, symbol) || path.includes(`_${symbol}.`);
}

async function changedInText(subject: Case, declaration: FoundDeclaration): Promise<boolean> {
  const changed = subject.work.lines().filter(({ path }) => path === declaration.path);
  if (changed.length === 0) return false;
  if (wordsSuffice(subject) && changed.some(({ isComment }) => isComment)) return true;
  // The cure is often beside the symptom, and a type often stands for the whole of its file.
  const isLoose = subject.sense === "outcome" && (subject.imperative || declaration.kind === "class");
  if (isLoose && changed.some(isCodeLine)) return true;
  const own = new Set((await reachOf(subject.work, declaration)).own);
  return changed.some(({ text, isAdded, isComment }) => isAdded && !isComment && own.has(text) && /\w/.test(text));
}
