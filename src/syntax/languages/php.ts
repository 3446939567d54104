import type { SyntaxNode } from "../node.ts";
import { anyOf, MISSING_SEMICOLON, pathImports, SLASH_COMMENTS } from "./common.ts";
import type { DeclarationRule, Language } from "./language.ts";

const CLASS: DeclarationRule = {
  kind: "class",
  bases: "@base_clause/*,@class_interface_clause/*,body/@use_declaration/*",
};

function assignment(node: SyntaxNode): DeclarationRule {
  const onSelf = node.one("left/object")?.text === "$this";
  return onSelf
    ? { kind: "field", name: "left/name", value: "right", reach: "self" }
    : { kind: "variable", name: "left", value: "right" };
}

function declaringCall(node: SyntaxNode): DeclarationRule | undefined {
  const callee = node.one("function")?.text.replace("\\", "");
  if (callee === "class_alias")
    return { kind: "class", name: "arguments/1/0/0", value: "arguments/0", body: () => undefined };
  if (callee !== "define") return undefined;
  return { kind: "constant", name: "arguments/0/0/@string_content", value: "arguments/1", reach: "global" };
}

export const php: Language = {
  id: "php",
  aliases: [],
  extensions: [".php", ".phtml"],
  family: "php",
  declarations: {
    namespace_definition: { kind: "namespace" },
    class_declaration: CLASS,
    trait_declaration: CLASS,
    interface_declaration: { ...CLASS, kind: "interface" },
    enum_declaration: { ...CLASS, kind: "enum" },
    anonymous_class: { ...CLASS, kind: "extension", name: "@base_clause/0|@class_interface_clause/0", reach: "local" },
    enum_case: { kind: "variant" },
    function_definition: { kind: "function", type: "return_type" },
    method_declaration: { kind: "function", type: "return_type", reach: "member" },
    const_element: { kind: "constant", name: "0", value: "1" },
    property_element: { kind: "field", type: "^/type", value: "default_value" },
    property_promotion_parameter: { kind: "field", reach: "self" },
    function_call_expression: declaringCall,
    assignment_expression: assignment,
    simple_parameter: { kind: "parameter" },
    variadic_parameter: { kind: "parameter" },
    catch_clause: { kind: "variable", parts: "name" },
    foreach_statement: { kind: "variable", name: "1", parts: "1", reach: "local" },
    static_variable_declaration: { kind: "variable" },
  },
  patterns: { variable_name: "@name", list_literal: "*", pair: "*", by_ref: "*" },
  wrappers: ["const_declaration", "property_declaration"],
  functionIn: (value) => (/^(?:anonymous|arrow)_function$/.test(value.type) ? value : undefined),
  functions: ["function_definition", "method_declaration", "anonymous_function", "arrow_function"],
  blocks: [],
  namespace: (root) =>
    root
      .all("@namespace_definition")
      .find((node) => !node.one("body"))
      ?.one("name"),
  names: /^name$/,
  dressedNames: { variable_name: "@name" },
  members: {
    member_call_expression: ["object", "name"],
    nullsafe_member_call_expression: ["object", "name"],
    member_access_expression: ["object", "name"],
    nullsafe_member_access_expression: ["object", "name"],
    scoped_call_expression: ["scope", "name"],
    scoped_property_access_expression: ["scope", "name"],
    class_constant_access_expression: ["0", "1"],
    qualified_name: ["@namespace_name", "@name"],
  },
  calls: {
    function_call_expression: ["function", "arguments"],
    member_call_expression: ["name", "arguments"],
    nullsafe_member_call_expression: ["name", "arguments"],
    scoped_call_expression: ["name", "arguments"],
  },
  labels: { argument: "name", namespace_name: "*", named_label_statement: "0", goto_statement: "0" },
  looseUse: (_, before) => (/(?<!::)\$$/.test(before) ? {} : undefined),
  typed: { object_creation_expression: "0" },
  transparent: { parenthesized_expression: "0", clone_expression: "0" },
  importWords: /\buse\b/g,
  imports: { namespace_use_declaration: (node) => pathImports(node) },
  modules: "namespace",
  namesFilesAfterTypes: true,
  self: ["$this", "self", "static"],
  hoists: true,
  callsApart: "always",
  constructorName: "__construct",
  builtins: `Error Exception InvalidArgumentException RuntimeException Stringable array_is_list array_key_first
    array_key_last count date implode log max min round sort str_contains str_ends_with str_starts_with time trim`,
  universal: /^__[a-z]+[A-Z]?[a-z]*$/,
  documentsTypes: true,
  opaque: anyOf(
    SLASH_COMMENTS,
    /#(?!\[).*|\?>[\s\S]*?(?:<\?|$(?![\s\S]))/,
    /<<<[ \t]*['"]?(\w+)[\s\S]*?^[ \t]*\1\b/,
    /"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[\s\S])*'/,
  ),
  mistakes: anyOf(MISSING_SEMICOLON),
};
