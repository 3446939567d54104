import {
  endsPhrase,
  type Found,
  isNoun,
  type Mention,
  MODIFIER,
  mentionAt,
  pastAside,
  pastJoint,
  wordAt,
} from "./objects.ts";
import { furtherFiles } from "./places.ts";
import { type Reading, readingOf, written } from "./statement.ts";
import type { Tokens } from "./tokens.ts";
import { VERB_FORMS } from "./verbs.ts";

/** The colon stands between the cells of a table. */
const ONWARD = /^(?:to|into|as|->|=>|→|:)$/;

/** "`a` to `b`, and `c` to `d`". */
export function renames(tokens: Tokens, start: number): Reading[] {
  let at = start;
  while (MODIFIER.test(wordAt(tokens, at)) || isNoun(wordAt(tokens, at))) at++;
  at = /^(?:from|:)$/.test(wordAt(tokens, at)) ? at + 1 : start;
  const readings: Reading[] = [];
  for (;;) {
    const old = mentionAt(tokens, at, true);
    const pair = old && renameOf(tokens, old);
    if (!pair) return readings;
    readings.push(...pair.value);
    at = pair.end;
    if (!/^(?:,|and)$/.test(wordAt(tokens, at))) return readings;
    at += wordAt(tokens, at + 1) === "and" ? 2 : 1;
    if (VERB_FORMS.has(wordAt(tokens, at))) return readings;
  }
}

/** "`a` was renamed to `b`, and `c` to `d`", where the first old name is known. */
export function renamesFrom(tokens: Tokens, old: Found<Mention>): Reading[] {
  const first = renameOf(tokens, old);
  if (!first) return [];
  const next = pastJoint(tokens, first.end);
  return [...first.value, ...(next > first.end && tokens[next]?.isCode ? renames(tokens, next) : [])];
}

function renameOf(tokens: Tokens, old: Found<Mention>): Found<Reading[]> | undefined {
  const place = /^(?:in|on|of)$/.test(wordAt(tokens, old.end)) ? mentionAt(tokens, old.end + 1) : undefined;
  const at = pastAside(tokens, place?.end ?? old.end);
  const next = ONWARD.test(wordAt(tokens, at)) ? mentionAt(tokens, at + 1, true) : undefined;
  if (!next || !endsPhrase(tokens, next.end) || next.value.isPath !== old.value.isPath) return undefined;
  const later = wordAt(tokens, next.end) === "in" ? mentionAt(tokens, next.end + 1) : undefined;
  const places = [place, later].flatMap((found) => (found && !old.value.isPath ? written(found.value) : []));
  const plainness =
    next.value.plainness === "marked" && old.value.plainness !== "plain" ? "marked" : old.value.plainness;
  const value = readingOf(
    { kind: "rename", sense: "edit" },
    { ...old.value, plainness },
    { newName: written(next.value), places },
  );
  const more = later?.value.isPath ? furtherFiles(tokens, later.end) : undefined;
  return { value: [...value, ...(more?.value ?? [])], end: more?.end ?? later?.end ?? next.end };
}
