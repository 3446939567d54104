import type { Declaration } from "./declaration.ts";
import type { Language } from "./languages/language.ts";
import { isComment, type SyntaxNode } from "./node.ts";
import { remembered } from "./source-file.ts";

/** A piece of code that formatting leaves alone. Only names and literals are words. */
export interface Token {
  text: string;
  kind: "name" | "literal" | "syntax";
}

const STRING = /string|^(?:char|character|rune)_literal$|heredoc_body|nowdoc_body/;
const STRING_TEXT = /content|fragment|escape_sequence/;
const QUOTE = /^(["'])(.*)\1$/s;
const DECORATORS = /^(?:decorator|(?:marker_)?annotation|attribute_(?:list|item|specifier|declaration))$/;

/** The code in the nodes, less comments, layout and whatever a formatter may add or drop. */
export function tokensIn(
  language: Language,
  roots: readonly SyntaxNode[],
  skip?: (node: SyntaxNode) => boolean,
): Token[] {
  const tokens: Token[] = [];
  const pending: (SyntaxNode | Token)[] = roots.toReversed();
  const add = (token: Token) => {
    if (token.kind === "syntax" && /^[)\]}>]$/.test(token.text) && tokens.at(-1)?.text === ",") tokens.pop();
    if (token.text !== "" && !(token.kind === "syntax" && token.text === ";")) tokens.push(token);
  };
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ("kind" in node) add(node);
    else if (isComment(node.type) || node.type === "line_continuation" || isDocstring(language, node) || skip?.(node))
      continue;
    else if (isPlainString(node)) add({ text: node.text.replace(QUOTE, unescapeQuotes), kind: "literal" });
    else if (node.children.length === 0) for (const token of leafTokens(language, node)) add(token);
    else {
      if (language.significant?.includes(node.type)) {
        pending.push({ text: `end ${node.type}`, kind: "syntax" });
      }
      for (const child of withoutSpareMarks(node).toReversed()) pending.push(child);
    }
  }
  return tokens;
}

function unescapeQuotes(_: string, __: string, text: string): string {
  return `"${text.replace(/\\(["'])/g, "$1")}"`;
}

function isPlainString(node: SyntaxNode): boolean {
  return (
    node.raw.isNamed &&
    STRING.test(node.type) &&
    !/concatenated|chained|string_array/.test(node.type) &&
    !STRING_TEXT.test(node.type)
  );
}

function isDocstring(language: Language, node: SyntaxNode): boolean {
  return (
    language.docstrings === true &&
    node.type === "expression_statement" &&
    node.named.length === 1 &&
    node.named[0]?.type === "string"
  );
}

/** Formatters wrap a long value in brackets, and an arrow function's only parameter; and choose a type's separators. */
function withoutSpareMarks(node: SyntaxNode): readonly SyntaxNode[] {
  if (/^(?:object_type|interface_body|where_clause)$/.test(node.type))
    return node.children.filter((child) => child.type !== ",");
  if (node.type === "union_type" && node.children[0]?.type === "|") return node.children.slice(1);
  const outer = node.parent?.type ?? "";
  const isSpare =
    node.type === "parenthesized_expression"
      ? /statement|assignment|declarator|argument|arrow_function|^pair$|jsx_expression/.test(outer)
      : node.type === "import_from_statement" || (outer === "arrow_function" && node.type === "formal_parameters");
  if (!isSpare) return node.children;
  const inner = node.children.filter((child) => child.type !== "(" && child.type !== ")" && !isComment(child.type));
  return inner.at(-1)?.type === "," ? inner.slice(0, -1) : inner;
}

function leafTokens(language: Language, node: SyntaxNode): Token[] {
  const { type, text } = node;
  if (type === "jsx_text") return [{ text: text.trim().replace(/\s+/g, " "), kind: "literal" }];
  if (type === "preproc_arg") {
    const pieces =
      text.replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*.*?\*\/|\\\n/g, "$1 ").match(/"(?:[^"\\]|\\.)*"|\w+|\S/g) ?? [];
    return pieces.map((piece) => ({
      text: piece,
      kind: /^[a-z_]/i.test(piece) ? "name" : /^["\d]/.test(piece) ? "literal" : "syntax",
    }));
  }
  if (language.names.test(type)) return [{ text, kind: "name" }];
  return [
    {
      text: text.trim(),
      kind: node.raw.isNamed && !/this|self|modifier|type|statement/.test(type) ? "literal" : "syntax",
    },
  ];
}

export function spell(tokens: readonly Token[]): string {
  return tokens.map((token) => token.text).join(" ");
}

/** All the code of a declaration. */
export const codeOf = remembered((declaration: Declaration) => {
  const { parts, file } = declaration;
  const attributes: SyntaxNode[] = [];
  for (
    let node = parts[0]?.previous;
    node && (DECORATORS.test(node.type) || isComment(node.type));
    node = node.previous
  ) {
    attributes.unshift(node);
  }
  return tokensIn(file.language, [...attributes, ...parts]);
});

/** What it does or holds, as against how it is called. */
export const substanceOf = remembered((declaration: Declaration) => {
  const { body, value, file } = declaration;
  return tokensIn(file.language, body.length > 0 ? body : value ? [value] : []);
});

/** The words that only say "this is a function", so that `function f(a)` and `const f = (a) =>` agree. */
const FUNCTION_SYNTAX = /^(?:[()=:]|=>|function|const|let|var|end|end \w+)$/;

/** Its modifiers, generics, parameters and types. */
export const signatureOf = remembered((declaration: Declaration): string => {
  const { functionValue, value, file, nameNode, body, isCallable, parameters, rule } = declaration;
  const left = new Set([
    nameNode,
    parameters,
    functionValue?.one("name"),
    ...(rule.kind === "type" ? [] : [value, ...body]),
  ]);
  const isLeft = (node: SyntaxNode) =>
    left.has(node) || DECORATORS.test(node.type) || /_initializer(?:_list)?$/.test(node.type);
  const isNoise = ({ text, kind }: Token) =>
    kind === "syntax" &&
    (functionValue || (isCallable && text !== "const") ? FUNCTION_SYNTAX.test(text) : text === "=");
  const header = tokensIn(file.language, [...declaration.parts, ...(functionValue?.children ?? [])], isLeft);
  const list = spell(tokensIn(file.language, parameters ? [parameters] : [])).replace(/^\( ?(.*?) ?\)$/s, "$1");
  return `${macrosBefore(declaration)}${spell(header.filter((token) => !isNoise(token)))} (${list})`;
});

/** The words before its name that were blanked out for the parser. They may be modifiers, or its type. */
function macrosBefore({ file: { text, prepared, language }, node, nameNode }: Declaration): string {
  if (!language.headers || text === prepared) return "";
  const start = prepared.slice(0, node.start).trimEnd().length;
  const words = [...text.slice(start, nameNode.start).matchAll(/\w+/g)];
  return words.flatMap(({ 0: word, index }) => (prepared[start + index] === " " ? `${word} ` : [])).join("");
}

/** All that is written before its name. */
export function modifiersOf({ file, parts, nameNode }: Declaration): string {
  return file.text.slice(parts[0]?.start, nameNode.start);
}

/** The least and the most arguments that it takes. */
export function arityOf({ parameters }: Declaration): [least: number, most: number] {
  const texts = parameters?.named.map((each) => each.text).filter((text) => !/^void$|^this /.test(text)) ?? [];
  const required = texts.filter((text) => !/=|\.\.\.|^params /.test(text)).length;
  return [required, /\.\.\.|\bparams /.test(parameters?.text ?? "") ? Infinity : texts.length];
}
