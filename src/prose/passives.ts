import { BREAK, pastAdverbs } from "./adverbs.ts";
import { endsPhrase, isListHead, type Mention, mentionsAt, pastAside, wordAt } from "./objects.ts";
import { withObjects } from "./predicates.ts";
import { type Reading, tentatively } from "./statement.ts";
import { type Tokens, wordToken } from "./tokens.ts";
import type { Verb } from "./verbs.ts";

const LONGEST_SUBJECT = 30;

/** "`f` has been renamed to `g`", or tersely "`f` renamed to `g`". `before` is the token ahead of the verb's adverbs. */
export function passive(tokens: Tokens, before: number, at: number, verb: Verb): Reading[] {
  const isPerfect = wordAt(tokens, before) === "been";
  const auxiliary = isPerfect ? pastAdverbs(tokens, before - 1) : before;
  const hasAuxiliary = (isPerfect ? /^ha(?:s|ve)$/ : /^(?:was|were)$/).test(wordAt(tokens, auxiliary));
  const next = wordAt(tokens, at + 1);
  if (hasAuxiliary && verb.kind === "rename" && tokens[at + 1]?.isCode)
    return passive(tokens.toSpliced(at + 1, 0, wordToken("to")), before, at, verb);
  const isHistory = next === "by" || (next === "in" && !tokens[at + 2]?.isCode);
  if (verb.sense === "place" || verb.sense === "extract" || isHistory || !endsPhrase(tokens, at + 1)) return [];
  // With no auxiliary, "`f` removed the rows" tells what `f` did.
  if (!hasAuxiliary && (verb.trust !== "plain" || /^(?:the|it|you|that)$/.test(next))) return [];
  if (verb.trust === "loose" && !isPerfect) return [];

  const subjects = subjectsBefore(tokens, hasAuxiliary ? auxiliary : before + 1);
  if (!subjects) {
    const isLead = hasAuxiliary && next === ":" && isListHead(tokens.slice(0, auxiliary));
    const listed = isLead ? mentionsAt(tokens, at + 2) : undefined;
    return listed ? tentatively(withObjects(tokens, listed, verb), verb.trust !== "plain") : [];
  }
  const readings = withObjects(tokens, { value: subjects, end: at + 1 }, verb);
  if (!hasAuxiliary || verb.trust !== "plain") return tentatively(readings);
  if (isPerfect) return readings;
  // "Was" tells history as often as it reports work, and data "was dropped" by the bug.
  return verb.kind === "modify" || wordAt(tokens, at) === "dropped"
    ? tentatively(readings)
    : readings.map((reading) => ({ ...reading, plainness: "plain" }));
}

/** The names that fill a clause from its start up to `end`, or that stand in brackets just before it. */
function subjectsBefore(tokens: Tokens, end: number): Mention[] | undefined {
  for (let start = Math.max(0, end - LONGEST_SUBJECT); start < end; start++) {
    const opener = wordAt(tokens, start - 1);
    const isJoint = /^(?:and|,|so)$/.test(opener) && wordAt(tokens, start - 2) !== "";
    const joinsClauses = opener === "and" && wordAt(tokens, start - 2) === ",";
    if (start > 0 && !BREAK.test(opener) && !isJoint && !joinsClauses) continue;
    const inBrackets = opener === "(" && wordAt(tokens, end - 1) === ")";
    const found = mentionsAt(tokens, start, (_, at) => (inBrackets ? at === end - 1 : pastAside(tokens, at) === end));
    // What comes before a comma may be a source or a date: "according to the changelog, `f` has been removed".
    const isLoose =
      inBrackets ||
      (/^(?:,|so)$/.test(opener) && !/^(?:as requested|per your)$/.test(`${wordAt(tokens, 0)} ${wordAt(tokens, 1)}`));
    if (found) return found.value.map((name) => (isLoose ? { ...name, isLoose } : name));
  }
  return undefined;
}
