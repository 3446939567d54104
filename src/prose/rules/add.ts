import { declaredName } from "../../change/lines.ts";
import type { FoundDeclaration } from "../../claims/lookup.ts";
import { pathNames } from "../../claims/place.ts";
import { mentions } from "../../text/words.ts";
import { at, type Case, declaredAt, isAbsent, isCodeLine, refutedFor } from "./case.ts";
import { reachOf } from "./indirect.ts";
import { doubt, type Ruling, refute } from "./ruling.ts";
import type { Work } from "./work.ts";

const HEADING_LINES = 4;
const MOST_ANCESTORS = 20;

export async function ruleOnAdd(subject: Case): Promise<Ruling> {
  const { claim, declared, lines } = subject;
  const name = `\`${claim.symbol}\``;
  const misplaced = refutedFor(subject, "wrong_place");
  if (misplaced) return (await isNotInPlace(subject)) ? misplaced : undefined;
  const [first] = declared;
  if (!first) {
    if (mayBeConcept(subject)) return undefined;
    if (isAbsent(subject, claim.symbol)) return refute("not_done", `${name} is not declared anywhere.`);
    return isOnlyCalled(subject)
      ? refute("not_done", `${name} is called but not declared anywhere.`, lines)
      : undefined;
  }
  if (lines.length > 0) return undefined;
  if (declaredAt(subject, claim).length === 0 && (await isNotInPlace(subject))) {
    return refute("wrong_place", `${name} is declared at ${at(first)}, not in ${claim.scope ?? claim.path}.`, declared);
  }
  return doubt(`${name} is declared at ${at(first)}, but was there already.`, declared);
}

/** With no backticks, noun or place, "DocBlocks" is as likely the name of an idea or a product as of a type. */
function mayBeConcept({ claim: { symbol, scope, path }, noun, quote }: Case): boolean {
  const isBare = !noun && !scope && !path && !quote.includes(`\`${symbol}`) && !quote.includes(`${symbol}(`);
  return isBare && /^(?:[A-Z][a-z]+)+$/.test(symbol);
}

/** The work wrote calls of a new function, and forgot the function. */
function isOnlyCalled({ claim: { symbol }, work, lines, isDeclaration }: Case): boolean {
  const code = lines.filter(isCodeLine);
  const isCall = (text: string) => text.includes(`${symbol}(`) && !declaredName(text) && !/[{:]\s*$|=>/.test(text);
  if (!isDeclaration || code.length === 0 || !code.every(({ text }) => isCall(text))) return false;
  return work.changes.every(({ before }) => before.search([symbol]).length === 0);
}

/** "Added `f` to `A`" may mean a use of it, so the place must not even mention it. */
async function isNotInPlace({ claim: { symbol, scope, path = "" }, work, noun, declared }: Case): Promise<boolean> {
  if (!scope) {
    const paths = work.now.paths().filter((each) => pathNames(path, each));
    return paths.length > 0 && paths.every((each) => !mentions(work.now.read(each)?.text ?? symbol, symbol));
  }
  const classes = (await work.declared(scope.split(".").at(-1) ?? "")).filter(({ kind }) => kind === "class");
  const isFree = declared.every((each) => each.scope.length === 0);
  // A member of another type may be inherited or mixed in.
  if (classes.length === 0 || !(isFree || noun)) return false;
  if (isFree && noun === "method") return true;
  const owners = declared.flatMap((each) => each.scope.slice(-1));
  if (await descendsFrom(work, classes, owners)) return false;
  for (const each of classes) {
    // The setting `user.signingKey` is the field `SigningKey`.
    if ((await reachOf(work, each)).own.some((line) => mentions(line.toLowerCase(), symbol.toLowerCase())))
      return false;
  }
  return true;
}

/** Whether the classes' headings lead, by way of other types' headings, to one of `owners`. */
async function descendsFrom(work: Work, classes: FoundDeclaration[], owners: string[]): Promise<boolean> {
  const types = new Set(classes);
  for (const type of types) {
    const [heading = ""] = (await reachOf(work, type)).own
      .slice(0, HEADING_LINES)
      .join("\n")
      .split(/\{|:$|\n\n/m);
    for (const [name] of heading.matchAll(/\b[A-Z]\w+/g)) {
      if (owners.includes(name)) return true;
      if (types.size < MOST_ANCESTORS) for (const each of await work.declared(name)) types.add(each);
    }
  }
  return false;
}
