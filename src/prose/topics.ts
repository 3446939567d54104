// A name that one clause gives and the next leaves out: "`f` overflowed. I widened the accumulator." None of it is firm.

import { pastAdverbs } from "./adverbs.ts";
import { type Mention, mentionAt, wordAt } from "./objects.ts";
import { afterVerb } from "./predicates.ts";
import { type Reading, readingOf, tentatively } from "./statement.ts";
import type { Token, Tokens } from "./tokens.ts";
import { isPast, SOME_EDIT, verbOf } from "./verbs.ts";

const FAULT = /^(?:bug|problem|issue|failure|cause|crash|leak|error|culprit)$/;
const AUXILIARY = /^(?:was|had|did|would|could)(?:n't)?$/;

/** What the writer did to the topic of this sentence, or else of the one before. */
export function readAboutTopic(previous: Tokens, tokens: Tokens): Reading[] {
  const at = tokens.findIndex((_, index) => isOwnEdit(tokens, index));
  const verb = verbOf(wordAt(tokens, at));
  if (!verb) return [];
  const topic = topicOf(tokens.slice(0, at)) ?? (tokens.slice(0, at).some(isCode) ? undefined : topicOf(previous));
  if (!topic) return [];
  if (wordAt(tokens, at + 1) === "it" && verb.kind !== "modify") {
    const name: Token = { text: topic.text, word: "", isCode: true };
    return verb.kind === "add" ? [] : tentatively(afterVerb(tokens.with(at + 1, name), at + 1, verb));
  }
  // A clause that has a name of its own, or is about tests or pages, tells of other work.
  const isOtherWork = tokens
    .slice(at)
    .some((token) => token.isCode || /^(?:tests?|specs?|docs?|notes?)$/.test(token.word));
  return isOtherWork || /rename|move/.test(verb.kind) ? [] : tentatively(readingOf(SOME_EDIT, topic));
}

const isCode = (token: Token) => token.isCode;

function isOwnEdit(tokens: Tokens, at: number): boolean {
  const verb = verbOf(wordAt(tokens, at));
  if (verb?.form !== "past" || verb.trust === "loose" || /^(?:no|nothing)$/.test(wordAt(tokens, at + 1))) return false;
  const subject = pastAdverbs(tokens, at - 1);
  return (
    /^i(?:'ve)?$/.test(wordAt(tokens, subject)) &&
    (subject === 0 || /^(?:[;:—–]|so)$/.test(wordAt(tokens, subject - 1)))
  );
}

/** The name whose past behaviour the words tell: "`f` ignored short writes", "the bug was in `f`". */
function topicOf(tokens: Tokens): Mention | undefined {
  const subject = mentionAt(tokens, 0);
  if (subject) {
    const verb = wordAt(tokens, subject.end + (/^(?:never|only|always)$/.test(wordAt(tokens, subject.end)) ? 1 : 0));
    return isPast(verb) || AUXILIARY.test(verb) ? subject.value : undefined;
  }
  const fault = tokens.findIndex(({ word }, at) => FAULT.test(word) && wordAt(tokens, at + 1) === "was");
  return fault === -1
    ? undefined
    : mentionAt(tokens, fault + (/^(?:in|that)$/.test(wordAt(tokens, fault + 2)) ? 3 : 2))?.value;
}
