import { LIMITS } from "../limits.ts";
import { excerpt } from "../text/words.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { readClauses } from "./clauses.ts";
import { readItem, verbOfLead } from "./lists.ts";
import { type Statement, tentatively } from "./statement.ts";
import { type Sentence, sentencesOf, type Token } from "./tokens.ts";
import { readAboutTopic } from "./topics.ts";

/** Git's own messages, and a release's, describe other commits. */
const ABOUT_ANOTHER_COMMIT =
  /^(?:\w+(?:\([^()]*\))?: )?(?:(?:release |version )?v?\d+\.\d+\.\d|revert|reapply|merge (?:branch|pull|remote|tag)|(?:fixup|squash|amend)!)/i;
/** Under "docs:" or "test:", "fix `parse`" is about its page or its test. */
const ABOUT_DOCS_OR_TESTS = /^\[?(?:\w+\()?(?:docs?|tests?|specs?|examples?|changelog|readme)\b[^:\]]{0,40}[:\]]/i;
/** A lead under which nothing is finished work. */
const NOT_DONE =
  /\b(?:plan(?:ned)?|next(?!\.js)|to-?dos?|to do|remaining|follow-?ups?|future|later|suggest\w*|recommend\w*|propos\w*|options?(?=\W*(?:[a-c\d]\b|$))|alternatives?|examples?|not (?:yet|done|changed|included)|out of scope|pending|would|could|should|will|if|want|need to|history|to reproduce|when you|draft|template|reverted|undone|rolled back)\b|'ll\b|n't\b/i;
