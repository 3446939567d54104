import type { SyntaxNode } from "../node.ts";
import { firstBranches } from "./c-preprocessor.ts";
import {
  afterEquals,
  anyOf,
  asWildcards,
  CHARACTER,
  DIRECTIVES,
  DOUBLE_QUOTED,
  MISSING_SEMICOLON,
  pathImports,
  SLASH_COMMENTS,
  TRIPLE_QUOTED,
} from "./common.ts";
import type { DeclarationRule, Import, Language } from "./language.ts";

const CLASS: DeclarationRule = { kind: "class", parameters: "@parameter_list", bases: "@base_list/*" };

/** An extension method belongs to the type of its `this` parameter as well as to its class. */
function method(node: SyntaxNode): DeclarationRule {
  const extension = node.one("parameters/0")?.text.startsWith("this ");
  return {
    kind: "function",
    type: "returns",
    bases: extension ? "parameters/0/type" : undefined,
    implements: node.has("explicit_interface_specifier"),
  };
}

function using(node: SyntaxNode): Import[] {
  const imports = pathImports(node.all("-1"));
  const alias = node.one("name")?.text;
  return alias ? imports.map((each) => ({ ...each, binds: alias })) : asWildcards(imports);
}

export const csharp: Language = {
  id: "csharp",
  aliases: ["cs", "c#", "c_sharp", "c-sharp"],
  extensions: [".cs", ".csx"],
  family: "csharp",
  declarations: {
    namespace_declaration: { kind: "namespace" },
    file_scoped_namespace_declaration: { kind: "namespace" },
    class_declaration: CLASS,
    struct_declaration: CLASS,
    record_declaration: CLASS,
    interface_declaration: { ...CLASS, kind: "interface" },
    enum_declaration: { kind: "enum" },
    enum_member_declaration: { kind: "variant" },
    delegate_declaration: { kind: "type" },
    method_declaration: method,
    local_function_statement: { kind: "function" },
    constructor_declaration: { kind: "constructor" },
    property_declaration: { kind: "field", body: "accessors|@arrow_expression_clause" },
    event_declaration: { kind: "field", body: "accessors" },
    variable_declarator: { kind: "variable", name: "name|@tuple_pattern", type: "^/type", value: afterEquals },
    parameter: (node) => ({ kind: node.one("^/^")?.type === "record_declaration" ? "field" : "parameter" }),
    lambda_expression: { kind: "parameter", name: "@implicit_parameter", type: () => undefined },
    foreach_statement: { kind: "parameter", name: "left", elementOf: "right" },
    catch_declaration: { kind: "parameter" },
    declaration_pattern: { kind: "variable" },
    declaration_expression: { kind: "variable" },
    from_clause: { kind: "variable", name: (node) => node.one("@in")?.previous },
    let_clause: { kind: "variable", name: "0" },
    type_parameter: { kind: "parameter" },
  },
  patterns: { tuple_pattern: "*" },
  wrappers: ["variable_declaration", "field_declaration", "event_field_declaration"],
  functions: [
    ...["method_declaration", "constructor_declaration", "local_function_statement", "operator_declaration"],
    ...["lambda_expression", "anonymous_method_expression", "accessor_declaration", "arrow_expression_clause"],
    ...["indexer_declaration", "destructor_declaration", "conversion_operator_declaration"],
  ],
  blocks: ["block", "for_statement", "foreach_statement", "catch_clause", "using_statement", "delegate_declaration"],
  namespace: "@file_scoped_namespace_declaration/name",
  names: /^(?:identifier|implicit_parameter)$/,
  dressedNames: { generic_name: "0" },
  members: {
    member_access_expression: ["expression", "name"],
    member_binding_expression: ["^/condition", "name"],
    qualified_name: ["qualifier", "name"],
  },
  fieldKeys: {
    assignment_expression: [(node) => (node.parent?.type === "initializer_expression" ? node.one("^/^") : []), "left"],
    subpattern: [(node) => node.one("^/^/type") ?? node.one("^/^/^/expression") ?? node, "@identifier"],
    with_initializer: ["^/0", "0"],
  },
  calls: { invocation_expression: ["function", "arguments"] },
  labels: {
    argument: "name",
    attribute_argument: "name",
    tuple_element: "name",
    labeled_statement: "0",
    goto_statement: "0",
    anonymous_object_creation_expression: (node) => node.all("@=").flatMap((equals) => equals.previous ?? []),
  },
  looseUse: (node) =>
    node
      .closest((outer) => outer.type.endsWith("namespace_declaration"))
      ?.one("name")
      ?.contains(node)
      ? false
      : undefined,
  typed: { object_creation_expression: "type", cast_expression: "type", as_expression: "right" },
  transparent: {
    parenthesized_expression: "0",
    await_expression: "0",
    postfix_unary_expression: "0",
    conditional_access_expression: "-1",
  },
  importWords: /\busing\b/g,
  imports: { using_directive: using },
  modules: "namespace",
  filePrivate: /\bfile\b/,
  self: ["this"],
  implicitSelf: "always",
  overloads: true,
  reopensTypes: true,
  builtins:
    "Action Console Directory Exception File Func Index List Lock Math Path Random Range Stream Task Timer Type",
  universal: /^(?:ToString|Equals|GetHashCode|GetType)$/,
  opaque: anyOf(SLASH_COMMENTS, DIRECTIVES, TRIPLE_QUOTED, /@\$?"(?:[^"]|"")*"/, DOUBLE_QUOTED, CHARACTER),
  oneBuild: firstBranches,
  mistakes: anyOf(MISSING_SEMICOLON),
};
