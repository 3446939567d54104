import { type Change, type ChangedFile, contentOf, type Hunk } from "../change/change.ts";
import { splitLines } from "../change/hunks.ts";
import { commentStart, declaredName, isCode, type Line, LONGEST_LINE } from "../change/lines.ts";
import { isDocsPath, isSourcePath, isTestPath } from "../change/roles.ts";
import { once } from "../lazy.ts";
import { escapeRegExp, excerpt, mentions, plural } from "../text/words.ts";
import type { Problem } from "./finding.ts";
import { movedLines } from "./moved-lines.ts";
import { isOutrightPlaceholder, wordingOf } from "./placeholder-wording.ts";

/** A diff splits one gap in the code wherever a bracket or a blank line happens to match. */
const SAME_GAP_LINES = 2;
/** Judging a gap can take a pass over the file, so only those that lost the most lines are judged. */
const MOST_GAPS = 50;
const TRAILING_COMMENT = /\s(?:\/\/|#) (.*)$|\/\*(.*?)\*\//;
/** A line of dots, in a language where that is not code. */
const BARE_ELLIPSIS = /^\s*[[(]?(?:\.{3}|…)(?:\s+\S.*|[\])]?\s*)$/;
/** In Flow, that line makes an object type inexact. */
const INEXACT = /^\s*\.{3}\s*(?:\/[/*].*)?$/;
const OPENS_BRANCH = /\b(?:catch|except|rescue|finally)\b|^\W*(?:if|else|elif|elsif|case|default|when|while|for)\b/;

const FILLER = /^\s*(?:(?:pass|\.\.\.)\s*(?:#.*)?)?$/;
const LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff]/i;

interface Gap {
  removed: string[];
  added: Line[];
}

interface Comment extends Line {
  words: string;
  /** It has its line to itself. */
  alone: boolean;
}

/** A new comment that stands where code vanished. */
export function placeholders(change: Change, file: ChangedFile): Problem[] {
  if (file.status === "added" || file.status === "deleted") return [];
  const hunks = change.hunks(file);
  if (!hunks.some((hunk) => hunk.removed.length > 0 && hunk.added.length > 0)) return [];
  const after = once(() => splitLines(contentOf(change, file, "after")?.text ?? ""));
  const start = commentStart(file.path);
  const isFlow = once(
    () => file.path.endsWith(".flow") || after().some((line) => /^\s*(?:\/\/|\/?\*).*@flow\b/.test(line)),
  );
  const isComment = ({ text }: Comment) => !(INEXACT.test(text) && isFlow());
  return gapsOf(hunks)
    .filter(
      (gap) =>
        gap.removed.length > 0 &&
        (linesLost(gap, start).lost > 0 || gap.added.some(({ text }) => /\.{3}|[…。⋯]/.test(text))),
    )
    .map((gap) => ({ ...gap, comments: newComments(gap, file.path, start).filter(isComment) }))
    .filter(({ comments }) => comments.length > 0)
    .sort((a, b) => b.removed.length - b.added.length - (a.removed.length - a.added.length))
    .slice(0, MOST_GAPS)
    .flatMap((gap) => inspect(change, file, gap, after) ?? [])
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

function gapsOf(hunks: readonly Hunk[]): Gap[] {
  const gaps: Gap[] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const { afterLine, added, removed } of hunks) {
    if (afterLine - end > SAME_GAP_LINES) gaps.push({ removed: [], added: [] });
    const gap = gaps.at(-1) as Gap;
    for (const line of removed) gap.removed.push(line);
    for (const [at, text] of added.entries()) gap.added.push({ text, number: afterLine + at });
    end = afterLine + added.length;
  }
  return gaps;
}

function linesLost({ added, removed }: Gap, start: RegExp): { written: number; lost: number } {
  const written = added.filter(
    ({ text }) => isCode(text, start) && !FILLER.test(text) && !BARE_ELLIPSIS.test(text),
  ).length;
  return { written, lost: removed.filter((line) => isCode(line, start)).length - written };
}

function inspect(
  change: Change,
  file: ChangedFile,
  gap: Gap & { comments: Comment[] },
  after: () => string[],
): Problem | undefined {
  const start = commentStart(file.path);

  const { written, lost } = linesLost(gap, start);
  const vanished = gap.removed.filter((line) => isCode(line, start) && !movedLines(change).has(line.trim()));
  if (vanished.length === 0) return undefined;
  const found = (comment: Comment, doubtful = false): Problem => ({
    path: file.path,
    line: comment.number,
    doubtful,
    message:
      `The comment "${excerpt(comment.words, 60)}" stands where ${plural(vanished.length, "line")} vanished. ` +
      "Put the code back; if it was meant to go, remove the comment too.",
  });

  const isProgram = isSourcePath(file.path) || isTestPath(file.path);
  const worded = gap.comments.find(
    ({ words }) => wordingOf(words) === "placeholder" && (isProgram || LETTER.test(words)),
  );
  if (worded && isDocsPath(file.path)) return lost >= 5 ? found(worded) : undefined;
  if (worded)
    return isOutrightPlaceholder(worded.words) || (lost > 0 && (vanished.length > 1 || written === 0))
      ? found(worded)
      : undefined;

  const wordings = gap.comments.map(({ words }) => wordingOf(words));
  const comment = gap.comments.findLast(({ alone, words }) => alone && LETTER.test(words));
  if (
    !isProgram ||
    !comment ||
    wordings.length > 2 ||
    wordings.includes("explanation") ||
    Math.min(lost, vanished.length) < 2
  )
    return undefined;
  const structure = structureOf(after(), comment, { ...gap, removed: vanished }, start);
  const isUnderstood = wordings.includes("other English");
  // Beside new code, a remark that is plainly about something else is only a remark.
  if (structure === "broken") return isUnderstood && written > 0 ? undefined : found(comment);
  if (!structure || written > 0) return undefined;
  if (structure === "emptied") return vanished.length > 2 ? found(comment, isUnderstood) : undefined;
  return vanished.length > 4 && !isUnderstood ? found(comment, true) : undefined;
}

function newComments({ added, removed }: Gap, path: string, start: RegExp): Comment[] {
  const comments: Comment[] = [];
  for (const line of added) {
    if (line.text.length > LONGEST_LINE) continue;
    const alone = start.test(line.text) || (BARE_ELLIPSIS.test(line.text) && !/\.pyi?$/.test(path));
    const words = alone ? line.text.replace(start, "") : TRAILING_COMMENT.exec(line.text)?.slice(1).find(Boolean);
    if (words) comments.push({ ...line, alone, words: words.replace(/\*\/\}?|-->/, "").trim() });
  }
  if (comments.length === 0) return comments;
  // Neither a comment that was there already nor code that was commented out.
  const old = new Set(
    removed.flatMap((line) => [
      line.trim(),
      line
        .replace(start, "")
        .replace(/\*\/\}?|-->/, "")
        .trim(),
    ]),
  );
  return comments.filter(({ words }) => !old.has(words));
}