/** The message describes a commit, a branch or a release rather than the writer's work. */
const OTHERS_WORK =
  /\b(?:(?:last|latest|recent|previous|that|this|the|these|those|your|their) (?:\w+ )?(?:commits?|PRs?|pull requests?|diff)|(?:this|that|your|latest) (?:branch|release|version)|(?:your|staged|uncommitted|upstream) changes|git (?:log|blame|history)|release notes|commit message|PR #?\d+|commit `?[\da-f]{7,40}|(?!here|what)\w+['’]s (?:branch|PR|commits?)|\d+ breaking changes)\b/i;
const OWN_WORK =
  /\b(?:I|[Ww]e)(?:['’]ve| have)? (?:\w+ )?(?:made|did|done|committed|pushed|opened|created|implemented|finished|completed)\b|^(?:done|committed|pushed)\b/i;
/** Work of another time, or work that was taken back. */
const NOT_THIS_WORK =
  /^(?:previously|originally|initially|formerly|yesterday|ago|upstream|temporar(?:y|ily)|scratch|throwaway|reverted|undid|undone|restored|stashed|discarded|accidentally|mistakenly|tried|attempted|hypothetically)$/;
const BACKGROUND = /^(?:previously|originally|formerly|upstream|accidentally|mistakenly|tried|attempted)$/;
const ANOTHER_TIME =
  /\b(?:previous|earlier|last|prior|another|other|separate) (?:session|commit|pr|branch|release|week|month|year|conversation|message|reply|repo|repository|worktree)\b|\bin (?:version |v)\d|\b(?:rolled|changed|put|renamed|moved|added) (?:it |them |that )?back\b/i;
/** An edit that was made to see a test fail does not stay. */
const EXPERIMENT = /\b(?:sanity|mutation)[- ](?:check|test)|\b(?:saw|watched|confirm(?:ed)?) (?:\w+ ){0,4}fail/i;
const SUMMARY = /^\W*(?:summary(?: of changes)?|changes(?: made)?|what changed)\W*$/i;
/** The code is in the message, for the reader to apply. */
const OFFERS_CODE = /\bhere(?: is|['’]s) (?:an? (?:\w+ ){0,2}version|(?:\w+ ){1,3}(?:snippet|sketch|draft))\b/i;

/**
 * The plain statements of finished work in a message. In a `closing` message an imperative is advice to the reader;
 * in a commit message it reports what the commit does.
 */
export function readStatements(text: string, { closing = false } = {}): Statement[] {
  const blocks = blocksOf(text.slice(0, LIMITS.proseCharacters).replace(/^\uFEFF/, ""));
  if (!closing && ABOUT_ANOTHER_COMMIT.test(blocks[0]?.text ?? "")) return [];
  const isIndirect = !closing && ABOUT_DOCS_OR_TESTS.test(blocks[0]?.text ?? "");
  const [isPlan, leadVerb] = [remembering(introducesPlan), remembering(verbOfLead)];
  // A squash lists its commits after `*`, and a later one may have undone an earlier.
  const isSquash = !closing && /\(#\d+\)$/.test(blocks[0]?.text ?? "") && blocks[1]?.bullet === "*";
  const isOffer = closing && text.includes("```") && blocks.some((block) => OFFERS_CODE.test(block.text));
  const statements: Statement[] = [];
  let impersonal = true;
  for (const [index, block] of blocks.entries()) {
    if (block.leads.some(isPlan)) continue;
    const firstOfBlock = statements.length;
    let previous: Token[] = [];
    for (const [place, sentence] of sentencesOf(block.text).entries()) {
      if (statements.length >= LIMITS.proseClaims) break;
      if (closing && OWN_WORK.test(sentence.text)) impersonal = true;
      else if (closing && statements.length === 0 && isAboutOthersWork(sentence)) impersonal = false;
      const imperative = !closing && isCommitLine(block, index, place, sentence);
      // Some agents sum up their work as they would a commit.
      const isSummaryLine =
        closing && impersonal && place === 0 && block.bullet === "-" && SUMMARY.test(block.leads[0] ?? "");
      const isItem = block.bullet !== undefined && place === 0 && impersonal;
      const tokens = assertedPart(sentence);
      const readings =
        tokens.length > 0
          ? [
              ...readClauses(tokens, { imperative, impersonal }),
              ...(isSummaryLine ? tentatively(readClauses(tokens, { imperative: true, impersonal })) : []),
              ...(isItem ? readItem(tokens, leadVerb(block.leads[0] ?? "")) : []),
            ]
          : [];
      if (readings.length === 0) readings.push(...readAboutTopic(previous, tokens));
      previous = tokens;
      for (const reading of readings) {
        const tentative =
          reading.tentative ||
          isOffer ||
          EXPERIMENT.test(sentence.text) ||
          (isSquash && index > 0) ||
          (isIndirect && (reading.claim.symbol !== "" || reading.sense === "outcome"));
        statements.push({ ...reading, tentative, quote: excerpt(sentence.text, 200) });
      }
      for (const statement of takenBack(sentence, statements, firstOfBlock)) statement.tentative = true;
    }
  }
  return distinct(withoutOvertaken(statements.slice(0, LIMITS.proseClaims)));
}

/** "…so I reverted it" and "…then deleted it" do not say what "it" is. */
function takenBack({ text }: Sentence, statements: Statement[], firstOfBlock: number): Statement[] {
  if (/\b(?:reverted|undid|undone|stashed|discarded|rolled (?:\w+ ){0,2}back)\b/i.test(text)) return statements;
  if (
    !/\b(?:(?:removed|deleted) (?:it|them|both|that|the (?:script|file)s?)|(?:cleaned|took) (?:it|them) (?:up|out))\b/i.test(
      text,
    )
  )
    return [];
  return statements.slice(firstOfBlock).filter(({ claim }) => claim.kind === "add");
}

/** Of statements that make the same claim, the firmest is kept. */
function distinct(statements: Statement[]): Statement[] {
  const byClaim = new Map<string, Statement>();
  for (const statement of statements) {
    const key = JSON.stringify(statement.claim);
    const known = byClaim.get(key);
    if (!known || (!statement.tentative && (known.tentative || statement.only))) byClaim.set(key, statement);
  }
  const kept = [...byClaim.values()];
  return kept.filter((guess) => !guess.tentative || !kept.some((other) => saysMore(other, guess)));
}

/** A guess at "`f`" adds nothing to "`f` in `a.py`", nor a guess that it changed to a word on how. */
function saysMore(other: Statement, guess: Statement): boolean {
  const isPlaced = ({ claim }: Statement) => claim.scope !== undefined || claim.path !== undefined;
  if (!guess.claim.symbol || other.claim.symbol !== guess.claim.symbol) return false;
  if (other.claim.kind === guess.claim.kind) return isPlaced(other) && !isPlaced(guess);
  return guess.claim.kind === "modify" && other.quote === guess.quote;
}

function remembering<T>(read: (lead: string) => T): (lead: string) => T {
  const known = new Map<string, T>();
  return (lead) => {
    if (!known.has(lead)) known.set(lead, read(lead));
    return known.get(lead) as T;
  };
}

/** Only a lead's last sentence introduces what follows, and names in it are not words. */
function introducesPlan(lead: string): boolean {
  const last = sentencesOf(lead).at(-1);
  if (!last || /\bwhat I (?:\w+ed|did)\b(?! not)/i.test(last.text)) return false;
  if (/[.!]$/.test(last.text) && !/\b(?:following|follows|below|here(?: is|['’]s))\b/i.test(last.text)) return false;
  return isOfAnotherTime(last) || NOT_DONE.test(last.tokens.map(({ word }) => word).join(" "));
}

function isAboutOthersWork({ text }: Sentence): boolean {
  return OTHERS_WORK.test(text) && !/^\w+ed\b/.test(text);
}

function isOfAnotherTime({ text, tokens }: Sentence): boolean {
  return tokens.some(({ word }) => NOT_THIS_WORK.test(word)) || ANOTHER_TIME.test(text);
}

/** In "fixed `f`, which previously crashed", only the explanation is about another time. */
function assertedPart(sentence: Sentence): Token[] {
  const { text, tokens } = sentence;
  if (text.endsWith("?")) return [];
  if (!isOfAnotherTime(sentence)) return tokens;
  const explanation = tokens.findIndex(({ word }) => /^(?:which|that|because|since|where|so|[(;—])$/.test(word));
  const isTold = (each: Token, at: number) =>
    !NOT_THIS_WORK.test(each.word) || (at > explanation && BACKGROUND.test(each.word));
  return explanation > 0 && !ANOTHER_TIME.test(text) && tokens.every(isTold) ? tokens.slice(0, explanation) : [];
}

function isCommitLine(block: Block, index: number, place: number, sentence: Sentence): boolean {
  if (index === 0) return true;
  return (
    ((block.bullet === "-" || block.bullet === "*") && place === 0) ||
    /^This (?:commit|change|patch|PR)\b/.test(sentence.text)
  );
}

/** "Added `a`… then renamed `a` to `b`": the code as it stands owes nothing to the first. */
function withoutOvertaken(statements: Statement[]): Statement[] {
  const subjectOf = ({ claim }: Statement) => claim.symbol || claim.path;
  const resultOf = ({ claim }: Statement) => claim.new_symbol || claim.symbol || claim.to_path || claim.path;
  return statements.map((statement, at) => {
    const overtaken = statements.slice(at + 1).some((later) => {
      if (statement.claim.kind === "delete")
        return (
          later.claim.kind !== "delete" &&
          !(later.tentative && later.claim.kind === "modify") &&
          resultOf(later) === subjectOf(statement)
        );
      return (
        /delete|rename|move/.test(later.claim.kind) &&
        subjectOf(later) === resultOf(statement) &&
        (later.quote !== statement.quote || /\b(?:then|later|afterwards)\b/.test(later.quote))
      );
    });
    return overtaken ? { ...statement, tentative: true } : statement;
  });
}
