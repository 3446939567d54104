// List items and table rows, which leave out the subject and often the verb.

import { endsPhrase, isListHead, isNoun, mentionsAt, pastAside, wordAt } from "./objects.ts";
import { withObjects } from "./predicates.ts";
import { renames } from "./renames.ts";
import { type Reading, readingOf, tentatively } from "./statement.ts";
import { sentencesOf, type Tokens } from "./tokens.ts";
import { SOME_EDIT, VERB_FORMS, type Verb } from "./verbs.ts";

const LABEL_END = /^(?:[:—–(-]|--)$/;
const HEADING_VERBS = new Map(
  Object.entries({ new: "added", renames: "renamed", deletions: "deleted", removals: "deleted" }),
);
const UNCHANGED =
  /^(?:unchanged|untouched|unmodified|no|not|nothing|reviewed|checked|inspected|verified|confirmed|tested|passed|skipped|used|called|needed|failed|related|unaffected|already)$/;

/** The verb of a lead such as "Added three helpers:", "Files changed" or "New files:". */
export function verbOfLead(lead: string): Verb | undefined {
  if (/^\W*(?:old|before|from)(?: name)?\W+:\W+(?:new|after|to) name\b/i.test(lead)) return VERB_FORMS.get("renamed");
  if (/^\W*(?:old|before)\W+:\W+(?:new|after)\b/i.test(lead))
    return { kind: "rename", sense: "edit", form: "past", trust: "loose" };
  if (/ : +moved (?:from|to)\b/i.test(lead)) return VERB_FORMS.get("moved");
  const all = sentencesOf(lead.slice(-200)).at(-1)?.tokens ?? [];
  // What comes after "the following files" gives the reason.
  const pointer = all.findIndex(({ word }) => word === "following" || word === "these");
  const passive = pointer === -1 ? undefined : passiveAfter(all, pointer + 2);
  if (passive && isListHead(all.slice(0, pointer + 2))) return passive;
  const tokens = (pointer === -1 ? all : all.slice(0, pointer + 2)).filter(
    ({ word }) => !/^(?:i|i've|have|also|were|what's|[()])$/.test(word),
  );
  const verbs = tokens.map(({ word }) => VERB_FORMS.get(HEADING_VERBS.get(word) ?? word));
  const at = verbs.findIndex((verb) => verb?.form === "past");
  const verb = verbs[at];
  // Under "Changes:", a name with a remark has probably changed.
  if (!verb && /^\W*(?:(?:key |summary of )?(?:changes|edits)(?: made)?|file\W+changes?)\W*$/i.test(lead))
    return SOME_EDIT;
  if (!verb) return undefined;
  if (isListHead(tokens.toSpliced(at, 1))) return verb;
  if (tokens[at - 1]?.word === "what" && at >= tokens.length - 2) return { ...verb, trust: "loose" };
  // "Added three tests for the edge cases:" may list the tests or the cases.
  const head = tokens.findIndex(({ word }) => isNoun(word) && word.endsWith("s"));
  const isOpen = tokens.at(-1)?.word === ":" && !endsPhrase(tokens, tokens.length - 2);
  return at === 0 && head > 0 && head < 5 && isOpen ? { ...verb, trust: "loose" } : undefined;
}

/** "The following methods were removed from `A`:" may tell history, and its items do not carry the place. */
function passiveAfter(tokens: Tokens, start: number): Verb | undefined {
  const at = wordAt(tokens, start) === "were" ? start + 1 : start + 2;
  const verb = /^(?:were|been)$/.test(wordAt(tokens, at - 1)) ? VERB_FORMS.get(wordAt(tokens, at)) : undefined;
  const isPlaced = /^(?:from|to|in)$/.test(wordAt(tokens, at + 1)) && mentionsAt(tokens, at + 2) !== undefined;
  return verb?.form === "past" && (isPlaced || wordAt(tokens, at + 1) === ":")
    ? { ...verb, trust: "loose" }
    : undefined;
}

export function readItem(tokens: Tokens, leadVerb: Verb | undefined): Reading[] {
  if (leadVerb?.trust === "loose") {
    const own = readItem(tokens, undefined);
    return own.length > 0 ? own : tentatively(readItem(tokens, { ...leadVerb, trust: "plain" }));
  }
  if (leadVerb?.kind === "rename") return renames(tokens, 0);
  if (wordAt(tokens, 0) === "new") {
    const made = mentionsAt(tokens, 0);
    return made ? withObjects(tokens, made, { kind: "add", sense: "edit" }) : [];
  }
  const label = mentionsAt(tokens, 0, leadVerb?.kind === "modify" ? () => true : endsPhrase);
  if (!label) return [];
  // A count of lines may come between a file and its remark: "`a.py` (+3 -1): added `f`".
  const labelEnd = wordAt(tokens, label.end + 1) === "+" ? pastAside(tokens, label.end) : label.end;
  const remark = LABEL_END.test(wordAt(tokens, labelEnd)) ? labelEnd + 1 : undefined;
  const word = remark === undefined ? "" : wordAt(tokens, remark);
  if (UNCHANGED.test(word)) return [];
  const verb = VERB_FORMS.get(word === "new" ? "added" : word);
  const edit = { kind: "modify", sense: "edit" } as const;

  if (remark !== undefined && verb?.form === "past") {
    // With no object of its own, as in "`f`: removed", the verb is about the label.
    const end = isNoun(wordAt(tokens, remark + 1)) && word === "new" ? remark + 2 : remark + 1;
    const isBare = end >= tokens.length || /^(?:[.,;():]|to|into|from|as|with|for)$/.test(wordAt(tokens, end));
    const isAboutLabel =
      isBare &&
      (word !== "new" || end === remark + 1 || /^file$/.test(wordAt(tokens, remark + 1)) === label.value[0]?.isPath);
    if (isAboutLabel && verb.sense !== "place") return withObjects(tokens, { value: label.value, end }, verb);
  }
  if ((word.endsWith("ed") && leadVerb?.kind !== "add") || verb?.form === "past") {
    return label.value
      .flatMap((name) => readingOf(edit, name))
      .map((reading) => ({ ...reading, tentative: !verb || reading.claim.symbol !== "" }));
  }
  if (!leadVerb || leadVerb.sense === "place") return [];
  // Under "Removed", "`a.py`: the old parser" names the place and not what went.
  const isPlace = remark !== undefined && leadVerb.kind !== "modify" && label.value[0]?.isPath;
  const readings = withObjects(tokens, label, leadVerb);
  const isLoose = !endsPhrase(tokens, label.end) || (isPlace && leadVerb.kind !== "add");
  return tentatively(readings, isLoose === true);
}
