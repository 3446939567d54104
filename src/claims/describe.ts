import type { Claim } from "./claim.ts";
import { isFileName, isPathName } from "./spelling.ts";

const PLAIN =
  /^(?!(?:and|in|inside|on|of|from|to|into|as|at|signatures?)$)[\w\u00aa-\uffff$#@~./-]*[\w\u00aa-\uffff$/][?!]?$/i;

/** The claim as a phrase, which `parsePhrase` reads back. */
export function describeClaim({ kind, symbol, new_symbol, scope, path, to_path }: Claim): string {
  const verb = kind === "signature_change" ? "change signature of" : kind;
  if (!symbol) return [verb, ...file("", path), ...file("to", to_path)].join(" ");
  const words = [verb, name(symbol)];
  if (kind === "move")
    words.push(...file("from", path), ...container("to", scope), ...file(scope ? "in" : "to", to_path));
  else {
    if (new_symbol) words.push("to", name(new_symbol));
    words.push(...container("in", scope), ...file("in", path), ...file("to", to_path));
  }
  return words.join(" ");
}

function quoted(text: string): string {
  return PLAIN.test(text) ? text : `\`${text}\``;
}

function name(symbol: string): string {
  return isPathName(symbol) || /^(?!operator )\S+ /.test(symbol) ? `symbol ${quoted(symbol)}` : quoted(symbol);
}

function container(preposition: string, scope: string | undefined): string[] {
  if (!scope) return [];
  return [preposition, ...(isFileName(scope) ? ["symbol"] : []), quoted(scope)];
}

function file(preposition: string, path: string | undefined): string[] {
  if (!path) return [];
  return [preposition, isFileName(path) ? "" : "file", quoted(path)].filter(Boolean);
}
