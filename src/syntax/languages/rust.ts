import { escapeRegExp } from "../../text/words.ts";
import type { SyntaxNode } from "../node.ts";
import { anyOf, blank, CHARACTER, pathImports, SLASH_COMMENTS } from "./common.ts";
import type { DeclarationRule, Import, Language, LooseUse, SymbolKind } from "./language.ts";

const ITEM_WORDS: Record<string, SymbolKind> = {
  fn: "function",
  struct: "class",
  enum: "enum",
  trait: "interface",
  type: "type",
  const: "constant",
  static: "constant",
  mod: "namespace",
};

/** The grammar leaves a macro's arguments as bare tokens, so an item there is known by the keyword before it. */
function itemInMacro(name: SyntaxNode): DeclarationRule | undefined {
  if (name.parent?.type !== "token_tree") return undefined;
  const keyword = /^(?:ref|mut)$/.test(name.previous?.text ?? "") ? name.previous?.previous : name.previous;
  const kind = Object.hasOwn(ITEM_WORDS, keyword?.text ?? "") ? ITEM_WORDS[keyword?.text ?? ""] : undefined;
  if (!keyword || !kind || /^['*]$/.test(keyword.previous?.text ?? "")) return variantInMacro(name);
  const parts = [keyword];
  for (let part = keyword.next; part && !/^[;{]/.test(parts.at(-1)?.text ?? ""); part = part.next) parts.push(part);
  const group = (opener: string) => () => parts.find((part) => part.type === "token_tree" && part.text[0] === opener);
  return { kind, name: ".", parts: () => parts, body: group("{"), parameters: group("("), owner: implementedInMacro };
}

function implementedInMacro(name: SyntaxNode): SyntaxNode | undefined {
  let type: SyntaxNode | undefined;
  let depth = 0;
  for (let token = name.parent?.previous; token && !/^[;{]/.test(token.text); token = token.previous) {
    if (token.text === "impl" || token.text === "trait") return type;
    if (/^[<>]+$/.test(token.text)) depth += token.text.length * (token.text[0] === ">" ? 1 : -1);
    else if (depth === 0 && token.type === "identifier") type ??= token;
  }
  return undefined;
}

function variantInMacro(name: SyntaxNode): DeclarationRule | undefined {
  const keyword = name.parent?.previous?.previous?.text;
  const startsEntry = /^(?:[{,]|pub)$|^\[|^\/\//.test(name.previous?.text ?? "");
  if (!startsEntry || (keyword !== "enum" && keyword !== "struct")) return undefined;
  return { kind: keyword === "enum" ? "variant" : "field", name: ".", owner: () => name.parent?.previous };
}

function looseUse(node: SyntaxNode, before: string, after: string): LooseUse | false | undefined {
  if (node.type === "string_content") {
    const inMacro = node.parent?.parent?.type === "token_tree";
    return (
      inMacro &&
      /(?<!\{)\{$/.test(before) &&
      /^[}:]/.test(after) &&
      /^(?:\w*print|format|write|panic)/.test(macroAround(node)) &&
      {}
    );
  }
  if (node.parent?.type === "shorthand_field_initializer") return { keyOf: node.one("^/^/^") };
  if (node.type === "shorthand_field_identifier") return { receiver: node.one("^/^") };
  if (!/^token_(?:tree|repetition)$/.test(node.parent?.type ?? "")) return undefined;
  if (node.closest((outer) => outer.type === "attribute") || /^\s*(?::(?!:)|=(?![=>]))/.test(after)) return false;
  const called = /^(?:\(|::<)/.test(after);
  const path = /((?:\$?\w+::)+)$/.exec(before)?.[1];
  if (path) return { receiver: path.replace("$", "").split("::").slice(0, -1), called };
  if (!/(?<!\.)\.\s*$/.test(before)) return { called };
  const object = node.previous?.previous;
  const isPlain = object && /^(?:identifier|self)$/.test(object.type) && object.previous?.text !== ".";
  return { receiver: isPlain ? object : "unknown", called };
}

function macroAround(node: SyntaxNode): string {
  return node.one("^/^/^/macro")?.text ?? "";
}

/** In a pattern, a capital marks a constant or a variant and anything else a new variable. */
function bindings(pattern: SyntaxNode): SyntaxNode[] {
  const type = pattern.one("type");
  return pattern.named.filter((part) => part !== type && !(part.type === "identifier" && /^[A-Z]/.test(part.text)));
}

/** In the 2015 edition, `use Config;` and `use ::{Config, run};` name items of the crate's root. */
function imports(statement: SyntaxNode): Import[] {
  const roots = statement.all("argument");
  const isRooted = roots[0]?.text.startsWith("::");
  return pathImports(roots).map((each) => {
    const isItem = each.binds && each.path.length === 1 && (isRooted || /^[A-Z]/.test(each.path[0] ?? ""));
    return isItem ? { ...each, path: ["crate", ...each.path], nodes: [undefined, ...each.nodes] } : each;
  });
}

/** `cfg_unix! { … }`: by convention, a macro that only switches the items in it on or off. */
const CONDITIONAL_ITEMS = /^(([ \t]*)cfg_(?!if\b)\w+! \{)(?!\s*\w+: )(\n(?:\2[ \t].*\n|\n)*\2)\}/gm;

const PATTERNS = ["tuple", "tuple_struct", "struct", "slice", "ref", "mut", "reference", "or", "captured"];

export const rust: Language = {
  id: "rust",
  aliases: ["rs"],
  extensions: [".rs"],
  family: "rust",
  declarations: {
    function_item: { kind: "function", type: "return_type" },
    function_signature_item: { kind: "function", type: "return_type" },
    struct_item: { kind: "class" },
    union_item: { kind: "class" },
    enum_item: { kind: "enum" },
    enum_variant: { kind: "variant" },
    trait_item: { kind: "interface", bases: "bounds/*" },
    impl_item: { kind: "extension", name: "type", bases: "trait", aliases: "trait", implements: true },
    type_item: { kind: "type", value: "type", bases: "type" },
    associated_type: { kind: "type" },
    const_item: { kind: "constant" },
    static_item: { kind: "constant" },
    field_declaration: { kind: "field" },
    mod_item: { kind: "namespace" },
    macro_definition: { kind: "macro", body: "@macro_rule/right", parameters: "@macro_rule/left" },
    identifier: itemInMacro,
    let_declaration: { kind: "variable", name: "pattern" },
    let_condition: { kind: "variable", name: "pattern" },
    for_expression: { kind: "parameter", name: "pattern", elementOf: "value", value: () => undefined },
    match_pattern: {
      kind: "parameter",
      name: (node) => bindings(node).filter((part) => part !== node.one("condition")),
    },
    parameter: { kind: "parameter", name: "pattern" },
    closure_parameters: { kind: "parameter", name: "*" },
    type_parameter: { kind: "parameter" },
    const_parameter: { kind: "parameter" },
  },
  patterns: {
    ...Object.fromEntries(PATTERNS.map((shape) => [`${shape}_pattern`, bindings])),
    field_pattern: "pattern|name",
  },
  functions: ["function_item", "function_signature_item", "closure_expression"],
  macroBodies: ["macro_invocation", "macro_definition"],
  blocks: ["block", "match_arm", "if_expression", "while_expression", "for_expression"],
  names: /identifier$/,
  dressedNames: { generic_type: "type", generic_function: "function", generic_type_with_turbofish: "type" },
  members: {
    field_expression: ["value", "field"],
    scoped_identifier: ["path", "name"],
    scoped_type_identifier: ["path", "name"],
  },
  fieldKeys: {
    field_initializer: ["^/^", "field"],
    field_pattern: ["^", "name"],
  },
  calls: { call_expression: ["function", "arguments"] },
  labels: { lifetime: "0", label: "0", attribute: "0", type_binding: "name" },
  looseUse,
  typed: {
    struct_expression: "name",
    struct_pattern: "type",
    type_cast_expression: "type",
    bracketed_type: "0/alias|0",
  },
  transparent: {
    parenthesized_expression: "0",
    try_expression: "0",
    await_expression: "0",
    reference_expression: "value",
    unary_expression: "0",
  },
  importWords: /\buse\b/g,
  imports: { use_declaration: imports },
  handsOn: (statement) => statement.has("visibility_modifier"),
  modules: "file",
  standardModules: /^(?:std|alloc)$/,
  indexFiles: ["mod", "lib", "main"],
  anchors: { crate: "root", super: "parent", self: "self" },
  manifest: ["Cargo.toml", /^name\s*=\s*"([^"]+)"/m],
  takesRelease: (name) =>
    new RegExp(`^${escapeRegExp(name)} *= *(?!.*\\b(?:path|workspace)\\b)(?:"|\\{.*\\})(?![\\s\\S]*^\\[patch)`, "m"),
  self: ["self", "Self"],
  callsApart: "members",
  constructorName: "new",
  builtins: `Box Clone Debug Default Err From Into Iterator None Ok Option Result Some String Vec assert dbg drop eprintln
    format matches panic print println todo vec write writeln`,
  // These can be derived.
  universal: /^(?:clone|default|eq|cmp|partial_cmp|hash|fmt|to_string|into|to_owned)$/,
  opaque: anyOf(SLASH_COMMENTS, /\bb?r(#*)"[\s\S]*?"\1/, /"(?:[^"\\]|\\[\s\S])*"/, CHARACTER),
  mistakes: /^([ \t]+)let .*[\w")](?=[ \t]*\n\1\w)/gm,
  prepare: (text) =>
    text.replace(CONDITIONAL_ITEMS, (_, opening: string, __, items: string) => `${blank(opening)}${items} `),
};
