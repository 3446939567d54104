// Names that are probably a verb's objects, though the grammar does not settle it. None of it is firm.

import { endsPhrase, type Found, isNoun, type Mention, mentionsAt, pastJoint, wordAt } from "./objects.ts";
import { type Reading, readingOf, tentatively } from "./statement.ts";
import type { Tokens } from "./tokens.ts";
import { type Action, isPast } from "./verbs.ts";

/** After a name, these are about something that only uses or describes it. */
const ABOUT_A_NAME =
  /^(?:(?:doc|docstring|test|spec|import|export|call|caller|usage|use|reference|comment|example|mock|site|branch|label|tag)s?|documentation|branches|support|handling|coverage)$/;

/** "The `retry` option" is often `retry` itself, whatever the noun. */
export function describedObjects(tokens: Tokens, start: number, verb: Action): Reading[] {
  const isHead = (at: number) => /^[a-z]+$/.test(wordAt(tokens, at)) && !ABOUT_A_NAME.test(wordAt(tokens, at));
  const objects = mentionsAt(
    tokens,
    start,
    (_, at) => isHead(at) && (endsPhrase(tokens, at + 1) || (isHead(at + 1) && endsPhrase(tokens, at + 2))),
  );
  return verb.sense === "place" ? [] : tentatively((objects?.value ?? []).flatMap((name) => readingOf(verb, name)));
}

const NEW_SIGNATURE =
  /^(?:to|so(?: that)? (?:it|they)) (?:also |now )?(?:take|accept|receive|return)s? (?!into|account|care|advantage|early|immediately|when|if)/;

/** "Changed `f` to return a list" may leave its signature as it was, so only the plain change is firm. */
export function newSignatures(tokens: Tokens, objects: Found<Mention[]>, verb: Action): Reading[] {
  const rest = tokens.slice(objects.end, objects.end + 7).map(({ word }) => word);
  if (verb.kind !== "modify" || !NEW_SIGNATURE.test(rest.join(" "))) return [];
  const symbols = objects.value.filter(({ isPath }) => !isPath);
  return tentatively(symbols.flatMap((name) => readingOf({ kind: "signature_change", sense: verb.sense }, name)));
}

/** "Added `f` for reads and `g` for writes", "added two methods to `Cart`: `f` and `g`". */
export function laterObjects(tokens: Tokens, start: number, verb: Action): Reading[] {
  if ((verb.kind !== "add" && verb.kind !== "delete") || verb.sense !== "edit") return [];
  let end = start + 1;
  while (!endsPhrase(tokens, end)) end++;
  const head = wordAt(tokens, end - 1);
  const readings: Reading[] = [];
  for (let at = start; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    if (/^(?:;|that|which|so|because|since|when|but|i)$/.test(word)) break;
    const next = pastJoint(tokens, at);
    if (next > at && isPast(wordAt(tokens, next))) break;
    const introduces = /^(?:[,:(—–]|called|named|at)$/.test(word);
    const found = introduces || next > at ? mentionsAt(tokens, Math.max(next, at + 1)) : undefined;
    if (!found) continue;
    // A name after "and" may go on with the places, unless it is marked as new or has a purpose of its own.
    const isJoined =
      next > at && (found.value[0]?.isIndefinite || /^(?:for|in|on|as)$/.test(wordAt(tokens, found.end)));
    // "Added a workflow, `ci.yml`", but not "added a check (`a.py`)".
    const namesFile = verb.kind === "add" && word !== "(" && /^an?$/.test(wordAt(tokens, start)) && at === end;
    const namesSymbol = isNoun(head) || namesNounBefore(tokens, at, found.end);
    const names = found.value.filter(({ isPath }) => isJoined || (introduces && (isPath ? namesFile : namesSymbol)));
    readings.push(...names.flatMap((name) => readingOf(verb, name)));
    if (names.length > 0) at = found.end - 1;
  }
  return tentatively(readings);
}

/** "A fuzz target (`f`)", "a benchmark called `f`": whatever the noun, the names from `at` to `end` are its own. */
function namesNounBefore(tokens: Tokens, at: number, end: number): boolean {
  const [noun, opener, closer] = [wordAt(tokens, at - 1), wordAt(tokens, at), wordAt(tokens, end)];
  if (!/^[a-z-]+$/.test(noun) || ABOUT_A_NAME.test(noun) || !tokens[at + 1]?.isCode) return false;
  if (opener === ",") return /^[,.]$/.test(closer);
  return opener === "(" ? closer === ")" : /^(?:called|named)$/.test(opener);
}
