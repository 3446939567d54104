// Which verbs of a sentence report the writer's own finished work.

import { BREAK, pastAdverbs } from "./adverbs.ts";
import { isBeyondCode, isInAnotherChange } from "./elsewhere.ts";
import { wordAt } from "./objects.ts";
import { passive } from "./passives.ts";
import { afterVerb } from "./predicates.ts";
import { withAntecedent } from "./pronouns.ts";
import { reword, suggestions } from "./rewordings.ts";
import { type Reading, tentatively } from "./statement.ts";
import type { Tokens } from "./tokens.ts";
import { readVerbless } from "./verbless.ts";
import { isPast, type Verb, verbOf } from "./verbs.ts";

export interface Voice {
  /** "Add `f`" reports work, as in a commit's subject. */
  imperative: boolean;
  /** "Added `f`" is the writer's work, and not part of an account of someone else's. */
  impersonal: boolean;
}

const JOINT = /^(?:,|and|but|&|\+)$/;
const SUBJECT = /^(?:i|we|i've|we've)$/;
/** The rest of the sentence is supposed, reported or planned. */
const SUPPOSES =
  /^(?:if|unless|whether|once|until|when|whenever|suppose|assuming|assume|imagine|thought|think|believe|said|says|say|claimed|wish|maybe|perhaps|example|e\.g\.|i'll|we'll|i'd|let's)$/;
const IMAGINES = /^(?:suppose|assuming|assume|imagine|said|says|say|example|e\.g\.)$/;
/** The rest of the clause is denied, or is about someone else. */
const DISOWNS =
  /^(?:would|could|should|might|will|not|never|\w+n't|cannot|neither|nor|you|you've|they|someone|he|she|who)$/;

export function readClauses(sentence: Tokens, voice: Voice): Reading[] {
  const tokens = reword(sentence);
  const hedge = sentence.findIndex(
    ({ word }, at) => (SUPPOSES.test(word) || DISOWNS.test(word)) && wordAt(sentence, at + 1) !== "now",
  );
  const plain = voice.impersonal ? sentence.slice(0, hedge === -1 ? undefined : hedge) : [];
  const suggested = suggestions(plain).flatMap((each) => readVerbs(each, voice));
  return [...readVerbs(tokens, voice), ...readVerbless(plain), ...tentatively(suggested)];
}

/** How far the words so far keep a verb from being the writer's own. */
type Hedge = "supposed" | "disowned" | undefined;

function hedgeAfter(hedge: Hedge, tokens: Tokens, at: number): Hedge {
  const [earlier, word, next] = [wordAt(tokens, at - 1), wordAt(tokens, at), wordAt(tokens, at + 1)];
  // "I'd missed it" is "I had".
  if (SUPPOSES.test(word) && !(word === "i'd" && isPast(next))) return "supposed";
  // "Stripe changed their API: removed `a`".
  const isOthersAct = at === 2 && word === "their" && isPast(earlier) && !SUBJECT.test(wordAt(tokens, 0));
  if (DISOWNS.test(word) || isOthersAct) return hedge ?? "disowned";
  if (hedge === "disowned" && SUBJECT.test(word) && /^(?:[,:;—–-]|so|but)$/.test(earlier)) return undefined;
  // "It crashed when empty, so I added `f`".
  const concludes = earlier === "," && word === "so" && SUBJECT.test(next);
  return concludes && !tokens.slice(0, at).some((token) => IMAGINES.test(token.word)) ? undefined : hedge;
}

/** The writer's last verb, whose subject a later "and" carries on. */
interface OwnVerb {
  at: number;
  form: Verb["form"];
  verb?: Verb;
  /** The work was done somewhere other than the code, which holds for the verbs joined to it too. */
  isElsewhere: boolean;
}

