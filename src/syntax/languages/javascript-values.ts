import type { SyntaxNode } from "../node.ts";
import { isRequire } from "./javascript-imports.ts";
import type { DeclarationRule } from "./language.ts";

// JavaScript declares much by assigning values.

const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];
export const FUNCTIONS = [
  ...FUNCTION_VALUES,
  "function_declaration",
  "generator_function_declaration",
  "method_definition",
];
export const EXPORTS = /^(?:module\.)?exports$/;
/** Calls that take a callback and give back data, unlike `memo(…)` or `debounce(…)`. */
const CONSUMES_CALLBACK =
  /\.(?:map|flatMap|filter|reduce|find\w*|some|every|sort|then|catch|replace\w*|from)$|^useMemo$/;

export function functionIn(value: SyntaxNode): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = value;
  while (node && !FUNCTION_VALUES.includes(node.type)) {
    if (node.type === "call_expression" && !CONSUMES_CALLBACK.test(node.one("function")?.text.slice(-20) ?? "")) {
      node = node.one("arguments/0");
    } else if (node.type === "assignment_expression") node = node.one("right");
    else node = /^(?:parenthesized|as|satisfies)_expression$/.test(node.type) ? node.one("0") : undefined;
  }
  return node;
}

export function variable(node: SyntaxNode): DeclarationRule | undefined {
  const value = node.one("value");
  if (isRequire(value)) return undefined;
  if (value?.type === "class") return { kind: "class", body: "value/body", bases: "value/@class_heritage/0" };
  // `const Child = Parent.extend({…})` is how classes were written before there were any.
  if (value?.one("function/property")?.text === "extend") {
    return { kind: "class", body: "value/arguments/-1", bases: "value/function/object" };
  }
  return { kind: "variable", reach: node.parent?.type === "variable_declaration" ? "function" : undefined };
}

/** `(function () {…})()` and `define(function () {…})` at the top of a file. */
function wrapsModule(wrapper: SyntaxNode): boolean {
  const statement = wrapper.closest((outer) => /statement|declaration/.test(outer.type));
  return statement?.parent?.type === "program" && /^(?:[(!]|define\()/.test(statement.text.slice(0, 8));
}

export function assignment(node: SyntaxNode): DeclarationRule | undefined {
  const object = node.one("left/object");
  // A script may make a global by assigning to it.
  const isGlobal = node.parent?.parent?.type === "program" && node.one("left")?.type === "identifier";
  if (isGlobal && /^(?:function\b|[\w.]*\(?\{)/.test(node.one("right")?.text ?? ""))
    return { kind: "variable", name: "left", value: "right" };
  if (!object || node.one("left")?.type !== "member_expression") return undefined;
  const property = { name: "left/property", value: "right" };
  if (object.type === "this") {
    const isRebinding = node.one("right")?.text.startsWith(`${node.one("left")?.text}.bind(`);
    return isRebinding ? undefined : { kind: "field", ...property, reach: "self" };
  }
  if (EXPORTS.test(object.text)) return { kind: "variable", ...property, reach: "export" };
  if (/^(?:window|globalThis|global)$/.test(object.text)) return { kind: "variable", ...property, reach: "global" };
  if (object.text === "module" || !/^[\w$.]+$/.test(object.text)) return undefined;
  if (node.one("left/property")?.text === "prototype") return { kind: "extension", name: "left/object" };
  const inFunction = node.closest((outer) => FUNCTIONS.includes(outer.type) && !wrapsModule(outer));
  const declares = !inFunction || /^[A-Z]/.test(object.text) || FUNCTION_VALUES.includes(node.one("right")?.type ?? "");
  if (!declares) return undefined;
  return {
    kind: "field",
    ...property,
    owner: object.text.endsWith(".prototype") ? "left/object/object" : "left/object",
  };
}

/** `Object.defineProperty(x, "name", …)`, `x.__defineGetter__("name", …)` and helpers modelled on them. */
export function definedProperty(node: SyntaxNode): DeclarationRule | undefined {
  if (!/(?:^|[._])define(?:Property|Getter|Setter)_*$/.test(node.one("function")?.text.slice(-20) ?? ""))
    return undefined;
  const object = node.one(node.one("arguments/0")?.type === "string" ? "function/object" : "arguments/0");
  const property = { name: "arguments/@string", value: "arguments/-1" };
  if (object?.type === "this") return { kind: "field", ...property, reach: "self" };
  return {
    kind: "field",
    ...property,
    owner: () => (object?.text.endsWith(".prototype") ? object.one("object") : object),
  };
}

/** `Object.assign(X.prototype, {…})`, `X.include({…})` and a bare `X.extend({…})` give members to X. */
export function mixin(node: SyntaxNode): DeclarationRule | undefined {
  if (node.one("arguments/-1")?.type !== "object") return undefined;
  const method = node.one("function/property")?.text;
  const extendsInPlace =
    method === "extend" && node.parent?.type === "expression_statement" && !node.one("arguments/1");
  if (method === "include" || extendsInPlace) return { kind: "extension", name: "function/object" };
  const prototype = node.one("arguments/0/property")?.text === "prototype";
  return prototype ? { kind: "extension", name: "arguments/0/object", body: "arguments/-1" } : undefined;
}

export function reachInObject(node: SyntaxNode): "export" | "member" {
  return EXPORTS.test(node.one("^/^/left")?.text ?? "") ? "export" : "member";
}
