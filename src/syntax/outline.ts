import { type Declaration, declaredBy } from "./declaration.ts";
import type { SymbolKind } from "./languages/language.ts";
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
export const symbolsOf = remembered((file: SourceFile): Declaration[] => {
  const { declarations, names } = file.language;
  const types = Object.entries(declarations)
    .filter(([type, rule]) => !names.test(type) && (typeof rule === "function" || rule.kind !== "parameter"))
    .map(([type]) => type);
  return file.root
    .descendants(types)
    .flatMap((node) => declaredBy(file, node))
    .filter((each) => each.rule.kind !== "extension" && !each.isIncidental)
    .filter((each) => each.isType || each.isCallable || !isInFunctionBody(each));
});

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
