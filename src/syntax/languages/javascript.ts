import type { SyntaxNode } from "../node.ts";
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENTS } from "./common.ts";
import { importStatement, isRequire, reexports, requireCall } from "./javascript-imports.ts";
import type { DeclarationRule, Language, LooseUse } from "./language.ts";

const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];
const EXPORTS = /^(?:module\.)?exports$/;
/** Calls that take a callback and give back data, unlike `memo(…)` or `debounce(…)`. */
const CONSUMES_CALLBACK =
  /\.(?:map|flatMap|filter|reduce|find\w*|some|every|sort|then|catch|replace\w*|from)$|^useMemo$/;

function functionIn(value: SyntaxNode): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = value;
  while (node && !FUNCTION_VALUES.includes(node.type)) {
    if (node.type === "call_expression" && !CONSUMES_CALLBACK.test(node.one("function")?.text.slice(-20) ?? "")) {
      node = node.one("arguments/0");
    } else if (node.type === "assignment_expression") node = node.one("right");
    else node = /^(?:parenthesized|as|satisfies)_expression$/.test(node.type) ? node.one("0") : undefined;
  }
  return node;
}

function variable(node: SyntaxNode): DeclarationRule | undefined {
  const value = node.one("value");
  if (isRequire(value)) return undefined;
  if (value?.type === "class") return { kind: "class", body: "value/body", bases: "value/@class_heritage/0" };
  // `const Child = Parent.extend({…})` is how classes were written before there were any.
  if (value?.one("function/property")?.text === "extend") {
    return { kind: "class", body: "value/arguments/-1", bases: "value/function/object" };
  }
  return { kind: "variable", reach: node.parent?.type === "variable_declaration" ? "function" : undefined };
}

function assignment(node: SyntaxNode): DeclarationRule | undefined {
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
  if (/^(?:exports|module\.exports)$/.test(object.text)) return { kind: "variable", ...property, reach: "export" };
  if (/^(?:window|globalThis|global)$/.test(object.text)) return { kind: "variable", ...property, reach: "global" };
  if (object.text === "module" || !/^[\w$.]+$/.test(object.text)) return undefined;
  if (node.one("left/property")?.text === "prototype") return { kind: "extension", name: "left/object" };
  const inFunction = node.closest((outer) => javascript.functions.includes(outer.type));
  const declares = !inFunction || /^[A-Z]/.test(object.text) || FUNCTION_VALUES.includes(node.one("right")?.type ?? "");
  if (!declares) return undefined;
  return {
    kind: "field",
    ...property,
    owner: object.text.endsWith(".prototype") ? "left/object/object" : "left/object",
  };
}

/** `Object.assign(X.prototype, {…})` and `X.include({…})` give members to X. */
function mixin(node: SyntaxNode): DeclarationRule | undefined {
  if (node.one("arguments/-1")?.type !== "object") return undefined;
  if (node.one("function/property")?.text === "include") return { kind: "extension", name: "function/object" };
  const prototype = node.one("arguments/0/property")?.text === "prototype";
  return prototype ? { kind: "extension", name: "arguments/0/object" } : undefined;
}

function reachInObject(node: SyntaxNode): "export" | "member" {
  return EXPORTS.test(node.one("^/^/left")?.text ?? "") ? "export" : "member";
}

function looseUse(node: SyntaxNode, before: string): LooseUse | false | undefined {
  const { parent } = node;
  const isKey = node.type === "property_identifier";
  if (parent?.type === "jsx_attribute") return isKey && { receiver: parent.parent, isKey };
  if (parent?.type.startsWith("jsx_") && /<\/?$/.test(before) && /^[a-z]/.test(node.text)) return false;
  const holder = isKey && parent?.type.startsWith("pair") ? parent.parent : parent;
  if (holder?.type === "object_pattern") return { receiver: holder.one("^/value|^/type") ?? "unknown" };
  const stated = isKey && holder?.type === "object" ? holder.one("^/@type_annotation") : undefined;
  return stated && { receiver: stated, isKey };
}

