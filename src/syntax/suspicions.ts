import { blank } from "./languages/common.ts";
import type { Language } from "./languages/language.ts";
import { isMinified } from "./source-file.ts";

/** Something in the text that no valid program has, unless strings and comments were misread. */
export interface Suspicion {
  offset: number;
  /** Tells it from others, wherever it has moved to. */
  mark: string;
  /** The grammar would not notice, so it cannot be asked to confirm. */
  unparsed?: boolean;
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const MISTAKES = [
  /^[ \t]*```/,
  /^(?:<{7}|>{7})(?: |$)/,
  // A sentence, an operator with nothing after it, and an operator with nothing before it.
  /^[A-Z][a-z']+(?: [a-z]+,?){3,}[.:]?$/,
  /[ \t](?:[-+*/%=]|&&|\|\||==)[ \t]*;(?<!(?:\busing|\boperator| ->) .*)|[ \t]= =|^[ \t]*const =/,
  // Words that stand in for code that was left out.
  /^[ \t]*(?:\.\.\.|…) ?[a-z]+ [a-z]+[a-z ]*(?:\.\.\.|…)?[ \t]*$/,
  // Lines pasted from a diff.
  /^\+(?:def|class|func|function|fun|fn|pub|export| {2,}|\t).*\n\+/,
  // A string that its line does not close.
  /"/,
].map((pattern) => pattern.source);

let lastMasked: { language: Language; text: string; masked: string } | undefined;

/** Fills comments with spaces and strings with `s`, so that every other character keeps its place. */
export function mask(language: Language, text: string): string {
  if (lastMasked?.language === language && lastMasked.text === text) return lastMasked.masked;
  const masked = (language.oneBuild?.(text) ?? text).replace(language.opaque, (part) =>
    /^(?:\/[/*]|[ \t]*#|=begin)/.test(part) ? blank(part) : "s".repeat(part.length),
  );
  lastMasked = { language, text, masked };
  return masked;
}

function suspicionsIn(language: Language, text: string): Suspicion[] {
  const masked = mask(language, text);
  const { unmatched, outermost } = matchBrackets(masked);
  const matches = (pattern: RegExp | undefined, within: string, unparsed?: boolean) =>
    [...(pattern ? within.matchAll(pattern) : [])].map(({ 0: found, index }) => {
      const offset = unparsed ? index + found.length - 1 : index;
      return { offset, mark: text.slice(index, index + found.length).trim(), unparsed };
    });
  const needsFlat = language.unparsedMistakes && unmatched.length === 0;
  const flat = needsFlat ? emptied(masked, outermost) : masked;
  return [
    ...unmatched.map((offset) => ({ offset, mark: masked[offset] as string })),
    ...unmatchedWords(language, masked),
    ...matches(new RegExp(MISTAKES.join("|"), "gm"), masked),
    ...matches(language.mistakes, flat),
    ...(needsFlat ? matches(language.unparsedMistakes, flat, true) : []),
  ];
}

function matchBrackets(masked: string): { unmatched: number[]; outermost: [number, number][] } {
  const open: number[] = [];
  const unmatched: number[] = [];
  const outermost: [number, number][] = [];
  const brackets = /[()[\]{}]/g;
  while (brackets.test(masked)) {
    const offset = brackets.lastIndex - 1;
    const bracket = masked[offset] as string;
    const opener = open[open.length - 1];
    if (bracket in CLOSERS) open.push(offset);
    else if (opener === undefined) unmatched.push(offset);
    else {
      if (CLOSERS[masked[opener] as string] !== bracket) unmatched.push(opener);
      open.pop();
      if (open.length === 0) outermost.push([opener, offset]);
    }
  }
  return { unmatched: unmatched.concat(open), outermost };
}

/** With what is inside brackets filled in, and continued lines joined, each statement is one line. */
function emptied(masked: string, brackets: [number, number][]): string {
  let flat = "";
  for (const [open, close] of brackets) flat += masked.slice(flat.length, open + 1) + "s".repeat(close - open - 1);
  return (flat + masked.slice(flat.length)).replaceAll("\\\n", "  ");
}

function unmatchedWords({ blockWords }: Language, masked: string): Suspicion[] {
  if (!blockWords) return [];
  const [opened = [], closed = []] = blockWords.map((words) => [...masked.matchAll(words)].map(({ index }) => index));
  const surplus = opened.length - closed.length;
  const offset = (surplus > 0 ? opened : closed).at(-1) ?? 0;
  return surplus === 0 ? [] : [{ offset, mark: `${surplus} blocks` }];
}

/** Those of `after` that `before` did not have. */
export function newSuspicions(language: Language, before: () => string, after: string): Suspicion[] {
  const found = isMinified(after) ? [] : suspicionsIn(language, after);
  if (found.length === 0 || isMinified(before())) return [];
  const old = new Map<string, number>();
  for (const { mark } of suspicionsIn(language, before())) old.set(mark, (old.get(mark) ?? 0) + 1);
  return found.filter(({ mark }) => {
    const left = old.get(mark) ?? 0;
    old.set(mark, left - 1);
    return left <= 0;
  });
}
