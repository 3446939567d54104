// What a verb says about the names that go with it.

import { PARAMETER_NOUN } from "../claims/vocabulary.ts";
import { isBeyondCode } from "./elsewhere.ts";
import { endsPhrase, type Found, type Mention, mentionAt, mentionsAt, pastAside, wordAt } from "./objects.ts";
import { renameOf, renames } from "./renames.ts";
import { type Reading, readingOf, tentatively, written } from "./statement.ts";
import { nameOf, type Token } from "./tokens.ts";
import type { Action } from "./verbs.ts";

type Tokens = readonly Token[];

/** "A call to `f`" and "a link to `a.md`" leave `f` and `a.md` alone. */
const POINTS_AT_ANYTHING =
  /^(?:call|reference|ref|link|path|access|alias|alternative|shortcut|redirect|fallback|pointer|symlink|equivalent|counterpart|similar)s?$/;
const POINTS_AT_SYMBOL =
  /^(?:import|export|dependenc(?:y|ie)|change|migration|conversion|cast|switch|wrapper|mapping|route|request|output|value|result|data)s?$/;
const ENDS_DESCRIPTION =
  /^(?:[.,;:!?()—–-]|and|but|or|for|of|about|regarding|concerning|with|without|that|which|when|where|while|if|so|because|since|to|in|from|by|on|as|after|before|using|via|not|no|nothing|introduced|used|defined|found|caused|reported)$/;

/** Reads what follows an active verb; `start` is the token after it. */
export function afterVerb(tokens: Tokens, start: number, verb: Action): Reading[] {
  const at = /^(?:up|out|back)$/.test(wordAt(tokens, start)) ? start + 1 : start;
  if (verb.kind === "rename") return renames(tokens, at);
  const signature = signatureChange(tokens, at, verb);
  if (signature) return signature;
  const isMake = /^ma[dk]e/.test(wordAt(tokens, start - 1));
  const objects = verb.sense === "place" ? undefined : mentionsAt(tokens, at, isMake ? isComplement : endsPhrase);
  if (verb.sense === "extract") return extraction(tokens, at, objects);
  if (!objects) return [...replacement(tokens, start), ...changedPlaces(tokens, at, verb)];
  const readings = withObjects(tokens, objects, verb);
  return tentatively(readings, isMake);
}

/** "Replaced `a` with `b`" says at least that there is a `b`. */
function replacement(tokens: Tokens, start: number): Reading[] {
  const old = wordAt(tokens, start - 1) === "replaced" ? mentionAt(tokens, start) : undefined;
  const next = old && wordAt(tokens, old.end) === "with" ? mentionAt(tokens, old.end + 1) : undefined;
  return next && endsPhrase(tokens, next.end) ? readingOf({ kind: "add", sense: "edit" }, next.value) : [];
}

function isComplement(tokens: Tokens, at: number): boolean {
  return at < tokens.length;
}

/** The objects are known, and the tokens from their end may say where. */
export function withObjects(tokens: Tokens, { value: objects, end }: Found<Mention[]>, verb: Action): Reading[] {
  if (verb.kind === "rename")
    return objects.length === 1 && objects[0] ? (renameOf(tokens, { value: objects[0], end })?.value ?? []) : [];
  const places: Mention[] = [];
  const destinations: Mention[] = [];
  let at = pastAside(tokens, end);
  let isVague = false;
  for (let step = 0; step < 3; step++) {
    if (/^out of$|^over to$/.test(`${wordAt(tokens, at)} ${wordAt(tokens, at + 1)}`)) at++;
    const preposition = wordAt(tokens, at);
    const onward = /^(?:to|into)$/.test(preposition);
    if (!onward && !/^(?:in|inside|from|of|on)$/.test(preposition)) break;
    // "Updated `a` to `b`" gives a value, and "added `a` from `b`" a source.
    if (
      onward
        ? verb.kind === "modify" || verb.kind === "delete"
        : preposition === "from" && verb.kind !== "delete" && verb.kind !== "move"
    )
      break;
    const place = mentionAt(tokens, at + 1);
    isVague = !place || !endsPhrase(tokens, place.end);
    if (!place || isVague) break;
    (verb.kind === "move" && (onward || destinations.length > 0) ? destinations : places).push(place.value);
    at = place.end;
  }
  return objects.flatMap((object) => {
    // "Added `a.log` to `.gitignore`" edits the second file.
    const list =
      object.isPath && verb.kind !== "move" ? places.find((place) => /\.\w+$|file$/.test(place.text)) : undefined;
    if (list) return readingOf({ kind: "modify", sense: "edit" }, list);
    const readings = readingOf(verb, object, { places: places.map(written), destinations: destinations.map(written) });
    // "Removed `a` from the docs" does not say that `a` is gone.
    return tentatively(readings, (isVague && verb.kind === "delete") || isBeyondCode(tokens, at));
  });
}

