import { wordOffsets } from "../text/words.ts";
import type { Language } from "./languages/language.ts";
import { isMinified, type SourceFile } from "./source-file.ts";
import { mask } from "./suspicions.ts";

// Most of a file is function bodies that the change left alone and that no claim names. Parsing is the main cost of a
// check, so each such body is replaced, on both sides, by one short statement that stands for it. Lines keep their numbers.

export interface Abridged {
  text: string;
  /** Where each stand-in is. */
  standIns: number[];
}

interface Body {
  start: number;
  text: string;
  indent: string;
  /** With strings and comments masked. */
  code: string;
}

/** Below this, there is too little to save. */
const SHORTEST_ABRIDGED = 4096;

const LONGEST_HEADER = 2000;
const OPENS_TYPE = /\b(?:class|struct|interface|enum|object|record|impl|namespace|mod|trait)\b/;
const OPENS_NO_FUNCTION =
  /(?:if|else|for|foreach|while|do|match|when|try|catch|using|lock|var|const \(|type|import)\b|\}|.*(?:\bswitch\b|\bnew \w+(?:<.*>)?\(.*\) \{$|(?:,|, \{|= \{|: \{)$)/;
const BRACED_HEADER = new RegExp(`(?!${OPENS_NO_FUNCTION.source}|.*${OPENS_TYPE.source})(?=.*\\)).*`);

export function abridge(
  language: Language,
  before: string,
  after: string,
  names: readonly string[],
): [Abridged, Abridged] | undefined {
  if (Math.min(before.length, after.length) < SHORTEST_ABRIDGED || isMinified(before) || isMinified(after))
    return undefined;
  const [earlier, later] = [bodiesIn(language, before, names), bodiesIn(language, after, names)];
  const [once, again] = [uniqueTexts(earlier), uniqueTexts(later)];
  const standIns = new Map<string, string | undefined>();
  const call = Object.keys(language.calls).length > 0 ? "()" : "";
  const standInFor = ({ text, code }: Body) => {
    if (!once.has(text) || !again.has(text)) return undefined;
    if (!standIns.has(text)) standIns.set(text, isBalanced(code) ? `_${standIns.size}${call};` : undefined);
    return standIns.get(text);
  };
  return [shorten(before, earlier, standInFor), shorten(after, later, standInFor)];
}

/** What the layout suggests are function bodies, less those that hold a name or lie in a block whose first line does. */
function bodiesIn(language: Language, text: string, names: readonly string[]): Body[] {
  const { functionHeader, blockWords } = language;
  const masked = mask(language, text);
  const [header, end] = functionHeader
    ? [functionHeader.source, blockWords ? "\\1end\\b" : ""]
    : [`${BRACED_HEADER.source}(?:\\{|\\n\\1\\{)`, "\\1\\}"];
  const pattern = new RegExp(`^([ \\t]*)(?=\\S)${header}\\n(?=((?:\\1[ \\t].*\\n|\\n)+)${end})`, "gm");
  const kept = names.flatMap((name) => blocksMentioning(masked, wordOffsets(text, name))).sort((a, b) => a[0] - b[0]);
  const bodies: Body[] = [];
  let next = 0;
  for (const { 0: first, 1: indent = "", 2: body = "", index } of masked.matchAll(pattern)) {
    const start = index + first.length;
    while ((kept[next]?.[1] ?? Infinity) < index) next++;
    if ((kept[next]?.[0] ?? Infinity) >= start + body.length && !endsTypeHeader(masked, index, indent))
      bodies.push({ start, text: text.slice(start, start + body.length), code: body, indent });
  }
  return bodies;
}

/** A line that starts with `)` ends a header of several lines, which may be a class's. */
function endsTypeHeader(text: string, line: number, indent: string): boolean {
  if (text[line + indent.length] !== ")") return false;
  const above = text.slice(Math.max(0, line - LONGEST_HEADER), line).split("\n");
  return OPENS_TYPE.test(above.findLast((each) => each.search(/\S/) === indent.length) ?? "class");
}

/** From each mention to the end of whatever is indented below its line. */
function blocksMentioning(text: string, offsets: number[]): [start: number, end: number][] {
  const block = /([ \t]*).*(?:\n(?:\1[ \t){].*|[ \t]*$))*/my;
  const blocks: [number, number][] = [];
  for (const offset of offsets) {
    if (offset < (blocks.at(-1)?.[1] ?? 0)) continue;
    block.lastIndex = text.lastIndexOf("\n", offset) + 1;
    block.test(text);
    blocks.push([offset, block.lastIndex]);
  }
  return blocks;
}

function uniqueTexts(bodies: Body[]): Set<string> {
  const [unique, seen] = [new Set<string>(), new Set<string>()];
  for (const { text } of bodies) {
    if (seen.has(text)) unique.delete(text);
    else unique.add(text);
    seen.add(text);
  }
  return unique;
}

function isBalanced(code: string): boolean {
  return code.replace(/[^{([]+/g, "").length === code.replace(/[^})\]]+/g, "").length;
}

function shorten(text: string, bodies: Body[], standInFor: (body: Body) => string | undefined): Abridged {
  const abridged: Abridged = { text: "", standIns: [] };
  let copied = 0;
  for (const body of bodies) {
    const standIn = body.start < copied ? undefined : standInFor(body);
    if (!standIn) continue;
    abridged.text += `${text.slice(copied, body.start)}${body.indent} `;
    abridged.standIns.push(abridged.text.length);
    abridged.text += standIn + body.text.replace(/.+/g, "");
    copied = body.start + body.text.length;
  }
  abridged.text += text.slice(copied);
  return abridged;
}

/** Whether the layout told the truth: every stand-in is inside a function or a macro, and no error reaches beyond a line. */
export function isFaithful(file: SourceFile, { standIns }: Abridged): boolean {
  const errors = file.hasError ? file.root.raw.descendantsOfType("ERROR") : [];
  if (errors.some((error) => error.endPosition.row > error.startPosition.row)) return false;
  let next = 0;
  for (const node of file.root.raw.descendantsOfType([
    ...file.language.functions,
    ...(file.language.macroBodies ?? []),
  ])) {
    if (node.startIndex > (standIns[next] ?? -1)) break;
    for (const end = node.endIndex; (standIns[next] ?? end) < end; ) next++;
  }
  return next === standIns.length;
}