/**
 * "broken": what is left cannot work, since it uses a declaration that vanished or no longer returns its value.
 * "emptied": a whole body or whole declarations went. "thinned": some statements did.
 * A comment that introduces the code below it, or fills a newly written branch, is none of these.
 */
function structureOf(after: string[], comment: Comment, { added, removed: vanished }: Gap, start: RegExp) {
  const depth = (line: string) => line.search(/\S/);
  const isFiller = (line: string) => start.test(line) || FILLER.test(line);
  const above = after.findLast((line, at) => at < comment.number && !isFiller(line)) ?? "";
  const below = after.findIndex((line, at) => at >= comment.number && !isFiller(line));
  const closes = below === -1 || depth(after[below] ?? "") < depth(comment.text);
  const introducesCode = !closes && after.slice(comment.number, below).every((line) => line.trim() !== "");
  const wholeBody = closes && depth(above) < depth(comment.text);
  const fillsNewBranch = wholeBody && OPENS_BRANCH.test(above) && added.some(({ text }) => text === above);
  if (introducesCode || fillsNewBranch) return undefined;

  const outermost = vanished.filter((line) => depth(line) <= depth(comment.text));
  const declared = outermost.flatMap((line) => declaredName(line) ?? []);
  if (declared.slice(0, 20).some((name) => isLeftDangling(after, name, start))) return "broken";
  if (closes && outermost.some((line) => /^\s*return [^;]/.test(line))) return wholeBody ? "broken" : "emptied";
  return wholeBody || declared.length > 0 ? "emptied" : "thinned";
}

function isLeftDangling(after: string[], name: string, start: RegExp): boolean {
  const uses = after.filter((line) => mentions(line, name) && !start.test(line));
  const call = new RegExp(`(?:(?<![\\w$.])|\\b(?:this|self)\\.)${escapeRegExp(name)}\\(`);
  return uses.length > 0 && uses.every((line) => call.test(line) && declaredName(line) !== name);
}
