import {
  anyOf,
  CHARACTER,
  DOUBLE_QUOTED,
  MISSING_SEMICOLON,
  pathImports,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
} from "./common.ts";
import type { DeclarationRule, Language } from "./language.ts";

const CLASS: DeclarationRule = { kind: "class", bases: "superclass/0,interfaces/0/*" };

export const JVM_OBJECT = /^(?:toString|equals|hashCode|clone|finalize|valueOf)$/;

const LOMBOK: [member: RegExp, annotation: RegExp][] = [
  [/^(?:get|is)[A-Z]/, /@(?:lombok\.)?(?:Getter|Data)\b|^@(?:lombok\.)?Value\b/m],
  [/^set[A-Z]/, /@(?:lombok\.)?(?:Setter|Data)\b/],
  [/^(?:builder|toBuilder)$/, /@(?:lombok\.)?(?:Super)?Builder\b/],
];

export const java: Language = {
  id: "java",
  aliases: [],
  extensions: [".java"],
  family: "jvm",
  declarations: {
    class_declaration: CLASS,
    record_declaration: CLASS,
    enum_declaration: { ...CLASS, kind: "enum" },
    interface_declaration: { kind: "interface", bases: "@extends_interfaces/0/*" },
    annotation_type_declaration: { kind: "interface" },
    annotation_type_element_declaration: { kind: "function" },
    object_creation_expression: (node) =>
      node.has("class_body") ? { kind: "extension", name: "type", bases: "type", reach: "local" } : undefined,
    method_declaration: { kind: "function" },
    constructor_declaration: { kind: "constructor" },
    compact_constructor_declaration: { kind: "constructor" },
    enum_constant: { kind: "variant", value: "arguments" },
    variable_declarator: { kind: "variable", type: "^/type" },
    formal_parameter: (node) =>
      node.one("^/^")?.type === "record_declaration" ? { kind: "field", hasAccessor: true } : { kind: "parameter" },
    catch_formal_parameter: { kind: "parameter", type: "@catch_type" },
    enhanced_for_statement: { kind: "parameter", elementOf: "value", value: () => undefined },
    resource: { kind: "variable" },
    instanceof_expression: { kind: "variable", type: "right" },
    type_pattern: { kind: "variable", name: "-1", type: "0" },
    record_pattern_component: { kind: "variable", name: "-1", type: "0" },
    lambda_expression: { kind: "parameter", name: "parameters" },
    type_parameter: { kind: "parameter", name: "@type_identifier", type: "@type_bound/0" },
  },
  patterns: { inferred_parameters: "*" },
  wrappers: ["field_declaration", "constant_declaration", "local_variable_declaration"],
  functions: ["method_declaration", "constructor_declaration", "lambda_expression", "static_initializer"],
  blocks: ["block", "for_statement", "enhanced_for_statement", "catch_clause", "try_with_resources_statement"],
  namespace: "@package_declaration/-1",
  names: /identifier$/,
  members: {
    method_invocation: ["object", "name"],
    field_access: ["object", "field"],
    method_reference: ["0", "1"],
    scoped_identifier: ["scope", "name"],
    scoped_type_identifier: ["0", "-1"],
  },
  calls: { method_invocation: ["name", "arguments"], method_reference: ["1", () => undefined] },
  labels: { labeled_statement: "0", break_statement: "0", continue_statement: "0" },
  looseUse(node) {
    if (node.parent?.one("key") === node) return { receiver: node.one("^/^/^/name"), called: true };
    if (node.closest((outer) => outer.type === "package_declaration")) return false;
    if (node.parent?.type !== "switch_label") return undefined;
    return { receiver: node.closest((outer) => outer.type === "switch_expression")?.one("condition"), isCase: true };
  },
  generates: (member) => LOMBOK.find(([name]) => name.test(member))?.[1],
  typed: { scoped_type_identifier: ".", object_creation_expression: "type", cast_expression: "type" },
  transparent: { parenthesized_expression: "0" },
  importWords: /\bimport\b/g,
  imports: { import_declaration: (node) => pathImports(node) },
  modules: "namespace",
  standardModules: /^javax?$/,
  namesFilesAfterTypes: true,
  self: ["this"],
  implicitSelf: "always",
  callsApart: "always",
  overloads: true,
  builtins: "Error Exception Math Module Number Object Process Record String System Thread Void",
  universal: JVM_OBJECT,
  opaque: anyOf(SLASH_COMMENTS, TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER),
  mistakes: anyOf(MISSING_SEMICOLON),
};
