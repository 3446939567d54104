import { escapeRegExp } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { isComment, type SyntaxNode } from "../node.ts";

/** `{Cart}` in JSDoc, `Cart` in PHPDoc. */
const TYPE = String.raw`[ \t]+\{?([^\s{}]+)\}?`;

/** What a doc comment says that a variable or a parameter is, or that a function returns. */
export function documentedType({ file, node, name, rule, isCallable }: Declaration): string | undefined {
  const { documentsTypes, functions } = file.language;
  if (!documentsTypes) return undefined;
  const isParameter = rule.kind === "parameter";
  const subject = isParameter ? node.closest((outer) => functions.includes(outer.type)) : node;
  const tag = isParameter
    ? `@param${TYPE}[ \\t]+[$[]?${escapeRegExp(name)}\\b`
    : `@${isCallable ? "returns?" : "(?:var|type)"}${TYPE}`;
  return new RegExp(tag).exec(commentAbove(subject))?.[1];
}

/** The comment before the outermost node that starts on the same line. */
function commentAbove(subject: SyntaxNode | undefined): string {
  for (let node = subject; node && node.line === subject?.line; node = node.parent) {
    if (node.previous && isComment(node.previous.type)) return node.previous.text;
    if (/statement|declaration|definition/.test(node.type) && node.parent?.type !== "export_statement") break;
  }
  return "";
}
