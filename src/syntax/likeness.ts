import type { Declaration } from "./declaration.ts";
import { remembered } from "./source-file.ts";
import { isIdle, isStub, isTrivial } from "./stubs.ts";
import { signatureOf, substanceOf, type Token, tokensIn } from "./tokens.ts";

/** At or above this, a claim that one declaration became the other is believed. */
export const RELATED = 0.3;
/** At or above this, it is said without being claimed. */
export const ALIKE = 0.6;

/** Words that unrelated code has in common. */
const EVERYDAY = /^(?:[012]|""|"\$[\d@*]"|nil|null|none|true|false|err|div|span|className)$/i;

interface Fingerprint {
  /** The names and literals in its body, other than its own name and its parameters'. */
  words: Set<string>;
  /** Each run of three tokens, with names blanked, and how often it occurs. */
  shape: Map<string, number>;
  size: number;
}

const fingerprintOf = remembered((declaration: Declaration): Fingerprint => {
  const { parameters, file, name } = declaration;
  const tokens = substanceOf(declaration);
  const own = new Set([
    name,
    ...file.language.self,
    ...tokensIn(file.language, parameters ? [parameters] : []).map(textOf),
  ]);
  const words = new Set(tokens.flatMap(wordsIn).filter((word) => !own.has(word) && !EVERYDAY.test(word)));
  const blanked = ["", "", ...tokens.map(blank).filter((text) => !/^(?:[{}]|return|end block)$/.test(text))];
  const shape = new Map<string, number>();
  for (let at = 2; at < blanked.length; at++) {
    const run = `${blanked[at - 2]} ${blanked[at - 1]} ${blanked[at]}`;
    shape.set(run, (shape.get(run) ?? 0) + 1);
  }
  return { words, shape, size: blanked.length - 2 };
});

/** A string that has names put into it counts as those names. */
function wordsIn({ kind, text }: Token): string[] {
  if (kind !== "literal") return kind === "name" ? [text] : [];
  return text.match(/(?<=\{(?:\w+\.)?|\$)[A-Za-z_]\w*/g) ?? [text];
}

function textOf(token: Token): string {
  return token.text;
}

function blank({ kind, text }: Token): string {
  return kind === "syntax" ? text : kind === "name" ? "name" : /^\d/.test(text) ? "0" : "literal";
}

/** How much of one declaration is in the other, from 0 to 1, whatever they are called. */
export function likeness(before: Declaration, after: Declaration): number {
  if (hasLostItsWork(before, after)) return 0;
  const [a, b] = [fingerprintOf(before), fingerprintOf(after)];
  const sameSignature = signatureOf(before) === signatureOf(after);
  if (a.size === 0 || b.size === 0) {
    if (before.isCallable !== after.isCallable || before.isType !== after.isType) return RELATED / 2;
    return sameSignature && a.size === b.size ? 1 : RELATED;
  }
  let sharedRuns = 0;
  for (const [run, count] of a.shape) sharedRuns += Math.min(count, b.shape.get(run) ?? 0);
  const shape = (2 * sharedRuns) / (a.size + b.size);
  if (a.words.size > 1 && isTrivial(after)) return 0;
  if (a.words.size === 0 || b.words.size === 0) return Math.max(shape, sameSignature ? RELATED : 0);

  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  const words = (shared / a.words.size + shared / b.words.size) / 2;
  const isBareCommand = before.isCallable && a.size > 2 && [...a.shape.keys()].every((run) => /^[a-z0 ]+$/.test(run));
  // The same shape with every word changed is a rename that went all through it, or a changed constant.
  return Math.max(0.75 * words + 0.25 * shape, shape > 0.85 && !isBareCommand ? RELATED : 0);
}

/** It did something, and now it is a stub or empty. */
export function hasLostItsWork(before: Declaration, after: Declaration): boolean {
  const isHollow = (each: Declaration) => isStub(each) || isIdle(each);
  return substanceOf(before).length > 0 && isHollow(after) && !isHollow(before);
}

const LONGEST_REWRITE_TOKENS = 20;

/** A short body may be rewritten beyond recognition, but it still works on the same parameters. */
export function mayBeRewrite(before: Declaration, after: Declaration): boolean {
  const { parameters, file } = after;
  if (!parameters || signatureOf(before) !== signatureOf(after) || isTrivial(after)) return false;
  const [was, is] = [wordsOf(before), wordsOf(after)];
  if (Math.min(was.size, is.size) > 1 && ![...is].some((word) => was.has(word))) return false;
  const names = tokensIn(file.language, [parameters]).filter(
    (token) => token.kind === "name" && !file.language.self.includes(token.text),
  );
  const body = substanceOf(after);
  return body.length <= LONGEST_REWRITE_TOKENS && names.some((name) => body.some((token) => token.text === name.text));
}

/** The words of its body, for finding likely partners without comparing every pair. */
export function wordsOf(declaration: Declaration): ReadonlySet<string> {
  return fingerprintOf(declaration).words;
}

const LONGEST_FORWARDER_WORDS = 12;

/** Whether `after` does little but hand over to `name`, which `before` did not. */
export function forwardsTo(before: Declaration, after: Declaration, name: string): boolean {
  const count = (each: Declaration) => {
    const tokens = each.isType
      ? tokensIn(each.file.language, [...each.bases, ...each.body, ...(each.value ? [each.value] : [])])
      : substanceOf(each);
    return tokens.filter((token) => token.text.replace(/^:/, "") === name).length;
  };
  const [was, is] = [fingerprintOf(before), fingerprintOf(after)];
  // The old body may have held the name too, as a recursive one does.
  const handsOver = count(after) > (is.size < was.size / 3 ? 0 : count(before));
  return handsOver && (is.words.size <= LONGEST_FORWARDER_WORDS || is.words.size < was.words.size / 2);
}
