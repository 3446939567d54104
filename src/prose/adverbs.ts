// What may stand between a verb and the start of its clause.

import { wordAt } from "./objects.ts";
import type { Token } from "./tokens.ts";

const ADVERB =
  /^(?:also|now|just|then|later|only|finally|first|additionally|already|both|all|further|therefore|instead|(?!(?:near|most|like|rare|hard|bare|probab|possib|apparent|supposed|recent|usual|typical|automatical)ly)\w{3,}ly)$/;
export const BREAK = /^(?:[:;—–(\]-]|--)$/;

/** Goes backwards. */
export function pastAdverbs(tokens: readonly Token[], start: number): number {
  let at = start;
  while (ADVERB.test(wordAt(tokens, at))) at--;
  return at;
}
