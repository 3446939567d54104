// Work that a sentence shows without a verb of editing: "a new `Cart` class", "`a` → `b`". None of it is firm.

import { PARAMETER_NOUN } from "../claims/vocabulary.ts";
import { isNoun, mentionsAt, wordAt } from "./objects.ts";
import { renames } from "./renames.ts";
import { type Reading, readingOf, tentatively } from "./statement.ts";
import type { Tokens } from "./tokens.ts";
import { verbOf } from "./verbs.ts";

const ARROW = /^(?:->|=>|→)$/;

export function readVerbless(tokens: Tokens): Reading[] {
  return tentatively([...novelties(tokens), ...arrows(tokens)]);
}

function novelties(tokens: Tokens): Reading[] {
  return tokens.flatMap(({ word }, at) => {
    if (word !== "new") return [];
    // "Each call creates a new `Session`" and "returns a new `Map`" are about instances.
    const governor = wordAt(tokens, at - 2);
    const isInstance =
      /^an?$/.test(wordAt(tokens, at - 1)) && /^(?!has|as|is|there's|adds)\w+(?:s|ing)$/.test(governor);
    const names =
      isInstance || verbOf(governor)?.kind === "move"
        ? []
        : (mentionsAt(tokens, at, (_, end) => !PARAMETER_NOUN.test(wordAt(tokens, end)))?.value ?? []);
    const isAnnounced = /^(?:there's|is|has|:|)$/.test(governor) || isNoun(wordAt(tokens, at + 1));
    return names
      .filter(({ noun }) => noun !== undefined || isAnnounced)
      .flatMap((name) => readingOf({ kind: "add", sense: "edit" }, name));
  });
}

/** A chain of arrows is a path through the code, and a pair amid other words is a rename only if they speak of names. */
function arrows(tokens: Tokens): Reading[] {
  const places = tokens.flatMap(({ word }, at) => (ARROW.test(word) && tokens[at - 1]?.isCode ? at : []));
  if (places.some((at) => ARROW.test(wordAt(tokens, at + 2)))) return [];
  const isAboutNames = tokens.some(({ word }) => /^(?:renam\w+|nam(?:es?|ing)|typos?|spelling)$/.test(word));
  return places.flatMap((at) => (isAboutNames || (at === 1 && tokens[2]?.isCode) ? renames(tokens, at - 1) : []));
}
