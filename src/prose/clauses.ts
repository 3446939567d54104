// Which verbs of a sentence report the writer's own finished work.

import { isBeyondCode } from "./elsewhere.ts";
import { endsPhrase, isListHead, mentionsAt, wordAt } from "./objects.ts";
import { afterVerb, withObjects } from "./predicates.ts";
import { reword } from "./rewordings.ts";
import { type Reading, tentatively } from "./statement.ts";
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
  /^(?:also|now|just|then|later|only|finally|first|additionally|already|both|all|(?:successful|actual|simp|ful|complete|careful|safe|slight|quick)ly)$/;
const BREAK = /^(?:[:;—–(\]-]|--)$/;
const JOINT = /^(?:,|and|but|&|\+)$/;
const SUBJECT = /^(?:i|we|i've|we've)$/;
const OTHER_PAST = /^(?:\w{2,}ed|ran|read|split|built|kept|set|put|took|went|found|left|gave|rebuilt|reran|re-ran)$/;
/** The rest of the sentence is supposed, reported or planned. */
const SUPPOSES =
  /^(?:if|unless|whether|once|until|when|whenever|suppose|assuming|assume|imagine|thought|think|believe|said|says|say|claimed|wish|maybe|perhaps|example|e\.g\.|i'll|we'll|i'd|let's)$/;
/** The rest of the clause is denied, or is about someone else. */
const DISOWNS =
  /^(?:would|could|should|might|will|not|never|\w+n't|cannot|neither|nor|you|you've|they|someone|he|she|who)$/;

export function readClauses(sentence: Tokens, voice: Voice): Reading[] {
  const { tokens, suggested } = reword(sentence);
  const isPlain = voice.impersonal && !tokens.some(({ word }) => SUPPOSES.test(word) || DISOWNS.test(word));
  return [
    ...readVerbs(tokens, voice),
    ...(isPlain ? tentatively(suggested.flatMap((each) => readVerbs(each, voice))) : []),
  ];
}

