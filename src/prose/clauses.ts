// Which verbs of a sentence report the writer's own finished work.

import { endsPhrase, isNoun, MODIFIER, mentionsAt, wordAt } from "./objects.ts";
import { afterVerb, readingOf, renames, withObjects } from "./predicates.ts";
import type { Reading } from "./statement.ts";
import type { Token } from "./tokens.ts";
import { VERB_FORMS, type Verb } from "./verbs.ts";

type Tokens = readonly Token[];

export interface Voice {
  /** "Add `f`" reports work, as in a commit's subject. */
  imperative: boolean;
  /** "Added `f`" is the writer's work, and not part of an account of someone else's. */
  impersonal: boolean;
}

const ADVERB =
  /^(?:also|now|just|then|only|finally|first|additionally|successfully|actually|already|simply|fully|completely|both|all)$/;
const BREAK = /^(?:[:;—–(\]-]|--)$/;
const JOINT = /^(?:,|and|&|\+)$/;
/** From here on, a sentence no longer asserts. */
const HEDGE =
  /^(?:if|unless|whether|once|until|when|whenever|suppose|assuming|assume|imagine|thought|think|believe|said|says|say|claimed|wish|maybe|perhaps|example|e\.g\.|would|could|should|might|will|i'll|we'll|i'd|let's|not|never|\w+n't|cannot|neither|nor|you|you've|they|someone|he|she|who)$/;
const SUBJECT = /^(?:i|we|i've|we've)$/;
const STARTS_AFRESH = /^(?:[,:;—–-]|so|but)$/;

export function readClauses(tokens: Tokens, voice: Voice): Reading[] {
  const readings: Reading[] = [];
  /** The form of the verb whose subject a later "and" carries on. */
  let carried: Verb["form"] | undefined;
  let hedge: string | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    if (HEDGE.test(word)) [hedge, carried] = [word, undefined];
    // "I couldn't reuse it, so I added `f`" asserts again; "if it fails, I added…" does not.
    else if (
      SUBJECT.test(word) &&
      STARTS_AFRESH.test(wordAt(tokens, at - 1)) &&
      /n't$|^(?:not|cannot|you|would|could)$/.test(hedge ?? "")
    )
      hedge = undefined;
    else if (/^(?:which|that|because|since|was|were|is|are)$/.test(word) && wordAt(tokens, at - 1) !== ",")
      carried = undefined;
    if (hedge) continue;

    const gotRid = word === "got" && wordAt(tokens, at + 1) === "rid";
    const verb = VERB_FORMS.get(gotRid ? "removed" : word);
    const form =
      verb?.form ??
      (/^(?:\w{2,}ed|ran|read|split|built|kept|set|put|took|went|found)$/.test(word) ? "past" : undefined);
    if (!form) continue;
    let before = at - 1;
    while (ADVERB.test(wordAt(tokens, before))) before--;
    if (isOwnWork(tokens, before, form, voice) || (form === carried && JOINT.test(wordAt(tokens, before)))) {
      carried = form;
      if (!verb) continue;
      const only = form === "past" && [wordAt(tokens, at - 1), wordAt(tokens, at + 1)].includes("only");
      const said = afterVerb(tokens, at + (gotRid ? 3 : wordAt(tokens, at + 1) === "only" ? 2 : 1), verb);
      readings.push(...(only || saysNothingElse(tokens) ? markOnly(said, tokens) : said));
    } else if (verb && form === "past" && voice.impersonal) readings.push(...passive(tokens, before, at, verb));
  }
  return hedge || !voice.impersonal ? readings : [...readings, ...otherForms(tokens)];
}

/** `before` is the token ahead of the verb and its adverbs. */
function isOwnWork(tokens: Tokens, before: number, form: Verb["form"], voice: Voice): boolean {
  const word = wordAt(tokens, before);
  const opens = before < 0 || BREAK.test(word);
  if (form === "base")
    return voice.imperative && opens && word !== "(" && !/^(?:todo|note|next|later)$/.test(wordAt(tokens, before - 1));
  if (form === "present") {
    const isThisChange = /^this(?: change| patch| update)?$/.test(
      tokens
        .slice(0, before + 1)
        .map((token) => token.word)
        .join(" "),
    );
    return voice.imperative
      ? before < 0 || isThisChange || /^(?:commit|pr)$/.test(word)
      : voice.impersonal && isThisChange;
  }
  if (SUBJECT.test(word) || (word === "have" && SUBJECT.test(wordAt(tokens, before - 1)))) return true;
  return voice.impersonal && (opens || (word === "," && isOpeningRemark(tokens, before)));
}

