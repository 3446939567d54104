// The noun phrases of a sentence: "the unused `parse` and `load` helpers".

import { FILE_NOUN, SYMBOL_NOUN } from "../claims/vocabulary.ts";
import { type Name, nameOf, type Token } from "./tokens.ts";

export interface Mention extends Name {
  /** The noun beside it, such as "method". */
  noun?: string;
  /** It may only describe the thing that is meant. */
  isLoose?: boolean;
  /** It came with "a" or "an", so it is something made and not a place that was there. */
  isIndefinite?: boolean;
}

export interface Found<T> {
  value: T;
  /** The index of the next token. */
  end: number;
}

export const MODIFIER =
  /^(?:the|an?|its|their|your|our|this|that|these|both|one|two|three|four|five|six|brand-new|several|following|\d+|new|old|now-unused|leftover|stale|outdated|unused|dead|legacy|deprecated|obsolete|redundant|duplicated?|existing|original|missing|private|public|protected|internal|static|async|abstract|exported|shared|small|simple|tiny|dedicated|separate|reusable|generic|custom|pure|main|entire|whole|unit|regression|utility|convenience|react|top-level|module-level)$/;
const OTHER_NOUN =
  /^(?:hook|prop|handler|test|middleware|decorator|fixture|module|script|callback|utility|model|service|record|attribute|implementation|coroutine|widget|hoc|mixin|dataclass|composable)s?$/;
/** These make even an ordinary word a name, as in "class Parser". */
export const DECLARATION_NOUN = /^(?:(?:function|method|struct|interface|trait|enum)s?|class(?:es)?)$/;
/** What may follow a whole noun phrase. Any other word is its real head, as in "the `parse` docs". */
const BOUNDARY =
  /^(?:[.,;:!()—–-]|--|->|=>|→|and|but|to|into|in|inside|within|from|out|on|at|under|over|with|without|for|as|by|against|there|up|rather|when|before|after|above|below|behind|around|through|next|about|so|that|which|since|because|while|across|throughout|everywhere|too|only|again|instead|accordingly|entirely|completely|altogether|slightly|successfully|here|using|via|per|like|plus|along|alongside|covering|containing|describing|documenting|explaining|the|it|you|i)$/;

const NOT_ADJECTIVE =
  /^(?:of|about|around|near|above|below|behind|between|against|through|before|after|when|where|if|or|an?|\w+ing|\w+[^su]s)$/;

export function wordAt(tokens: readonly Token[], at: number): string {
  return tokens[at]?.word ?? "";
}

export function endsPhrase(tokens: readonly Token[], at: number): boolean {
  // "`a.md` listing every flag", but not "`parse` handling of tabs".
  const isParticiple =
    /\w{2}ing$/.test(wordAt(tokens, at)) && /^(?:the|an?|every|each|all)$/.test(wordAt(tokens, at + 1));
  return at >= tokens.length || BOUNDARY.test(wordAt(tokens, at)) || isParticiple;
}

export function isNoun(word: string): boolean {
  return SYMBOL_NOUN.test(word) || FILE_NOUN.test(word) || OTHER_NOUN.test(word);
}

