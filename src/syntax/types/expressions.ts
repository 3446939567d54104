import type { Declaration } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import type { SourceFile } from "../source-file.ts";

/** Spelled as types are, and not as constants. */
export const TYPE_NAME = /^_?[A-Z](?:$|.*[a-z])/;

export function isNothing(value: SyntaxNode): boolean {
  return /^(?:None|null|nil|undefined)$/.test(value.text);
}

export function undressed(file: SourceFile, node: SyntaxNode): SyntaxNode {
  return node.one(file.language.dressedNames?.[node.type]) ?? node;
}

/** What a function with no stated return type gives back, where its last statement says so. */
export function lastValueOf({ body, value, functionValue }: Declaration): SyntaxNode | undefined {
  if (value && !functionValue) return value;
  const [block] = body;
  const last = block && /block|body|compound/.test(block.type) ? block.one("-1") : block;
  return last?.type.startsWith("return") ? last.one("0") : last;
}

/** The names in an expression that is nothing but a path. */
export function stepsOf(node: SyntaxNode): string[] | undefined {
  const text = node.end - node.start < 200 ? node.text : "";
  return /^(?:::|\\)?[A-Za-z_\u0080-\uffff$][\w\u0080-\uffff$]*(?:(?:\.|::|\\)[\w\u0080-\uffff$]+)*$/.test(text)
    ? text.split(/\.|::|\\/).filter(Boolean)
    : undefined;
}
