import { declaredName } from "../change/lines.ts";
import { namesPath } from "../claims/draft.ts";
import { readSymbol } from "../claims/spelling.ts";

export interface Token {
  text: string;
  /** In lower case; empty for quoted text and code. */
  word: string;
  /** In backticks, or the text of a link. */
  isCode: boolean;
}

export type Tokens = readonly Token[];

export interface Sentence {
  text: string;
  tokens: Token[];
}

const LONGEST_SENTENCE = 150;
const TOKEN = new RegExp(
  [
    /``[^`]{1,300}``|`([^`]{1,300})`(\(\))?/,
    /\[`?([^[\]`]{1,200})`?\]\(([^()\s]{1,500})\)/,
    /"([^"]{1,300})"|“([^“”]{1,300})”|(?<!\w)'([^']{1,100})'(?!\w)/,
    /https?:\/\/\S+|->|=>|--|e\.g\.|i\.e\./,
    /(?:[.~]{0,2}\/|[.$@#~])?[\w$\u00c0-\u1fff\u3040-\ud7ff](?:[\w$\u00c0-\u1fff\u3040-\ud7ff]|(?:::|\/\.?|[-.\\#'’])(?=[\w$~])|\(\)|:\d|\/(?!\S)){0,300}/,
    /[^\s*]/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let tokens: Token[] = [];
  let start = 0;
  const close = (end: number) => {
    if (tokens.length > 0 && tokens.length <= LONGEST_SENTENCE)
      sentences.push({ text: text.slice(start, end).trim(), tokens });
    [tokens, start] = [[], end];
  };
  for (const match of text.matchAll(TOKEN)) {
    const [whole] = match;
    // Emoji decorate.
    if (!/^(?:[\u2600-\u27bf\ud800-\udfff]|\ufe0f)$/.test(whole)) tokens.push(tokenOf(match));
    if (/^[.!?。]$/.test(whole)) close(match.index + 1);
  }
  close(text.length);
  return sentences;
}

function tokenOf([whole, code, call = "", label, target, ...quotes]: RegExpExecArray): Token {
  if (code) return { text: nameIn(code.trim()) + call, word: "", isCode: true };
  if (label && target) {
    const file = target.replace(/(?::\d+)+$|#L\d.*$/, "");
    const isLocal = !/^\w+:\/\//.test(target) && file.endsWith(`/${label.replace(/(?::\d+)+$/, "")}`);
    return { text: isLocal ? file : label, word: "", isCode: true };
  }
  const quote = quotes.find(Boolean);
  if (quote) return { text: quote, word: "", isCode: false };
  return wordToken(whole);
}

/** Code may be quoted with its keyword or its result, as in `def run(x) -> int`. */
function nameIn(code: string): string {
  const declared = declaredName(code);
  if (declared) return code.includes("(") ? `${declared}()` : declared;
  // `run/2` gives an arity, and is no path.
  return code.replace(/^([\w$.:]+\(.*\))\s*(?::|->) .*/, "$1").replace(/^([A-Za-z][\w.]*[?!]?)\/\d$/, "$1()");
}

export function wordToken(text: string): Token {
  return { text, word: text.toLowerCase().replace("’", "'"), isCode: false };
}

/**
 * How plainly a name is one of the code's.
 * "marked": by its shape (`getUser`, `run()`, `a.py`) or a noun. "quoted": an ordinary word in backticks. "plain": neither.
 */
export type Plainness = "marked" | "quoted" | "plain";

export interface Name {
  text: string;
  isPath: boolean;
  plainness: Plainness;
}

const PRODUCT =
  /^(?:(?:node|next|nuxt|vue|react|express|three|d3|chart|ember|angular|backbone|nest|io)\.js|(?:Java|Type|Coffee)Script|Git(?:Hub|Lab)|(?:mac|i)OS|(?:Postgre|My|No)SQL|GraphQL|OAuth\d?|PyPI|IPv[46]|e\.g\.|i\.e\.)$/i;
const CODE_SHAPE = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_|_[A-Za-z]|\w\(|::|\w#\w|[A-Za-z]{2}\.[A-Za-z_]{2}/;

export function nameOf(token: Token | undefined): Name | undefined {
  if (
    !token ||
    (!token.isCode && PRODUCT.test(token.text)) ||
    /^\w+:\/\/|^[-@\d]\S*$(?<!\.[a-z]{1,4})/.test(token.text)
  )
    return undefined;
  const text = token.text.replace(/(?::\d+(?:[-–]\d+)?)+$|#L\d+$/, "");
  if (namesPath(text)) {
    // `and/or`, `try/catch` and `Style/Lambda` are not paths.
    const isPath =
      !/[\s*{<]/.test(text) && (/\.\w+$|\/$|file$/.test(text) || (token.isCode && !/^[A-Z]\w*\/[A-Z]\w*$/.test(text)));
    return isPath ? { text, isPath, plainness: /\.\w+$|file$|\w\/$/.test(text) ? "marked" : "quoted" } : undefined;
  }
  const name = /\s/.test(text.replace(/\(.*\)$/, "")) ? undefined : readSymbol(text);
  if (!name || name.symbol.includes("-") || /^\d/.test(name.symbol)) return undefined;
  if (!token.isCode && !/^[\w$]/.test(name.symbol)) return undefined;
  return { text, isPath: false, plainness: CODE_SHAPE.test(text) ? "marked" : token.isCode ? "quoted" : "plain" };
}