export const javascript: Language = {
  id: "javascript",
  aliases: ["js", "jsx", "node"],
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  family: "javascript",
  declarations: {
    function_declaration: { kind: "function", type: "return_type" },
    generator_function_declaration: { kind: "function", type: "return_type" },
    function_expression: (node) =>
      EXPORTS.test(node.one("^/left")?.text ?? "") ? { kind: "function" } : { kind: "parameter" },
    class_declaration: { kind: "class", bases: "@class_heritage/0" },
    class: (node) => (node.one("^/name") ? undefined : { kind: "class", bases: "@class_heritage/0" }),
    method_definition: (node) => ({ kind: "function", type: "return_type", reach: reachInObject(node) }),
    field_definition: { kind: "field", name: "property" },
    pair: (node) => ({ kind: "variable", name: "key", reach: reachInObject(node) }),
    variable_declarator: variable,
    assignment_expression: assignment,
    call_expression: mixin,
    formal_parameters: { kind: "parameter", name: "*" },
    arrow_function: { kind: "parameter", name: "parameter" },
    catch_clause: { kind: "parameter", name: "parameter" },
    for_in_statement: { kind: "parameter", name: "left", elementOf: "right" },
  },
  patterns: {
    object_pattern: "*",
    array_pattern: "*",
    rest_pattern: "*",
    pair_pattern: "value",
    assignment_pattern: "left",
    object_assignment_pattern: "left",
    string: "@string_fragment",
  },
  wrappers: ["export_statement", "lexical_declaration", "variable_declaration", "ambient_declaration"],
  functionIn,
  functions: [...FUNCTION_VALUES, "function_declaration", "generator_function_declaration", "method_definition"],
  blocks: ["statement_block", "for_statement", "for_in_statement", "catch_clause"],
  names: /identifier(?:_pattern)?$/,
  members: {
    member_expression: ["object", "property"],
    nested_identifier: ["object", "property"],
    nested_type_identifier: ["module", "name"],
  },
  calls: { call_expression: ["function", "arguments"] },
  labels: {
    labeled_statement: "label",
    break_statement: "label",
    continue_statement: "label",
    export_specifier: "alias",
    namespace_export: "0",
  },
  looseUse,
  components: { jsx_opening_element: "name", jsx_self_closing_element: "name" },
  typed: { new_expression: "constructor", as_expression: "1", type_annotation: "." },
  transparent: { parenthesized_expression: "0", await_expression: "0", non_null_expression: "0" },
  importWords: /\b(?:import|export|require)\b/g,
  imports: { import_statement: importStatement, export_statement: reexports, call_expression: requireCall },
  modules: "file",
  indexFiles: ["index"],
  manifest: ["package.json", /"name"\s*:\s*"([^"]+)"/],
  moduleMark: /\b(?:import|exports?|require)\b/,
  defaultExport: /(?:\bexport default|\bmodule\.exports =(?: exports =)?) (?:abstract |class |function |new )*([\w$]+)/,
  self: ["this"],
  hoists: true,
  constructorName: "constructor",
  builtins: `AbortController Array Blob Buffer Comment Date Document Element Error Event EventTarget File FormData Headers
    Image Iterator Map Node Notification Omit Option Partial Pick Promise Range Record Request Response Set Symbol Text
    URL URLSearchParams WeakMap Worker alert atob btoa close confirm describe escape event expect fetch focus history
    isFinite isNaN it location name open parseFloat parseInt performance print process prompt queueMicrotask
    requestAnimationFrame self setImmediate status stop structuredClone test top unescape`,
  blockWords: [/(?<![\w$)\]])<(?:[A-Za-z][\w.-]*(?=[\s>/])(?! extends|>\()|>)/g, /<\/|\/>/g],
  opaque: anyOf(
    SLASH_COMMENTS,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    /(?<!`)`(?!``)(?:[^`\\$]|\\[\s\S]|\$\{(?:[^`{}]|`[^`]*`|\{[^{}]*\})*\}|\$)*`/,
    /\/(?<=(?:[(,=:[!&|?{;]|=>|return|^)[ \t]{0,40}\/)(?![*>])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//,
  ),
};
