import { wordOffsets } from "../text/words.ts";
import { type Declaration, declaredBy } from "./declaration.ts";
import type { LooseUse } from "./languages/language.ts";
import type { SyntaxNode } from "./node.ts";
import { type PlacedImport, remembered, type SourceFile } from "./source-file.ts";

// A name is found in the text first and then looked up in the tree, so the cost follows its occurrences and not the file.

export interface Use extends LooseUse {
  file: SourceFile;
  node: SyntaxNode;
  name: string;
  line: number;
  argumentCount?: number;
  /** It stands in an import, whose path up to it is the receiver. */
  inImport?: PlacedImport;
}

const declarationsByName = remembered((_: SourceFile) => new Map<string, Declaration[]>());
/** From a name up to the node that declares it, through any pattern. */
const DEEPEST_NAME = 8;

export function declarationsNamed(file: SourceFile, name: string): Declaration[] {
  const known = declarationsByName(file);
  let declarations = known.get(name);
  if (!declarations) {
    declarations = wordOffsets(file.text, name).flatMap((offset) => declarationAt(file, offset, name) ?? []);
    known.set(name, declarations);
  }
  return declarations;
}

function declarationAt(file: SourceFile, offset: number, name: string): Declaration | undefined {
  let node: SyntaxNode | undefined = file.nodeAt(offset);
  for (let depth = 0; node && depth < DEEPEST_NAME; depth++, node = node.parent) {
    const found = declaredBy(file, node).find(
      (each) => each.name === name && each.nameNode.start <= offset && offset < each.nameNode.end,
    );
    if (found && found.rule.kind !== "extension") return found;
  }
  return undefined;
}

/** Each place where code uses the name. */
export function usesOf(file: SourceFile, name: string): Use[] {
  const declarations = new Set(declarationsNamed(file, name).map((each) => each.nameNode));
  let [line, counted] = [1, 0];
  return wordOffsets(file.text, name).flatMap((offset) => {
    line += file.text.slice(counted, offset).split("\n").length - 1;
    counted = offset;
    const node = file.nodeAt(offset);
    const use = readUse(file, node, offset, name, declarations.has(node));
    return use ? { file, node, name, line, ...use } : [];
  });
}

const importsByStep = remembered(
  (file: SourceFile) => new Map(file.imports.flatMap((each) => each.nodes.map((step) => [step, each] as const))),
);
const CONTEXT_CHARACTERS = 120;

function readUse(file: SourceFile, node: SyntaxNode, offset: number, name: string, declares: boolean) {
  // A macro that was blanked out for the parser is still used; code that was left out is not.
  if (file.prepared[offset] !== file.text[offset]) return file.prepared[offset] === " " ? {} : undefined;
  const isWhole = node.end - node.start <= name.length + 1 && node.text.replace(/^:/, "") === name;
  const isName = file.language.names.test(node.type);
  if (isName && !isWhole) return undefined;

  const inImport = importsByStep(file).get(node);
  if (inImport) return { receiver: inImport.path.slice(0, inImport.nodes.indexOf(node)), inImport };

  const lineBefore = file.text.slice(Math.max(0, offset - CONTEXT_CHARACTERS), offset);
  const after = file.text.slice(offset + name.length, offset + name.length + CONTEXT_CHARACTERS);
  const loose = file.language.looseUse?.(node, lineBefore.slice(lineBefore.lastIndexOf("\n") + 1), after);
  if (declares) return loose !== false && loose?.receiver ? loose : undefined;
  if (loose !== undefined) return loose || undefined;
  return isName ? useInTree(file, node) : undefined;
}

function useInTree(file: SourceFile, name: SyntaxNode): Partial<Use> | undefined {
  const { labels, fieldKeys, members, calls } = file.language;
  let node = dressed(file, name);
  const { parent } = node;
  if (!parent) return {};
  if (parent.all(labels?.[parent.type]).includes(node)) return undefined;

  const [literal, key] = fieldKeys?.[parent.type] ?? [];
  const keyed = parent.one(key) === node ? parent.one(literal) : undefined;
  if (keyed) return { receiver: keyed, isKey: true };

  const [object, member] = members[parent.type] ?? [];
  const receiver = parent.one(member) === node ? parent.one(object) : undefined;
  if (receiver && !calls[parent.type]) node = dressed(file, parent);
  const [callee, list] = calls[node.parent?.type ?? ""] ?? [];
  const called = node.parent?.one(callee) === node;
  const given = called ? node.parent?.one(list)?.named : undefined;
  const argumentCount = given?.some((argument) => /^(?:\.\.\.|\*)/.test(argument.text)) ? undefined : given?.length;
  return { receiver, called, argumentCount };
}

/** The name with its type arguments or sigil. */
function dressed(file: SourceFile, name: SyntaxNode): SyntaxNode {
  const { parent } = name;
  return parent && parent.one(file.language.dressedNames?.[parent.type]) === name ? parent : name;
}

/** Whether the name stands where the grammar gave up, so that it may be declared there unseen. */
export function isInUnparsedCode(file: SourceFile, name: string, lines = (_line: number) => true): boolean {
  if (!file.hasError) return false;
  return wordOffsets(file.text, name).some((offset) => {
    const node = file.nodeAt(offset);
    if (!file.language.names.test(node.type) || !lines(node.line)) return false;
    if (
      /^[\w$-]+ ?\([^()]*\)\s*\{/.test(file.text.slice(offset, offset + CONTEXT_CHARACTERS)) &&
      !declarationAt(file, offset, name)
    )
      return true;
    const follows = /\b(?:fun|fn|def|func|function|class) $/.test(file.text.slice(Math.max(0, offset - 12), offset));
    if (follows && !declarationAt(file, offset, name)) return true;
    const near = [node.parent, node.parent?.parent, node.parent?.parent?.parent];
    return near.some((outer) => outer?.type === "ERROR" || (outer?.parent && outer.has("ERROR")));
  });
}
