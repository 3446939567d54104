// Work that leaves no trace in the repository: on a plan, a database, another project's library.

import { endsPhrase, mentionAt, wordAt } from "./objects.ts";
import type { Tokens } from "./tokens.ts";
import { isPast } from "./verbs.ts";

/** Places where a name can be added or changed with no file the wiser. */
const NOT_CODE =
  /^(?:snippet|plan|proposal|draft|to-?dos?|follow-ups|backlog|ticket|wiki|dashboard|secrets?|settings|database|db|postgres|mysql|environment|production|staging|cluster|notion|jira|confluence|sdk)$/;
const RELEASE = /^(?:major|release|version)$/;
const CHANGE_REFERENCE = /^(?:[\w/.-]*#\d+|(?=.*\d)[\da-f]{7,40}|https?:\S+\/(?:pull|commit)\/\S+)$/;
const PREPOSITION = /^(?:to|in|into|on|as|from|against)$/;
const ENDS_CLAUSE = /^(?:[.,;:]|and|but|so|that|which|because|since|for|with)$/;

/** Whether the first place from `start` on, names and numbers aside, is such as "to the project settings" or "in your database". */
export function isBeyondCode(tokens: Tokens, start: number): boolean {
  for (let at = start; at < tokens.length && !ENDS_CLAUSE.test(wordAt(tokens, at)); at++) {
    if (!PREPOSITION.test(wordAt(tokens, at))) continue;
    const named = mentionAt(tokens, at + 1);
    if (named?.value.isPath) return false;
    if ((named && endsPhrase(tokens, named.end)) || /^\d+$/.test(wordAt(tokens, at + 1))) continue;
    let end = at + 2;
    while (!endsPhrase(tokens, end)) end++;
    const head = wordAt(tokens, wordAt(tokens, end - 1) === "list" ? end - 2 : end - 1);
    return NOT_CODE.test(head) || (RELEASE.test(head) && wordAt(tokens, at) === "in");
  }
  return false;
}

/** Whether the clause from `start` on credits the work to a pull request or a commit: "…to `b` in #12". */
export function isInAnotherChange(tokens: Tokens, start: number): boolean {
  for (let at = start; at < tokens.length && !ENDS_CLAUSE.test(wordAt(tokens, at)); at++) {
    // In "the crash reported in #12" the number goes with the crash.
    if (!/^(?:in|by)$/.test(wordAt(tokens, at)) || (at > start && isPast(wordAt(tokens, at - 1)))) continue;
    const next = tokens[/^(?:pr|commit)$/.test(wordAt(tokens, at + 1)) ? at + 2 : at + 1];
    if (CHANGE_REFERENCE.test(next?.text ?? "")) return true;
  }
  return false;
}
