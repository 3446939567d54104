import type { SyntaxNode } from "../node.ts";
import { anyOf, DOUBLE_QUOTED, narrowedBy, SINGLE_QUOTED, SLASH_COMMENTS } from "./common.ts";
import { importStatement, isExported, reexports, requireCall } from "./javascript-imports.ts";
import {
  assignment,
  definedProperty,
  EXPORTS,
  FUNCTIONS,
  functionIn,
  mixin,
  reachInObject,
  variable,
} from "./javascript-values.ts";
import type { Language, LooseUse } from "./language.ts";

function looseUse(node: SyntaxNode, before: string): LooseUse | false | undefined {
  const { parent } = node;
  if (node.type === "shorthand_property_identifier") return { keyOf: parent };
  const isKey = node.type === "property_identifier";
  if (parent?.type === "jsx_attribute") return isKey && { receiver: parent.parent, isKey };
  if (parent?.type.startsWith("jsx_") && /<\/?$/.test(before) && /^[a-z]/.test(node.text)) return false;
  const isInEntry = isKey ? /^(?:pair|method_definition)/.test(parent?.type ?? "") : parent?.one("left") === node;
  const holder = isInEntry ? parent?.parent : parent;
  if (holder?.type === "object_pattern") return { receiver: holder.one("^/value|^/type") ?? holder };
  return isKey && holder?.type === "object" ? { receiver: holder, isKey } : undefined;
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
    call_expression: (node) => definedProperty(node) ?? mixin(node),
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
  functions: FUNCTIONS,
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
  narrowed: narrowedBy(/^\((\w+) instanceof ([\w.]+)/),
  components: { jsx_opening_element: "name", jsx_self_closing_element: "name" },
  typed: { new_expression: "constructor", as_expression: "1", type_annotation: "." },
  transparent: { parenthesized_expression: "0", await_expression: "0", non_null_expression: "0" },
  importWords: /\b(?:import|export|require)\b/g,
  imports: { import_statement: importStatement, export_statement: reexports, call_expression: requireCall },
  handsOn: isExported,
  modules: "file",
  ownModule: EXPORTS,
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
  universal: /^(?:toString|toLocaleString|valueOf|hasOwnProperty|constructor|__proto__)$/,
  documentsTypes: true,
  blockWords: [/(?<![\w$)\]])<(?:[A-Za-z][\w.-]*(?=[\s>/])(?! extends|>\()|>)/g, /<\/|\/>/g],
  // A string that is never closed. An apostrophe elsewhere may be the text of an element.
  mistakes: /(?:^[ \t]*return | = |\w\()['`]/gm,
  opaque: anyOf(
    SLASH_COMMENTS,
    DOUBLE_QUOTED,
    SINGLE_QUOTED,
    /(?<!`)`(?!``)(?:[^`\\$]|\\[\s\S]|\$\{(?:[^`{}]|`[^`]*`|\{[^{}]*\})*\}|\$)*`/,
    /\/(?<=(?:[(,=:[!&|?{;]|=>|return|^)[ \t]{0,40}\/)(?![*>])(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.)*\])+\//,
  ),
};
