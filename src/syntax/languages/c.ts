import type { SyntaxNode } from "../node.ts";
import { firstBranches, withoutMacros } from "./c-preprocessor.ts";
import {
  anyOf,
  asWildcards,
  CHARACTER,
  DIRECTIVES,
  DOUBLE_QUOTED,
  inclusion,
  pathImports,
  SLASH_COMMENTS,
  unquote,
} from "./common.ts";
import type { DeclarationRule, Language, LooseUse } from "./language.ts";

const DECLARATOR = /^(?:init|pointer|reference|array|function|parenthesized|attributed|variadic)_declarator$/;

/** From a declarator inward to its name: `*f(int)`, `f(int)`, `f`. */
function layers(declarator: SyntaxNode | undefined): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let node = declarator; node; ) {
    found.push(node);
    if (DECLARATOR.test(node.type)) node = node.one("declarator|0");
    else node = /^(?:qualified_identifier|template_function)$/.test(node.type) ? node.one("name") : undefined;
  }
  return found;
}

function declaration(node: SyntaxNode): DeclarationRule | undefined {
  const all = node.all("declarator").map(layers);
  const first = all[0] ?? [];
  // The grammar takes `size_t` and its kin for keywords, even in the typedef that declares them.
  const isName = (last: SyntaxNode) => last.type !== "primitive_type" || node.type === "type_definition";
  const name = () => all.flatMap((each) => each.at(-1) ?? []).filter(isName);
  const owner = () => first.flatMap((layer) => (layer.type === "qualified_identifier" ? layer.all("scope") : []));
  const call = first.findLast((layer) => DECLARATOR.test(layer.type));
  if (node.type === "type_definition") {
    const type = node.one("type");
    const tag = type?.type === "type_identifier" ? type : type?.one("name");
    return { kind: "type", name, bases: () => tag, body: () => (tag ? undefined : type?.one("body")) };
  }
  if (node.parent?.type === "friend_declaration" && node.type !== "function_definition") return undefined;
  const inBlock = node.type === "declaration" && node.parent?.type === "compound_statement";
  if (call?.type !== "function_declarator" || inBlock) {
    const prototype = node.one("@storage_class_specifier")?.text === "extern";
    return { kind: "variable", name, owner, prototype, value: "declarator/value|default_value" };
  }
  const rule = {
    name,
    owner,
    parameters: () => call.one("parameters"),
    prototype: node.type !== "function_definition",
  };
  if (node.one("type")) return { kind: "function", ...rule };
  if (!/^[A-Z][A-Z\d_]+$/.test(name()[0]?.text ?? "")) return { kind: "constructor", ...rule };
  // `TEST(suite, name) {…}`: a macro that declares a function.
  return rule.prototype ? undefined : { kind: "function", name: () => call.one("parameters/-1/@type_identifier") };
}

function declaredIdentifier(node: SyntaxNode): SyntaxNode | undefined {
  return layers(node.one("declarator")).at(-1);
}

function record(node: SyntaxNode): DeclarationRule | undefined {
  if (!node.one("body")) return undefined;
  return {
    kind: node.type === "enum_specifier" ? "enum" : "class",
    name: "name/name|name",
    bases: (record) => record.all("@base_class_clause/*").filter((base) => base.type !== "access_specifier"),
    aliases: "^/@type_identifier",
  };
}