function readVerbs(tokens: Tokens, voice: Voice): Reading[] {
  const readings: Reading[] = [];
  let own: OwnVerb | undefined;
  /** A clause with a subject of its own has begun since, and then whether it has a verb that "and" could join. */
  let aside: "open" | "joinable" | undefined;
  let hedge: Hedge;
  for (let at = 0; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    hedge = hedgeAfter(hedge, tokens, at);
    if (hedge || /^(?:which|that|because|since|so|is|are)$/.test(word)) aside ??= "open";
    if (/^(?:was|were|had|have|has|been)(?:n't)?$/.test(word) || (own?.form === "base" && aside)) aside = "joinable";

    const verb = verbOf(word);
    const form = verb?.form ?? (isPast(word) ? "past" : undefined);
    if (verb?.form === "gerund" && own && !aside) readings.push(...means(tokens, at, verb, own));
    if (!form || form === "gerund") continue;
    const before = pastAdverbs(tokens, at - 1);
    const isHistory = form === "past" && isInAnotherChange(tokens, at + 1);
    const isJoined =
      JOINT.test(wordAt(tokens, before)) &&
      (aside !== "joinable" || (form === "past" && wordAt(tokens, before - 1) === ","));
    if ((!hedge && isOwnWork(tokens, before, form, voice)) || (form === own?.form && isJoined)) {
      const isElsewhere: boolean = (isJoined && own?.isElsewhere) || isBeyondCode(tokens, at + 1);
      [own, aside, hedge] = [{ at, form, verb, isElsewhere }, undefined, undefined];
      if (verb) readings.push(...tentatively(placed(active(tokens, at, verb), isElsewhere), isHistory));
    } else if (form === "past") {
      aside &&= "joinable";
      if (verb && !hedge && voice.impersonal)
        readings.push(
          ...tentatively(placed(passive(tokens, before, at, verb), isBeyondCode(tokens, at + 1)), isHistory),
        );
    }
  }
  return readings;
}

/** "Fixed it by adding `f` and removing `g`". After "checked it by…", the edits need not have stayed. */
function means(tokens: Tokens, at: number, verb: Verb, own: OwnVerb): Reading[] {
  const between = tokens.slice(own.at, at).map(({ word }) => word);
  const by = between.indexOf("by");
  const follows = by === between.length - 1 || (by !== -1 && JOINT.test(wordAt(tokens, at - 1)));
  if (own.form !== "past" || !own.verb || !follows) return [];
  // In "updated `f` to save space by removing `x`", it may be `f` that does the removing.
  const isFirm = own.verb.sense === "outcome" && !own.isElsewhere && !between.slice(0, by).includes("to");
  return active(tokens, at, { ...verb, form: "past" }).flatMap((reading) =>
    // A file is often deleted to have it made afresh.
    tentatively([reading], !isFirm || (reading.claim.kind === "delete" && !reading.claim.symbol)),
  );
}

/** A file that is named brings the work back to the repository. */
function placed(readings: Reading[], isElsewhere: boolean): Reading[] {
  return readings.flatMap((reading) => tentatively([reading], isElsewhere && !reading.claim.path));
}

/** `before` is the token ahead of the verb and its adverbs. */
function isOwnWork(tokens: Tokens, before: number, form: Verb["form"], voice: Voice): boolean {
  const [earlier, word] = [wordAt(tokens, before - 1), wordAt(tokens, before)];
  const opens = before < 0 || BREAK.test(word) || (word === ")" && /^\d$/.test(earlier));
  if (form === "base") return voice.imperative && opens && word !== "(" && !/^(?:todo|note|next|later)$/.test(earlier);
  if (form === "present") {
    const isThisChange = before <= 1 && /^ this$|^(?:this|my) (?:change|patch|update|fix)$/.test(`${earlier} ${word}`);
    return voice.imperative
      ? before < 0 || isThisChange || /^(?:commit|pr)$/.test(word)
      : voice.impersonal && isThisChange;
  }
  if (SUBJECT.test(word) || (word === "have" && (SUBJECT.test(earlier) || before === 0))) return true;
  // "Done, removed…", "In `a.py`, added…", "As requested, renamed…".
  const endsRemark =
    word === "," &&
    before <= 6 &&
    /^(?:also|finally|done|ok|okay|lastly|next|in|as|per|to|for|while|additionally|separately|sure|yes)$/.test(
      wordAt(tokens, 0),
    );
  return voice.impersonal && (opens || endsRemark);
}

function active(tokens: Tokens, at: number, verb: Verb): Reading[] {
  const start = wordAt(tokens, at + 1) === "only" ? at + 2 : at + 1;
  const resolved = withAntecedent(tokens, start, verb);
  // Before a bare noun, as in "increased latency in `f`", the verb may be an adjective.
  const isAdjectival =
    !SUBJECT.test(wordAt(tokens, at - 1)) && /^(?!(?:the|an?|up)$)[a-z]+$/.test(wordAt(tokens, start));
  const isTrusted = verb.trust === "plain" || (verb.trust === "reported" && verb.form === "past" && !isAdjectival);
  const readings = tentatively(afterVerb(resolved ?? tokens, start, verb), !isTrusted || resolved !== undefined);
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