/** "The signature of `f`", "`f`'s signature", "a `limit` parameter to `f`". */
function signatureChange(tokens: Tokens, start: number, verb: Action): Reading[] | undefined {
  const action: Action = { kind: "signature_change", sense: verb.sense };
  const owner = verb.kind === "modify" ? mentionAt(tokens, start) : undefined;
  if (owner) {
    const at = wordAt(tokens, owner.end) === "'" ? owner.end + 2 : owner.end;
    return wordAt(tokens, at) === "signature" && endsPhrase(tokens, at + 1)
      ? readingOf(action, owner.value)
      : undefined;
  }
  for (let at = start; at < start + 6 && !ENDS_DESCRIPTION.test(wordAt(tokens, at)); at++) {
    const word = wordAt(tokens, at);
    const isSignature = /^signatures?$/.test(word);
    const isReturn = word === "type" && wordAt(tokens, at - 1) === "return";
    if (verb.kind === "modify" ? !isSignature && !isReturn : !PARAMETER_NOUN.test(word)) continue;
    const next = nameOf(tokens[at + 1])?.plainness === "plain" || endsPhrase(tokens, at + 1) ? at + 1 : at + 2;
    const owners = /^(?:of|for|to|from)$/.test(wordAt(tokens, next)) ? mentionsAt(tokens, next + 1) : undefined;
    return owners?.value
      .flatMap((name) => readingOf(action, name))
      .map((reading) => ({ ...reading, indirect: !isSignature }));
  }
  return undefined;
}

function extraction(tokens: Tokens, start: number, objects: Found<Mention[]> | undefined): Reading[] {
  const action: Action = { kind: "add", sense: "edit" };
  const into = tokens.slice(start, start + 12).findIndex(({ word }) => /^(?:into|[.;]|and)$/.test(word));
  const made = wordAt(tokens, start + into) === "into" ? mentionsAt(tokens, start + into + 1) : undefined;
  if (made) return made.value.flatMap((name) => readingOf(action, name));
  return tentatively((objects?.value ?? []).flatMap((name) => readingOf(action, name)));
}

/** "Fixed the crash in `parse`", "added a check to `a.py`": whatever was done, that place changed. */
function changedPlaces(tokens: Tokens, start: number, verb: Action): Reading[] {
  let at = start;
  while (at < start + 8 && at < tokens.length && !isPastDescription(tokens, at, verb)) at++;
  const preposition = wordAt(tokens, at);
  const toward = verb.kind === "add" ? "to" : verb.kind === "delete" ? "from" : "in";
  if (at === start || verb.kind === "move" || !(preposition === toward || /^(?:in|inside)$/.test(preposition)))
    return [];
  const head = preposition === "to" ? wordAt(tokens, at - 1) : "";
  const places = (mentionsAt(tokens, at + 1)?.value ?? []).filter(
    ({ isPath }) => !POINTS_AT_ANYTHING.test(head) && (isPath || !POINTS_AT_SYMBOL.test(head)),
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