function readVerbs(tokens: Tokens, voice: Voice): Reading[] {
  const readings: Reading[] = [];
  /** The form of the writer's last verb, whose subject a later "and" carries on. */
  let own: Verb["form"] | undefined;
  /** A clause with a subject of its own has begun since, and then whether it has a verb that "and" could join. */
  let aside: "open" | "joinable" | undefined;
  let hedge: "supposed" | "disowned" | undefined;
  /** The work was done somewhere other than the code, which holds for the verbs joined to it too. */
  let isElsewhere = false;
  for (let at = 0; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    if (SUPPOSES.test(word)) hedge = "supposed";
    else if (DISOWNS.test(word)) hedge ??= "disowned";
    else if (hedge === "disowned" && SUBJECT.test(word) && /^(?:[,:;—–-]|so|but)$/.test(wordAt(tokens, at - 1)))
      hedge = undefined;
    if (hedge || /^(?:which|that|because|since|so|is|are)$/.test(word)) aside ??= "open";
    if (/^(?:was|were|had|have|has|been)(?:n't)?$/.test(word) || (own === "base" && aside)) aside = "joinable";

    const verb = VERB_FORMS.get(word);
    const form = verb?.form ?? (OTHER_PAST.test(word) ? "past" : undefined);
    if (!form) continue;
    const before = pastAdverbs(tokens, at - 1);
    // "Stripe changed their API: removed `a`".
    if (at === 1 && before === 0 && !SUBJECT.test(wordAt(tokens, 0)) && wordAt(tokens, 2) === "their")
      hedge ??= "disowned";
    const isJoined =
      JOINT.test(wordAt(tokens, before)) &&
      (aside !== "joinable" || (form === "past" && wordAt(tokens, before - 1) === ","));
    if ((!hedge && isOwnWork(tokens, before, form, voice)) || (form === own && isJoined)) {
      [own, aside, hedge] = [form, undefined, undefined];
      isElsewhere = (isElsewhere && isJoined) || isBeyondCode(tokens, at + 1);
      if (verb) readings.push(...placed(active(tokens, at, verb), isElsewhere));
    } else if (form === "past") {
      aside &&= "joinable";
      if (verb && !hedge && voice.impersonal)
        readings.push(...placed(passive(tokens, before, at, verb), isBeyondCode(tokens, at + 1)));
    }
  }
  return readings;
}

/** A file that is named brings the work back to the repository. */
function placed(readings: Reading[], isElsewhere: boolean): Reading[] {
  return readings.flatMap((reading) => tentatively([reading], isElsewhere && !reading.claim.path));
}

function pastAdverbs(tokens: Tokens, start: number): number {
  let at = start;
  while (ADVERB.test(wordAt(tokens, at))) at--;
  return at;
}

/** `before` is the token ahead of the verb and its adverbs. */
function isOwnWork(tokens: Tokens, before: number, form: Verb["form"], voice: Voice): boolean {
  const [earlier, word] = [wordAt(tokens, before - 1), wordAt(tokens, before)];
  const opens = before < 0 || BREAK.test(word);
  if (form === "base") return voice.imperative && opens && word !== "(" && !/^(?:todo|note|next|later)$/.test(earlier);
  if (form === "present") {
    const isThisChange = before <= 1 && /^ this$|^this (?:change|patch|update)$/.test(`${earlier} ${word}`);
    return voice.imperative
      ? before < 0 || isThisChange || /^(?:commit|pr)$/.test(word)
      : voice.impersonal && isThisChange;
  }
  if (SUBJECT.test(word) || (word === "have" && SUBJECT.test(earlier))) return true;
  // "Done, removed…", "In `a.py`, added…", "As requested, renamed…".
  const endsRemark =
    word === "," && before <= 4 && /^(?:also|finally|done|ok|okay|lastly|next|in|as|per)$/.test(wordAt(tokens, 0));
  return voice.impersonal && (opens || endsRemark);
}

function active(tokens: Tokens, at: number, verb: Verb): Reading[] {
  const readings = afterVerb(tokens, wordAt(tokens, at + 1) === "only" ? at + 2 : at + 1, verb);
  if (verb.form !== "past") return readings.map((reading) => ({ ...reading, imperative: true }));
  const last = tokens.findLastIndex(({ word }) => word !== ".");
  // "Only changed `a.py` to…" limits the reason as readily as the files.
  const isQualified = tokens
    .slice(at)
    .some(({ word }) => /^(?:to|for|where|because|in|of|except|besides|apart|plus)$/.test(word));
  // "Touched `a.py` to trigger a rebuild" changes only its date.
  if (isQualified && wordAt(tokens, at) === "touched") return tentatively(readings);
  if (isQualified || ![at - 1, at + 1, last].some((each) => wordAt(tokens, each) === "only")) return readings;
  return readings.map((reading) => ({ ...reading, only: reading.claim.kind === "modify" && !reading.claim.symbol }));
}

/** "`f` has been renamed to `g`". `before` is the last auxiliary. */
function passive(tokens: Tokens, before: number, at: number, verb: Verb): Reading[] {
  const isPerfect = wordAt(tokens, before) === "been";
  const auxiliary = isPerfect ? pastAdverbs(tokens, before - 1) : before;
  if (!(isPerfect ? /^ha(?:s|ve)$/ : /^(?:was|were)$/).test(wordAt(tokens, auxiliary))) return [];
  const next = wordAt(tokens, at + 1);
  const isHistory = next === "by" || (next === "in" && !tokens[at + 2]?.isCode);
  if (verb.sense === "place" || verb.sense === "extract" || isHistory || !endsPhrase(tokens, at + 1)) return [];
  for (let start = Math.max(0, auxiliary - 30); start < auxiliary; start++) {
    const opener = wordAt(tokens, start - 1);
    const opensClause = start === 0 || BREAK.test(opener) || (opener === "and" && wordAt(tokens, start - 2) !== "");
    const subjects = opensClause ? mentionsAt(tokens, start, (_, end) => end === auxiliary) : undefined;
    if (!subjects) continue;
    const readings = withObjects(tokens, { value: subjects.value, end: at + 1 }, verb);
    if (isPerfect) return readings;
    // "Was" tells history as often as it reports work.
    return verb.kind === "modify"
      ? tentatively(readings)
      : readings.map((reading) => ({ ...reading, plainness: "plain" }));
  }
  const listed = next === ":" && isListHead(tokens.slice(0, auxiliary)) ? mentionsAt(tokens, at + 2) : undefined;
  return listed ? withObjects(tokens, listed, verb) : [];
}
