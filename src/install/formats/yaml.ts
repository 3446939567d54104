import { isDeepStrictEqual } from "node:util";
import { type Document, isCollection, isMap, isNode, isScalar, isSeq, parseDocument, stringify } from "yaml";
import { DiffgateError } from "../../errors.ts";
import { END, type Format, lineStart, nest, type Path } from "./format.ts";

function read(text: string): Document {
  return parseDocument(text, { merge: true, uniqueKeys: false });
}

/** The end of the last line that holds part of a node. Comments after it belong to what follows. */
function endOf(text: string, node: unknown): number {
  if (isMap(node) && !node.flow) return endOf(text, node.items.at(-1)?.value);
  if (isSeq(node) && !node.flow) return endOf(text, node.items.at(-1));
  const end = isNode(node) ? (node.range?.[1] ?? 0) : 0;
  const newline = text.indexOf("\n", Math.max(end - 1, 0));
  return newline === -1 ? text.length : newline;
}

function startOf(text: string, node: unknown): number {
  return lineStart(text, isNode(node) ? (node.range?.[0] ?? 0) : 0);
}

/**
 * Adding or cutting whole lines leaves the rest as it was, but suits only block style.
 * Where that does not give the intended data, the library prints the document anew, which still keeps comments.
 */
function preferring(spliced: string, intended: Document): string {
  const result = read(spliced);
  const isRight = result.errors.length === 0 && isDeepStrictEqual(result.toJS() ?? {}, intended.toJS());
  return isRight ? spliced : intended.toString({ lineWidth: 0 });
}

function insert(text: string, parent: Path, key: string | number, value: unknown): string {
  const document = read(text);
  const container = document.getIn(parent, true);
  const addition = nest([key], value);
  const lines = stringify(addition, { lineWidth: 0 }).trimEnd();
  const splicedAt = (at: number, indent: number) =>
    text.slice(0, at) + `\n${lines}`.replaceAll("\n", `\n${" ".repeat(indent)}`) + text.slice(at);
  if (!isCollection(container)) {
    if (parent.length === 0) return `${text.replace(/[^\n]$/, "$&\n")}${lines}\n`;
    const [from, to] = linesOf(text, document, parent);
    document.setIn(parent, document.createNode(addition));
    return preferring(splicedAt(to, text.slice(from).search(/\S/) + 2), document);
  }
  const spliced = splicedAt(endOf(text, container), (container.range?.[0] ?? 0) - startOf(text, container));
  if (container.items.length === 0) container.flow = false;
  if (key === END) document.addIn(parent, document.createNode(value));
  else document.setIn([...parent, key], document.createNode(value));
  return preferring(spliced, document);
}

/** The whole lines of the key or item at a path. */
function linesOf(text: string, document: Document, path: Path): [number, number] {
  const container = document.getIn(path.slice(0, -1), true);
  const node = document.getIn(path, true);
  const pair = isMap(container) && container.items.find(({ key }) => isScalar(key) && key.value === path.at(-1));
  return [startOf(text, pair ? pair.key : node), endOf(text, node)];
}

function remove(text: string, path: Path): string {
  const document = read(text);
  const [from, to] = linesOf(text, document, path);
  document.deleteIn(path);
  return preferring(from === 0 ? text.slice(to + 1) : text.slice(0, from - 1) + text.slice(to), document);
}

export const yaml: Format = {
  parse(text, name) {
    const document = read(text);
    const [error] = document.errors;
    if (!error) return document.toJS() ?? {};
    const problem = error.message.replace(/ at line \d[\s\S]*/, "");
    throw new DiffgateError("bad_settings", `${name}:${error.linePos?.[0].line ?? 1}: not valid YAML: ${problem}.`);
  },
  insert,
  remove,
  holdsComment: (text, path) => /(^|\s)#/.test(text.slice(...linesOf(text, read(text), path))),
};
