// What a verb says about the names that go with it.

import { PARAMETER_NOUN } from "../claims/vocabulary.ts";
import { isBeyondCode } from "./elsewhere.ts";
import { describedObjects, laterObjects, newSignatures } from "./guesses.ts";
import {
  endsPhrase,
  type Found,
  type Mention,
  mentionAt,
  mentionsAt,
  pastAside,
  pastJoint,
  wordAt,
} from "./objects.ts";
import { changedPlaces, ENDS_DESCRIPTION, furtherFiles, likelyPlaces } from "./places.ts";
import { renames, renamesFrom } from "./renames.ts";
import { type Reading, readingOf, tentatively, written } from "./statement.ts";
import { nameOf, type Token, type Tokens } from "./tokens.ts";
import type { Action } from "./verbs.ts";

const QUALIFIER =
  /^(?:async|asynchronous|synchronous|generic|static|const|private|public|protected|final|virtual|suspend)$/;

const ADD: Action = { kind: "add", sense: "edit" };

const isName = (token: Token) => token.isCode || (nameOf(token)?.plainness ?? "plain") !== "plain";

/** Reads what follows an active verb; `start` is the token after it. */
export function afterVerb(tokens: Tokens, start: number, verb: Action): Reading[] {
  const at = /^(?:up|out|back|over|down)$/.test(wordAt(tokens, start)) ? start + 1 : start;
  if (verb.kind === "rename") return renames(tokens, at);
  const signature = signatureChange(tokens, at, verb);
  if (signature) return signature;
  const isMake = /^(?:ma[dk]|g[ai]v)(?:e|es|ing)$/.test(wordAt(tokens, start - 1));
  const objects = verb.sense === "place" ? undefined : mentionsAt(tokens, at, isMake ? isComplement : endsPhrase);
  if (verb.sense === "extract") return extraction(tokens, at, objects);
  // What comes with "a" was not there to be changed: "exposed a `reset` method", "fixed a `TypeError` in `f`".
  if (objects?.value[0]?.isIndefinite && verb.sense === "outcome")
    return objects.value[0].noun ? tentatively(withObjects(tokens, objects, ADD)) : changedPlaces(tokens, at, verb);
  if (objects) {
    const readings = tentatively(withObjects(tokens, objects, verb), isMake);
    // In "pinned `numpy` in `requirements.txt`" the name may be a setting, but the file has changed either way.
    const isSetting = verb.sense === "outcome" && objects.value.every(({ plainness }) => plainness === "quoted");
    const files = isSetting ? likelyPlaces(tokens, at, verb).filter(({ claim }) => !claim.symbol) : [];
    return [...readings, ...files, ...newSignatures(tokens, objects, verb), ...laterObjects(tokens, objects.end, verb)];
  }
  const readings = [...replacement(tokens, start), ...changedPlaces(tokens, at, verb)];
  const further = laterObjects(tokens, at, verb);
  if (readings.length > 0) return [...readings, ...further];
  const described = describedObjects(tokens, at, verb);
  return [...(described.length > 0 ? described : likelyPlaces(tokens, at, verb)), ...further];
}

/** "Replaced `a` with `b`" says at least that there is a `b`. */
function replacement(tokens: Tokens, start: number): Reading[] {
  const old = wordAt(tokens, start - 1) === "replaced" ? mentionAt(tokens, start) : undefined;
  const next = old && wordAt(tokens, old.end) === "with" ? mentionAt(tokens, old.end + 1) : undefined;
  if (!old || !next || !endsPhrase(tokens, next.end)) return [];
  const gone = tentatively(readingOf({ kind: "delete", sense: "edit" }, old.value));
  return [...readingOf(ADD, next.value), ...gone];
}

function isComplement(tokens: Tokens, at: number): boolean {
  return at < tokens.length;
}

