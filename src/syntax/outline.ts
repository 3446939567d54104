import type { Node } from "web-tree-sitter";
import { type Declaration, declaredBy } from "./declaration.ts";
import type { SymbolKind } from "./languages/language.ts";
import type { SyntaxNode } from "./node.ts";
import { remembered, type SourceFile } from "./source-file.ts";
import { isStub } from "./stubs.ts";

export interface OutlineSymbol {
  name: string;
  kind: SymbolKind;
  scope: string[];
  line: number;
  endLine: number;
  stub: boolean;
}

export interface Outline {
  symbols: OutlineSymbol[];
}

/** Every declaration that a programmer would list. Of what is inside a function, that is only functions and types. */
export const symbolsOf = remembered((file: SourceFile) => symbolsIn(file, file.root));

export function symbolsIn(file: SourceFile, root: SyntaxNode): Declaration[] {
  const { declarations, names } = file.language;
  const types = Object.entries(declarations)
    .filter(([type, rule]) => !names.test(type) && (typeof rule === "function" || rule.kind !== "parameter"))
    .map(([type]) => type);
  return root
    .descendants(types, mayBeListed(file, root))
    .flatMap((node) => declaredBy(file, node))
    .filter(isListed);
}

function isListed(declaration: Declaration): boolean {
  const { rule, file } = declaration;
  if (rule.kind === "extension" || declaration.isIncidental) return false;
  // A namespace that any file can reopen is not this file's to add or delete.
  if (rule.kind === "namespace") return file.language.modules === "file";
  return declaration.isType || declaration.isCallable || !isInFunctionBody(declaration);
}

const TYPE_NODES = /^(?:\w+_)?(?:class|struct|interface|enum|record|trait|module|mod|object|type)(?:_|$)/;

/** A test, for nodes in order, that passes over the locals and calls in function bodies without looking at them. */
function mayBeListed({ language }: SourceFile, root: SyntaxNode): (node: Node) => boolean {
  const functions = root.raw.descendantsOfType(language.functions);
  let [next, bodyStart, bodyEnd] = [0, 0, 0];
  return (node) => {
    for (let opened = functions[next]; opened && opened.startIndex < node.startIndex; opened = functions[++next]) {
      if (opened.startIndex >= bodyEnd) [bodyStart, bodyEnd] = [opened.lastChild?.startIndex ?? 0, opened.endIndex];
    }
    if (node.startIndex < bodyStart || node.startIndex >= bodyEnd) return true;
    return (functions[next]?.startIndex ?? Infinity) < node.endIndex || TYPE_NODES.test(node.type);
  };
}

export function isInFunctionBody({ node, file }: Declaration): boolean {
  return (
    node.closest(
      (outer) => file.language.functions.includes(outer.type) && !outer.one("parameters")?.contains(node),
    ) !== undefined
  );
}

export function outline(file: SourceFile): Outline {
  const symbols = symbolsOf(file).map((each) => ({
    name: each.name,
    kind: each.kind,
    scope: each.scope,
    line: each.line,
    endLine: each.node.raw.endPosition.row + 1,
    stub: isStub(each),
  }));
  return { symbols };
}
