import type { SyntaxNode } from "../node.ts";
import { anyOf, CHARACTER, DOUBLE_QUOTED, SLASH_COMMENTS, unquote } from "./common.ts";
import type { DeclarationRule, Import, Language } from "./language.ts";

function typeSpec(node: SyntaxNode): DeclarationRule {
  const shape = node.one("type")?.type;
  if (shape === "interface_type") return { kind: "interface", body: "type", bases: "type/@type_elem" };
  if (shape !== "struct_type") return { kind: "type", value: "type" };
  const embedded = () => node.all("type/0/*").flatMap((field) => (field.one("name") ? [] : field.all("type")));
  return { kind: "class", body: "type/0", bases: embedded };
}

function importSpec(node: SyntaxNode): Import[] {
  const path = unquote(node.one("path"));
  const name = node.one("name")?.text ?? /([^/]+?)(?:[/.]v\d+)?$/.exec(path)?.[1]?.replace(/^go-/, "");
  return [{ path: [path], nodes: [undefined], binds: name === "." ? undefined : name }];
}

/** The literal that a key belongs to. In a map's literal, a key is an ordinary expression. */
function structLiteral(key: SyntaxNode): SyntaxNode | undefined {
  const literal = key.one("^/^/^");
  if (literal?.type === "composite_literal") {
    return /^(?:map|slice|array|implicit_length_array)_type$/.test(literal.one("type")?.type ?? "")
      ? undefined
      : literal;
  }
  const element = key.closest((outer) => outer.type === "composite_literal")?.one("type/element|type/value");
  return element ?? literal;
}

export const go: Language = {
  id: "go",
  aliases: ["golang"],
  extensions: [".go"],
  family: "go",
  declarations: {
    function_declaration: { kind: "function", type: "result/@parameter_declaration/type|result" },
    method_declaration: {
      kind: "function",
      owner: "receiver/0/type",
      type: "result/@parameter_declaration/type|result",
    },
    method_elem: { kind: "function", type: "result/@parameter_declaration/type|result", reach: "member" },
    type_spec: typeSpec,
    type_alias: { kind: "type", value: "type", bases: "type" },
    field_declaration: { kind: "field", reach: "member" },
    const_spec: { kind: "constant", value: "value/*" },
    var_spec: { kind: "variable", value: "value/*" },
    short_var_declaration: { kind: "variable", name: "left/*", value: "right/*" },
    range_clause: { kind: "variable", name: "left/*", elementOf: "right" },
    receive_statement: { kind: "variable", name: "left/*" },
    type_switch_statement: { kind: "parameter", name: "alias/*", value: () => undefined },
    parameter_declaration: { kind: "parameter" },
    variadic_parameter_declaration: { kind: "parameter", type: () => undefined },
    type_parameter_declaration: { kind: "parameter" },
  },
  functionIn: (value) => (value.type === "func_literal" ? value : undefined),
  functions: ["function_declaration", "method_declaration", "func_literal", "method_elem", "function_type"],
  blocks: ["block", "if_statement", "for_statement", "expression_switch_statement", "type_switch_statement"],
  namespace: "@package_clause/0",
  names: /^(?:field_|type_)?identifier$/,
  members: { selector_expression: ["operand", "field"], qualified_type: ["package", "name"] },
  fieldKeys: { literal_element: [structLiteral, (node) => (node.one("^/key") === node ? node.one("0") : undefined)] },
  calls: { call_expression: ["function", "arguments"] },
  typed: {
    composite_literal: "type",
    type_assertion_expression: "type",
    type_identifier: ".",
    pointer_type: ".",
    qualified_type: ".",
    call_expression: (node) => (/^(?:new|make)\(/.test(node.text) ? node.one("arguments/0") : undefined),
  },
  narrowed(name) {
    const clause = name.closest((outer) => outer.type === "type_case" && outer.one("^/alias")?.text === name.text);
    const [type, another] = clause?.all("type") ?? [];
    return another ? undefined : type?.text;
  },
  transparent: { parenthesized_expression: "0", unary_expression: "operand" },
  importWords: /^import\b/gm,
  imports: { import_declaration: (node) => node.all("@import_spec|@import_spec_list/*").flatMap(importSpec) },
  modules: "directory",
  manifest: ["go.mod", /^module\s+"?([^\s"]+)/m],
  standardModules:
    /^(?:bytes|context|crypto|database|debug|encoding|errors|flag|fmt|hash|html|image|io|log|math|mime|net|os|path|plugin|reflect|regexp|runtime|sort|strings|sync|testing|text|time)(?:\/|$)/,
  self: [],
  builtins: "any append cap clear close comparable copy delete error len make max min new print println",
  opaque: anyOf(SLASH_COMMENTS, DOUBLE_QUOTED, CHARACTER, /(?<!`)`(?!``)[^`]*`/),
};
