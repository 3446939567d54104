import type { SyntaxNode } from "../node.ts";
import { afterEquals, anyOf, CHARACTER, pathImports, SLASH_COMMENTS, TRIPLE_QUOTED } from "./common.ts";
import { JVM_OBJECT } from "./java.ts";
import type { DeclarationRule, Language } from "./language.ts";

const bases = (node: SyntaxNode) =>
  node.all("@delegation_specifiers/*/0").map((base) => (base.type === "user_type" ? base : (base.one("0") ?? base)));

/** The type after the colon. */
function declaredType(node: SyntaxNode): SyntaxNode | undefined {
  return node.one("@:")?.next;
}

/** The `Foo` of `fun Foo.bar()`. */
function extended(node: SyntaxNode): SyntaxNode | undefined {
  return node.one("@.")?.previous;
}

function classDeclaration(node: SyntaxNode): DeclarationRule {
  const kind = node.has("interface") ? "interface" : node.has("enum_class_body") ? "enum" : "class";
  return { kind, body: "@class_body|@enum_class_body", parameters: "@primary_constructor/@class_parameters", bases };
}

/** The `cart` of `cart.apply { … }` and of `with(cart) { … }`. */
function lambdaReceiver(node: SyntaxNode): SyntaxNode | undefined {
  const callee = node.type === "annotated_lambda" ? node.one("^/0") : undefined;
  if (callee?.type === "navigation_expression")
    return /^(?:apply|run)$/.test(callee.one("-1")?.text ?? "") ? callee.one("0") : undefined;
  return callee?.text.startsWith("with")
    ? (callee.one("@value_arguments/0/0") ?? node.one("^/@value_arguments/0/0"))
    : undefined;
}

/** The grammar does not know context parameters, and wants a line break or a semicolon after a class's last member. */
function prepare(text: string): string {
  return text
    .replace(/^[ \t]*context\([^()\n]*\)/gm, (parameters) => "\t".repeat(parameters.length))
    .replace(/(\b(?:class|object|interface)\b[^{}\n]*\{.*\b(?:fun|va[lr])\b.*\S) \}$/gm, "$1;}");
}

export const kotlin: Language = {
  id: "kotlin",
  aliases: ["kt"],
  extensions: [".kt", ".kts"],
  family: "jvm",
  declarations: {
    class_declaration: classDeclaration,
    object_declaration: { kind: "class", body: "@class_body", bases },
    object_literal: { kind: "extension", name: (node) => bases(node)[0], bases, reach: "local" },
    function_declaration: {
      kind: "function",
      body: "@function_body",
      parameters: "@function_value_parameters",
      type: declaredType,
      value: "@function_body/@call_expression",
      owner: extended,
    },
    property_declaration: {
      kind: "variable",
      name: "@variable_declaration|@multi_variable_declaration/*",
      type: "@variable_declaration/1",
      value: (node) => afterEquals(node) ?? node.one("@getter|@property_delegate"),
      owner: extended,
    },
    class_parameter: (node) => ({
      kind: node.has("val") || node.has("var") ? "field" : "parameter",
      name: "@identifier",
      type: declaredType,
    }),
    enum_entry: { kind: "variant", name: "@identifier", body: "@class_body", value: "@value_arguments" },
    type_alias: { kind: "type", name: "type", type: afterEquals, value: afterEquals, bases: afterEquals },
    parameter: { kind: "parameter", name: "0", type: declaredType },
    lambda_parameters: { kind: "parameter", name: "*" },
    for_statement: {
      kind: "parameter",
      name: "@variable_declaration|@multi_variable_declaration",
      elementOf: (node) => node.one("@in")?.next,
    },
    when_subject: { kind: "variable", name: "@variable_declaration", value: afterEquals },
    catch_block: { kind: "parameter", name: "@identifier", type: declaredType },
    setter: { kind: "parameter", name: "@identifier" },
    type_parameter: { kind: "parameter", name: "@identifier" },
  },
  patterns: { variable_declaration: "@identifier", multi_variable_declaration: "*" },
  functions: [
    ...["function_declaration", "secondary_constructor", "anonymous_initializer"],
    ...["lambda_literal", "anonymous_function", "getter", "setter"],
  ],
  blocks: ["block", "for_statement", "catch_block", "when_expression"],
  namespace: "@package_header/0",
  names: /^identifier$/,
  members: {
    navigation_expression: ["0", "-1"],
    user_type: [(node) => node.all("@identifier").at(-2), (node) => node.all("@identifier").at(-1)],
    callable_reference: ["@user_type", "-1"],
    infix_expression: ["0", "1"],
  },
  fieldKeys: { value_argument: ["^/^/0", (node) => node.one("@=")?.previous] },
  calls: { call_expression: ["0", () => undefined] },
  looseUse(node, before) {
    if (node.type === "string_content") return /(?<!\\)\$$/.test(before) && {};
    return /@$/.test(before) && node.parent?.type !== "user_type" ? false : undefined;
  },
  typed: { as_expression: "right" },
  transparent: {
    parenthesized_expression: "0",
    unary_expression: "argument",
    property_delegate: (node) => (/^by lazy\b/.test(node.text) ? node.one("0/-1/0/-1") : undefined),
  },
  importWords: /\bimport\b/g,
  imports: { import: (node) => (node.children.length > 0 ? pathImports(node) : []) },
  modules: "namespace",
  standardModules: /^(?:javax?|kotlin)$/,
  namesFilesAfterTypes: true,
  filePrivate: /\bprivate\b/,
  self: ["this"],
  implicitSelf: "always",
  overloads: true,
  looseArguments: true,
  implicitParameter: "it",
  lambdaReceiver,
  extendsAnyType: true,
  hiddenSelf: true,
  builtins: `Error Exception List Map Pair Result Set also apply assert check error lazy let listOf mapOf maxOf minOf print
    println repeat require run setOf with`,
  universal: JVM_OBJECT,
  opaque: anyOf(SLASH_COMMENTS, TRIPLE_QUOTED, /"(?:[^"\\\n$]|\\.|\$\{[^{}\n]*\}|\$)*"/, CHARACTER, /`[^`\n]+`/),
  prepare,
};