/** "In `a.py`, added…" and "Also, removed…". */
function isOpeningRemark(tokens: Tokens, comma: number): boolean {
  return comma === 1
    ? /^(?:also|finally|done|ok|okay|lastly)$/.test(wordAt(tokens, 0))
    : comma === 2 && wordAt(tokens, 0) === "in";
}

function saysNothingElse(tokens: Tokens): boolean {
  return tokens.some(
    ({ word }, at) =>
      word === "and" && /^(?:nothing else|no other)$/.test(`${wordAt(tokens, at + 1)} ${wordAt(tokens, at + 2)}`),
  );
}

function markOnly(readings: Reading[], tokens: Tokens): Reading[] {
  // "Only changed `a.py` to…" limits the reason as readily as the files.
  const qualified = tokens.some(({ word }) => /^(?:to|for|where|because|in|of|except|besides|apart|plus)$/.test(word));
  return readings.map((reading) => {
    const { kind, symbol } = reading.claim;
    return kind === "modify" && !symbol && reading.sense === "edit" && !qualified
      ? { ...reading, only: true }
      : reading;
  });
}

function clauseStarts(tokens: Tokens, end: number): number[] {
  const starts = [0];
  for (let at = Math.max(1, end - 30); at < end; at++) {
    const word = wordAt(tokens, at - 1);
    if (BREAK.test(word) || (word === "and" && (wordAt(tokens, at - 2) === "," || tokens[at - 2]?.word)))
      starts.push(at);
  }
  return starts;
}

/** "`f` has been renamed to `g`". `before` is the last auxiliary. */
function passive(tokens: Tokens, before: number, at: number, verb: Verb): Reading[] {
  const isPerfect = wordAt(tokens, before) === "been";
  let auxiliary = isPerfect ? before - 1 : before;
  while (ADVERB.test(wordAt(tokens, auxiliary))) auxiliary--;
  if (!(isPerfect ? /^ha(?:s|ve)$/ : /^(?:was|were)$/).test(wordAt(tokens, auxiliary))) return [];
  if (
    verb.sense === "place" ||
    verb.sense === "extract" ||
    !endsPhrase(tokens, at + 1) ||
    wordAt(tokens, at + 1) === "by"
  )
    return [];
  if (wordAt(tokens, at + 1) === "in" && !tokens[at + 2]?.isCode) return [];
  for (const start of clauseStarts(tokens, auxiliary)) {
    const subjects = mentionsAt(tokens, start, (_, end) => end === auxiliary);
    if (!subjects) continue;
    const readings = withObjects(tokens, { value: subjects.value, end: at + 1 }, verb);
    // "Was" tells history as often as it reports work.
    if (isPerfect) return readings;
    return readings.map((reading) => ({
      ...reading,
      plainness: "plain",
      tentative: reading.tentative || verb.kind === "modify",
    }));
  }
  const listed =
    wordAt(tokens, at + 1) === ":" && isListHead(tokens.slice(0, auxiliary)) ? mentionsAt(tokens, at + 2) : undefined;
  return listed ? withObjects(tokens, listed, verb) : [];
}

/** Words such as "three new helper functions", which say nothing but that names follow. */
export function isListHead(tokens: Tokens): boolean {
  return tokens.every(({ word }) => MODIFIER.test(word) || isNoun(word) || word === ":");
}

function otherForms(tokens: Tokens): Reading[] {
  const text = tokens.map(({ word }) => word || "_").join(" ");
  const onlyFile =
    /^the only files? (?:that )?(?:i |i've |i have |we )?(?:changed|touched|modified|edited|updated) (?:is|was|are|were)(?: :)?/.exec(
      text,
    );
  if (onlyFile) {
    const files = mentionsAt(tokens, onlyFile[0].split(" ").length)?.value ?? [];
    return files
      .flatMap((file) => readingOf({ kind: "modify", sense: "edit" }, file))
      .map((reading) => ({ ...reading, only: true }));
  }
  const announced = /^(?:the )?renam(?:es?|ing)(?: is| are)?(?: done| complete)? :/.exec(text);
  if (announced) return renames(tokens, announced[0].split(" ").length);
  const now = tokens.findIndex(({ word }, at) => word === "is" && wordAt(tokens, at + 1) === "now");
  const isNamed = /^(?:called|named)$/.test(wordAt(tokens, now + 2));
  if (now < 1 || !(isNamed || tokens[now + 2]?.isCode) || !clauseStarts(tokens, now).includes(now - 1)) return [];
  const arrow = { text: "→", word: "→", isCode: false };
  const pair = renames([...tokens.slice(now - 1, now), arrow, ...tokens.slice(now + (isNamed ? 3 : 2))], 0);
  return pair.map((reading) => ({ ...reading, tentative: !isNamed }));
}
