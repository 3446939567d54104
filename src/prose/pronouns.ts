import { isNoun, mentionAt, wordAt } from "./objects.ts";
import type { Token } from "./tokens.ts";
import { type Verb, verbOf } from "./verbs.ts";

/**
 * "`f` was unused, so I removed it", with the sentence's first name put for the pronoun at `at`. It is only a guess.
 * What the sentence itself added is left alone, since "and moved it" or "and deleted it" tells of no second change.
 */
export function withAntecedent(tokens: readonly Token[], at: number, verb: Verb): Token[] | undefined {
  const word = wordAt(tokens, at);
  if (!/^(?:it|that)$/.test(word) || verb.form !== "past" || verb.trust !== "plain") return undefined;
  const earlier = tokens.slice(0, at - 1);
  const first = earlier.findIndex((token, index) => token.isCode && mentionAt(tokens, index));
  const name = earlier[first];
  const isAdded = earlier
    .slice(0, first)
    .some((token) => verbOf(token.word)?.kind === "add" && !/^pull/.test(token.word));
  if (!name || isAdded) return undefined;
  return tokens.toSpliced(at, word === "that" && isNoun(wordAt(tokens, at + 1)) ? 2 : 1, name);
}