/** The objects are known, and the tokens from their end may say where. */
export function withObjects(tokens: Tokens, { value: objects, end }: Found<Mention[]>, verb: Action): Reading[] {
  if (verb.kind === "rename")
    return objects.length === 1 && objects[0] ? renamesFrom(tokens, { value: objects[0], end }) : [];
  const places: Mention[] = [];
  const destinations: Mention[] = [];
  let at = pastAside(tokens, end);
  let isVague = false;
  for (let step = 0; step < 3; step++) {
    if (
      /^out of$|^(?:over|up|down|out) (?:to|into)$|^there from$/.test(`${wordAt(tokens, at)} ${wordAt(tokens, at + 1)}`)
    )
      at++;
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
  const readings = objects.flatMap((object) => {
    // "Added `a.log` to `.gitignore`" edits the second file.
    const list =
      object.isPath && verb.kind !== "move" ? places.find((place) => /\.\w+$|file$/.test(place.text)) : undefined;
    if (list) return readingOf({ kind: "modify", sense: "edit" }, list);
    const readings = readingOf(verb, object, { places: places.map(written), destinations: destinations.map(written) });
    // "Removed `a` from the docs" does not say that `a` is gone.
    return tentatively(readings, (isVague && verb.kind === "delete") || isBeyondCode(tokens, at));
  });
  const last = destinations.at(-1) ?? places.at(-1);
  if (!last || isVague) return readings;
  const files = last.isPath && verb.kind !== "move" ? furtherFiles(tokens, at) : { value: [], end: at };
  return [...readings, ...files.value, ...nextPair(tokens, files.end, verb)];
}

/** "…`f` to `a.py` and `g` to `b.py`" leaves out the second verb. */
function nextPair(tokens: Tokens, end: number, verb: Action): Reading[] {
  const start = pastJoint(tokens, end);
  const objects = start > end ? mentionsAt(tokens, start) : undefined;
  return objects && /^(?:to|into|from)$/.test(wordAt(tokens, objects.end)) ? withObjects(tokens, objects, verb) : [];
}

/** "The signature of `f`", "`f`'s signature", "a `limit` parameter to `f`". */
function signatureChange(tokens: Tokens, start: number, verb: Action): Reading[] | undefined {
  const action: Action = { kind: "signature_change", sense: verb.sense };
  const owner = verb.kind === "modify" ? mentionAt(tokens, start) : undefined;
  if (owner && !PARAMETER_NOUN.test(wordAt(tokens, owner.end))) {
    const at = /^(?:'|as|to)$/.test(wordAt(tokens, owner.end))
      ? owner.end + (wordAt(tokens, owner.end) === "'" ? 2 : 1)
      : owner.end;
    // "Made `f` async".
    if (QUALIFIER.test(tokens[at]?.text ?? "") && endsPhrase(tokens, at + 1) && !owner.value.isPath)
      return tentatively(readingOf(action, owner.value));
    return wordAt(tokens, at) === "signature" && endsPhrase(tokens, at + 1)
      ? readingOf(action, owner.value)
      : undefined;
  }
  for (let at = start; at < start + 6 && !ENDS_DESCRIPTION.test(wordAt(tokens, at)); at++) {
    const word = wordAt(tokens, at);
    const isSignature = /^signatures?$/.test(word);
    const isReturn = word === "type" && wordAt(tokens, at - 1) === "return";
    const isParameter = PARAMETER_NOUN.test(word);
    if (!isParameter && !(verb.kind === "modify" && (isSignature || isReturn))) continue;
    // The parameter's own name may follow, with or without commas.
    const next = tokens.findIndex((token, index) => index > at && token.word !== "," && !isName(token));
    const owners = /^(?:of|for|to|from|on|through)$/.test(wordAt(tokens, next))
      ? mentionsAt(tokens, next + 1)
      : undefined;
    // "Fixed the argument to `f`" is about a call.
    const isLoose = isParameter && verb.kind === "modify" && wordAt(tokens, next) !== "of";
    // In "a second parameter to `f`, `x`" what follows the comma names the parameter.
    const isUnnamed = !tokens.slice(start, next).some(isName);
    const isApposed = isParameter && isUnnamed && wordAt(tokens, mentionAt(tokens, next + 1)?.end ?? next) === ",";
    const isList = tokens.slice(next, owners?.end).some(({ word }) => word === "and");
    return owners?.value
      .slice(0, isApposed && !isList ? 1 : undefined)
      .flatMap((name, place) => tentatively(readingOf(action, name), isLoose || (isApposed && place > 0)))
      .map((reading) => ({ ...reading, indirect: !isSignature }));
  }
  return undefined;
}

function extraction(tokens: Tokens, start: number, objects: Found<Mention[]> | undefined): Reading[] {
  const into = tokens.slice(start, start + 12).findIndex(({ word }) => /^(?:into|[.;]|and)$/.test(word));
  const made = wordAt(tokens, start + into) === "into" ? (mentionsAt(tokens, start + into + 1)?.value ?? []) : [];
  // "Extracted `f`" makes `f`, where "split `f`" does not, and "merged `f` into `g`" makes nothing.
  const isExtraction = tokens
    .slice(Math.max(0, start - 2), start)
    .some(({ word }) => /^(?:extract|factor|out$)/.test(word));
  const isMerger = !isExtraction && objects && made.length === 1 && !made[0]?.isIndefinite;
  const taken = isExtraction && made.every(({ isPath }) => isPath) ? (objects?.value ?? []) : [];
  return [
    ...made.flatMap((name) => readingOf(isMerger ? { kind: "modify", sense: "edit" } : ADD, name)),
    ...tentatively(taken.flatMap((name) => readingOf(ADD, name))),
  ];
}