/** One name with the words around it. An ordinary word counts only if `anyWord`, or as in "class Parser". */
export function mentionAt(tokens: readonly Token[], start: number, anyWord = false): Found<Mention> | undefined {
  let at = start;
  let noun: string | undefined;
  let isLoose = false;
  for (; at < start + 7; at++) {
    const word = wordAt(tokens, at);
    const isLast = anyWord && endsPhrase(tokens, at + 1);
    if (isNoun(word) && !isLast) noun = word;
    // "The variable (`parse`)" may give its place instead of its name.
    else if (noun && /^[(—–]$/.test(word) && tokens[at + 1]?.isCode) isLoose = true;
    else if (
      at > start &&
      !noun &&
      isAdjective(tokens[at]?.text ?? "") &&
      !tokens[at]?.isCode &&
      isNoun(wordAt(tokens, at + 1)) &&
      !anyWord
    )
      continue;
    else if (!MODIFIER.test(word) && !(noun && /^(?:called|named|,|:)$/.test(word))) break;
  }
  const isNamedTest = noun === "test" && /^(?:called|named|,)$/.test(wordAt(tokens, at - 1));
  const listed = at;
  at = pastAdjectives(tokens, start, at);
  // Without a noun to close the frame, "the stray `f`" may be one use of it.
  isLoose ||= at > listed && !isNoun(wordAt(tokens, at + 1)) && !anyWord;
  const name = nameOf(tokens[at]);
  if (!name || endsPhrase(tokens, at)) return undefined;
  let end = at + 1;
  while (end < at + 3 && isNoun(wordAt(tokens, end))) noun = wordAt(tokens, end++);
  // "The `Shape` trait method" is not `Shape`, and "the `parse` tests" are not `parse`.
  if (
    end === at + 3 &&
    /^[A-Z]/.test(name.text) &&
    /^(?:class|trait|struct|enum|interface)$/.test(wordAt(tokens, at + 1))
  )
    return undefined;
  if (/^tests?$/.test(noun ?? "") && !isNamedTest && !/test|spec/i.test(name.text)) return undefined;
  // Nor are "the `a.js` functions" the file.
  if (name.isPath && SYMBOL_NOUN.test(noun ?? "") && !/^(?:component|helper|class)$/.test(noun ?? "")) return undefined;
  const declares = DECLARATION_NOUN.test(noun ?? "");
  if (name.plainness === "plain" && !anyWord && !(declares && /^[A-Z][a-z]/.test(name.text))) return undefined;
  const isMarked = name.plainness === "quoted" && (name.isPath ? FILE_NOUN.test(noun ?? "") : declares);
  const isIndefinite = /^an?$/.test(wordAt(tokens, start));
  return { value: { ...name, noun, isIndefinite, plainness: isMarked ? "marked" : name.plainness, isLoose }, end };
}

/** In "a robust, well-tested `f` helper", the article and the name frame words that are on no list. */
function pastAdjectives(tokens: readonly Token[], start: number, from: number): number {
  if (!/^(?:the|an?)$/.test(wordAt(tokens, start))) return from;
  for (let at = from; at < from + 5; at++) {
    const word = wordAt(tokens, at);
    if (tokens[at]?.isCode)
      return wordAt(tokens, at - 1) !== "," && (isNoun(wordAt(tokens, at + 1)) || at < from + 3) ? at : from;
    if (word !== "," && !isAdjective(word)) break;
  }
  return from;
}

function isAdjective(word: string): boolean {
  return /^[a-z-]+$/.test(word) && !BOUNDARY.test(word) && !NOT_ADJECTIVE.test(word);
}

/** Words such as "three new helper functions", which say nothing but that names follow. */
export function isListHead(tokens: readonly Token[]): boolean {
  return tokens.every(({ word }) => MODIFIER.test(word) || isNoun(word) || word === ":");
}

/** Names joined by commas and "and". `ends` says what may follow the last. */
export function mentionsAt(tokens: readonly Token[], start: number, ends = endsPhrase): Found<Mention[]> | undefined {
  const mentions: Found<Mention>[] = [];
  for (let next = mentionAt(tokens, start); next; ) {
    mentions.push(next);
    const at = pastAside(tokens, next.end);
    const after = pastJoint(tokens, at);
    next = after > at ? mentionAt(tokens, after) : undefined;
  }
  const last = mentions.at(-1);
  if (last && !ends(tokens, last.end)) {
    // In "the `a` and `b` imports" the last word is about them all; in "`a`, and `b` is…" a new clause has begun.
    const startsClause = /^(?:is|are|was|were|has|have|now|no|still|will|can)$/.test(wordAt(tokens, last.end));
    if (ends === endsPhrase && startsClause) mentions.pop();
    else return undefined;
  }
  const final = mentions.at(-1);
  if (!final) return undefined;
  // "The `Cart` methods" are not `Cart`.
  const isPlural = /[^s]s$/.test(wordAt(tokens, final.end - 1)) && !/^(?:alias|tests)$/.test(final.value.noun ?? "");
  if (mentions.length === 1 && isPlural && isNoun(wordAt(tokens, final.end - 1)) && !final.value.isPath)
    return { value: [{ ...final.value, isLoose: true }], end: final.end };
  const shared = [mentions[0]?.value.noun, final.value.noun].find((noun) => noun?.endsWith("s") && noun !== "class");
  return {
    value: mentions.map(({ value }) => ({
      ...value,
      noun: value.noun ?? shared,
      isLoose: value.isLoose || mentions[0]?.value.isLoose,
    })),
    end: final.end,
  };
}

/** Skips what joins the members of a list. */
export function pastJoint(tokens: readonly Token[], start: number): number {
  const at = wordAt(tokens, start) === "," ? start + 1 : start;
  return /^(?:and|plus|[&/])$/.test(wordAt(tokens, at)) ? at + 1 : at;
}

/** Skips a remark in brackets. */
export function pastAside(tokens: readonly Token[], at: number): number {
  if (wordAt(tokens, at) !== "(") return at;
  const length = tokens.slice(at, at + 20).findIndex(({ word }) => word === ")");
  return length === -1 ? at : at + length + 1;
}
