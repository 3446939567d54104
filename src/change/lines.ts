// What a line is, told without a parser. Good enough to choose where to look, and for files with no grammar.

import type { Change, ChangedFile } from "./change.ts";

const HASH_COMMENTS =
  /\.(?:pyi?|pyx|rb|rake|gemspec|(?:ba|z)?sh|bats|pl|r|exs?|php|ya?ml|toml|ini|cfg|conf|tf|cmake|ps1|graphql|feature|properties)$|(?:^|\/)(?:[^./]+|\.[^/]+|CMakeLists\.txt)$/i;
const DASH_COMMENTS = /\.(?:sql|lua|hs|elm)$/i;

/** A line on which code follows the end of a comment is code. */
const SLASHED = /^\s*(?:\/\/+!?|(?:\{?\/\*+|\*+(?=\s|\/|$))(?!.*(?<=\*)\/\s*\w)|<!--)/;
const HASHED = /^\s*(?:#+(?!\[)|\/\/+|\/\*+|\*+(?=\s|\/|$))/;
const DASHED = /^\s*(?:--+|\/\*+)/;

/** Matches the start of a line of that file that is a comment. */
export function commentStart(path: string): RegExp {
  if (HASH_COMMENTS.test(path)) return HASHED;
  return DASH_COMMENTS.test(path) ? DASHED : SLASHED;
}

/** Neither blank, a comment, nor a lone bracket, `end` or `@Override`. */
export function isCode(line: string, comment: RegExp): boolean {
  return /[^\s(){}[\];,]/.test(line) && !comment.test(line) && !/^\s*(?:end|@Override)\s*$/.test(line);
}

export interface Line {
  text: string;
  /** From 1, on the line's own side. */
  number: number;
}

export function addedLines(change: Change, file: ChangedFile): Line[] {
  return change.hunks(file).flatMap((hunk) => hunk.added.map((text, at) => ({ text, number: hunk.afterLine + at })));
}

/** Longer lines are data or minified code, and patterns are not run over them. */
export const LONGEST_LINE = 400;

const DECLARATIONS = [
  /^\s*(?:[a-z]+(?:\([a-z]+\))? )*?(?:def|class|function\*?|func|fn|fun|interface|struct|enum|trait|module|type) (?:\([^()]*\) )?(?:self\.)?([\w$]+)/,
  /^(?:export |pub )?(?:const|let|var|val|static) ([\w$]+)/,
  /^\s*(?!(?:if|else|for|while|switch|catch|return|new|await|throw|with|elif|match|synchronized|try)\b)(?:[\w<>[\],.:*&?]+ )*[*&]?(?:\w+::)*([\w$]+)\([^;"'()]*\)[^;=()]*\{\s*$/,
];

/** The name that a line seems to declare. */
export function declaredName(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const unannotated = line.replace(/@\w+ /g, "");
  for (const pattern of DECLARATIONS) {
    const name = pattern.exec(unannotated)?.[1];
    if (name) return name;
  }
  return undefined;
}
