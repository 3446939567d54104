import { type Declaration, declaredBy } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import type { SourceFile } from "../source-file.ts";

/** Where a literal or a lambda stands, which is all that gives it a type. */
export type Slot =
  | { stated: SyntaxNode }
  | { call: SyntaxNode; position: number }
  | { assignedTo: SyntaxNode }
  | { literal: SyntaxNode; key: string }
  | { list: SyntaxNode };

/** Nodes that only stand around a value. */
const AROUND = /^(?:parenthesized_expression|argument|value_argument|annotated_lambda|jsx_expression)$/;

export function slotOf(file: SourceFile, value: SyntaxNode): Slot | undefined {
  const { functions, calls } = file.language;
  let node = value;
  while (node.parent && AROUND.test(node.parent.type)) node = node.parent;
  const { parent } = node;
  if (!parent) return undefined;

  const call = parent.parent;
  if (call && call.one(calls[call.type]?.[1] ?? "arguments") === parent)
    return { call, position: parent.named.indexOf(node) };
  if (parent.type === "array") return { list: parent };
  if (parent.type === "pair" && call) return { literal: call, key: parent.one("key")?.text ?? "" };
  if (parent.type === "jsx_attribute" && call) return { literal: call, key: parent.one("0")?.text ?? "" };
  const assignedTo = parent.type === "assignment_expression" ? parent.one("left") : undefined;
  if (assignedTo) return { assignedTo };

  const isResult = parent.type === "return_statement" || parent.one("body") === node;
  const stated = isResult
    ? node.closest((outer) => functions.includes(outer.type))?.one("return_type|returns")
    : /^(?:as|satisfies)_expression$/.test(parent.type)
      ? parent.one("1")
      : declaredBy(file, parent)[0]?.declaredType;
  return stated && { stated };
}

/** The type that a function states for the argument at that position. */
export function parameterType(callee: Declaration, position: number): SyntaxNode | undefined {
  const parameters = callee.parameters?.named.filter((each) => !/^(?:&?(?:mut )?self$|this\b)/.test(each.text));
  const parameter = parameters?.[position];
  return parameter && (parameter.one("type") ?? declaredBy(callee.file, parameter)[0]?.declaredType);
}