function looseUse(node: SyntaxNode, before: string, after: string): LooseUse | false | undefined {
  if (node.type !== "preproc_arg")
    return isMiddleStep(node) ? { receiver: pathEnding(before) ?? "unknown" } : undefined;
  if (/\/[/*]|^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$/.test(before) || /##\s*$/.test(before) || /^\s*##/.test(after))
    return false;
  if (/(?:\.|->)\s*$/.test(before)) return { receiver: "unknown" };
  return { receiver: pathEnding(before) };
}

function pathEnding(text: string): string[] | undefined {
  return /((?:\w+::)+)$/.exec(text)?.[1]?.split("::").slice(0, -1);
}

/** The grammar nests `a::b::c` to the right, so the tree gives `b` no receiver. */
function isMiddleStep(name: SyntaxNode): boolean {
  const step = name.parent?.type === "template_type" ? name.parent : name;
  const rest = step.parent;
  return rest?.type === "qualified_identifier" && rest.one("scope") === step && rest.one("^/scope") !== undefined;
}

export const c: Language = {
  id: "c",
  aliases: [],
  extensions: [".c"],
  family: "c",
  declarations: {
    function_definition: declaration,
    declaration,
    field_declaration: declaration,
    type_definition: declaration,
    struct_specifier: record,
    union_specifier: record,
    enum_specifier: record,
    enumerator: (node) => ({
      kind: "variant",
      reach: /^enum (?:class|struct)/.test(node.one("^/^")?.text ?? "") ? "member" : "outer",
    }),
    preproc_def: { kind: "macro", reach: "global" },
    preproc_function_def: { kind: "macro", body: "value", reach: "global" },
    preproc_params: { kind: "parameter", name: "*" },
    parameter_declaration: { kind: "parameter", name: declaredIdentifier },
  },
  functions: ["function_definition"],
  blocks: ["compound_statement", "for_statement", "preproc_function_def"],
  names: /^(?:(?:field_|type_|namespace_)?identifier|operator_name|destructor_name|primitive_type)$/,
  members: { field_expression: ["argument", "field"] },
  fieldKeys: { field_designator: [(node) => node.closest((outer) => outer.one("type"))?.one("type"), "0"] },
  calls: { call_expression: ["function", "arguments"] },
  looseUse,
  typed: { cast_expression: "type", type_identifier: ".", struct_specifier: "name", type_descriptor: "." },
  transparent: { parenthesized_expression: "0", pointer_expression: "argument" },
  importWords: /#[ \t]*include\b/g,
  imports: { preproc_include: (node) => inclusion(unquote(node.one("path"))) },
  // `struct cart` and `const Cart` stand wherever the type is used.
  declaring: (name) =>
    String.raw`\b(?:class|struct|union|enum|using|namespace) +(?:[A-Z_]+ |[\w:]+::)?${name}\s*(?:final\b|[{=<]|:(?!:))|(?:\} ?|(?:typedef|extern) .*[ *])${name}[;,[]|^(?:[\w:<>]+[ *&]+)*${name}\(`,
  modules: "program",
  filePrivate: /\bstatic\b/,
  self: [],
  headers: /\.(?:h\w*|inl|[it]pp)$/,
  builtins: `MAX MIN NULL abs accept asprintf assert bind bool close connect error exit false free getline index link listen log
    malloc max memcpy min move open pow printf read remove rename round send sleep snprintf sort strdup strlcat strlcpy
    strndup strnlen swap time true wait write`,
  opaque: anyOf(SLASH_COMMENTS, DIRECTIVES, /\bR"(\w*)\([\s\S]*?\)\1"/, DOUBLE_QUOTED, CHARACTER),
  // A macro may bring its own semicolon, so only the plainest statements are known to lack one.
  mistakes:
    /^([ \t]+)(?:return|[a-z][\w:<>* ]* =) [^A-Z\n]*[a-z\d)](?=\s*\n(?:\}(?![ \t]*[;\w])|\1(?:return|if|for|while)\b))/gm,
  prepare: withoutMacros,
  oneBuild: firstBranches,
};

export const cpp: Language = {
  ...c,
  id: "cpp",
  aliases: ["c++", "cxx", "cc"],
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".hpp", ".hh", ".h", ".hxx", ".ipp", ".tpp", ".inl"],
  declarations: {
    ...c.declarations,
    class_specifier: record,
    namespace_definition: { kind: "namespace" },
    alias_declaration: { kind: "type", value: "type", bases: "type" },
    concept_definition: { kind: "type", value: "-1" },
    optional_parameter_declaration: { kind: "parameter", name: declaredIdentifier },
    variadic_parameter_declaration: { kind: "parameter", name: declaredIdentifier },
    variadic_type_parameter_declaration: { kind: "parameter", name: "0" },
    for_range_loop: { kind: "parameter", name: declaredIdentifier, elementOf: "right" },
    type_parameter_declaration: { kind: "parameter", name: "0" },
    lambda_capture_initializer: { kind: "parameter", name: "left", value: "right" },
    optional_type_parameter_declaration: { kind: "parameter" },
  },
  patterns: { structured_binding_declarator: "*" },
  wrappers: ["template_declaration"],
  functionIn: (value) => (value.type === "lambda_expression" ? value : undefined),
  functions: [...c.functions, "lambda_expression"],
  blocks: [...c.blocks, "for_range_loop", "catch_clause", "if_statement"],
  dressedNames: { template_type: "name", template_function: "name", template_method: "name" },
  members: { ...c.members, qualified_identifier: ["scope", "name"] },
  typed: {
    ...c.typed,
    new_expression: "type",
    compound_literal_expression: "type",
    call_expression: (node) =>
      /^(?:std::)?(?:make_(?:unique|shared)|\w+_cast)</.test(node.text) &&
      node.one("function")?.type !== "field_expression"
        ? node.one("function/name/arguments/0|function/arguments/0")
        : undefined,
  },
  importWords: /#[ \t]*include\b|\busing\b|\bnamespace(?= \w+ =)/g,
  imports: {
    ...c.imports,
    namespace_alias_definition: (node) =>
      pathImports(node.all("-1")).map((each) => ({ ...each, binds: node.one("name")?.text })),
    using_declaration: (node) => (node.has("namespace") ? asWildcards(pathImports(node)) : pathImports(node)),
  },
  standardModules: /^std$/,
  self: ["this"],
  implicitSelf: "always",
  overloads: true,
  hiddenSelf: true,
};
