// Where work was done, when the sentence only describes what it was.

import { isTestPath } from "../change/roles.ts";
import { type Found, mentionAt, mentionsAt, pastAside, pastJoint, wordAt } from "./objects.ts";
import { type Reading, readingOf, tentatively } from "./statement.ts";
import { nameOf, type Tokens } from "./tokens.ts";
import { type Action, isPast } from "./verbs.ts";

/** "A call to `f`" and "a link to `a.md`" leave `f` and `a.md` alone. */
const POINTS_AT_ANYTHING =
  /^(?:call|reference|ref|link|path|access|alias|alternative|shortcut|redirect|fallback|pointer|symlink|equivalent|counterpart|similar)s?$/;
const POINTS_AT_SYMBOL =
  /^(?:import|export|dependenc(?:y|ie)|change|migration|conversion|cast|switch|wrapper|mapping|route|request|output|value|result|data)s?$/;
export const ENDS_DESCRIPTION =
  /^(?:[.,;:!?()—–-]|and|but|or|for|of|about|regarding|concerning|with|without|that|which|when|where|while|if|so|because|since|to|in|from|by|on|as|after|before|using|via|not|no|nothing|introduced|used|defined|found|caused|reported)$/;

/** "Fixed the crash in `parse`", "added a check to `a.py`": whatever was done, that place changed. */
export function changedPlaces(tokens: Tokens, start: number, verb: Action): Reading[] {
  let at = start;
  while (at < start + 8 && at < tokens.length && !isPastDescription(tokens, at, verb)) at++;
  const preposition = wordAt(tokens, at);
  const toward = verb.kind === "add" ? "to" : verb.kind === "delete" ? "from" : "in";
  if (at === start || verb.kind === "move" || !(preposition === toward || /^(?:in|inside)$/.test(preposition)))
    return [];
  const head = preposition === "to" ? wordAt(tokens, at - 1) : "";
  const named = mentionsAt(tokens, at + 1)?.value ?? [];
  // In "two helpers to `a.py`, `f` and `g`" the list of places ends with the file.
  const places = named
    .filter(({ isPath }) => isPath || !named[0]?.isPath)
    .filter(
      ({ isPath, isIndefinite }) =>
        !isIndefinite && !POINTS_AT_ANYTHING.test(head) && (isPath || !POINTS_AT_SYMBOL.test(head)),
    );
  const sense = verb.sense === "outcome" || verb.sense === "fill" ? "outcome" : "place";
  return places.flatMap((place) => readingOf({ kind: "modify", sense }, place));
}

function isPastDescription(tokens: Tokens, at: number, verb: Action): boolean {
  const word = wordAt(tokens, at);
  if (word === "with" && verb.sense === "place") return false;
  // "Error handling in `f`" and "the missing check in `f`" are still descriptions; "a test calling `f` in…" is not.
  if (/(?<!noth)ing$/.test(word))
    return nameOf(tokens[at + 1])?.plainness !== "plain" || wordAt(tokens, at + 1) === "the";
  return ENDS_DESCRIPTION.test(word);
}

const LONGEST_DESCRIPTION = 14;

/** "Added support for tabs to `parse`": after a longer description, the place may belong to one of its parts. */
export function likelyPlaces(tokens: Tokens, start: number, verb: Action): Reading[] {
  const isAboutTests = tokens.slice(start, start + 4).some(({ word }) => /^(?:tests?|specs?|coverage)$/.test(word));
  for (let at = start + 1; at < Math.min(tokens.length, start + LONGEST_DESCRIPTION); at++) {
    const [head, word] = [wordAt(tokens, at - 1), wordAt(tokens, at)];
    if (/^(?:[.;:—–]|but|that|which|when|where|so|because|since|not|no|nothing)$/.test(word)) break;
    if (word === "and" && isPast(wordAt(tokens, at + 1))) break;
    if (/^(?:no|nothing)$/.test(head)) break;
    const isListing = word === "(" && verb.kind === "modify";
    const isPart = word === "of" && verb.kind === "modify";
    if (!isListing && !isPart && !/^(?:in|inside|within|into|to|throughout)$/.test(word)) continue;
    if (word === "to" && (POINTS_AT_ANYTHING.test(head) || POINTS_AT_SYMBOL.test(head) || verb.kind !== "add"))
      continue;
    const places = mentionsAt(tokens, at + 1)?.value.filter(
      ({ text, isIndefinite }) => !isIndefinite && (!isAboutTests || isTestPath(text)),
    );
    if (places) return tentatively(places.flatMap((place) => readingOf({ kind: "modify", sense: "place" }, place)));
  }
  return [];
}

/** In "…in `a.py` and `b.py`" the second file may hold only a use of the thing, so all that is said is that it changed. */
export function furtherFiles(tokens: Tokens, start: number): Found<Reading[]> {
  const value: Reading[] = [];
  for (let end = start; ; ) {
    const at = pastJoint(tokens, pastAside(tokens, end));
    const file = at > pastAside(tokens, end) ? mentionAt(tokens, at) : undefined;
    // Anything but a pause after it would make it the start of another clause.
    const isListed = file && (file.end >= tokens.length || /^(?:[.,;:()—–]|and)$/.test(wordAt(tokens, file.end)));
    if (!file?.value.isPath || !isListed) return { value, end };
    value.push(...readingOf({ kind: "modify", sense: "place" }, file.value));
    end = file.end;
  }
}
