import type { SyntaxNode } from "../node.ts";
import { javascript } from "./javascript.ts";
import type { DeclarationRule, Language, LooseUse } from "./language.ts";

const CLASS: DeclarationRule = {
  kind: "class",
  bases: "@class_heritage/@extends_clause/value,@class_heritage/@implements_clause/*",
};
const SIGNATURE: DeclarationRule = { kind: "function", type: "return_type", reach: "member" };

/** The grammar loses its way when a generic call signature follows another with no semicolon between them. */
const UNENDED_SIGNATURE =
  /(\n(?<=(?:[\w\])]|[^=]>)\n)(?:\s*(?:\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/\n))*\s*) (?=<[A-Z\n])/g;

/** The named types whose members `A & Partial<B>` has. */
function partsOf(type: SyntaxNode): SyntaxNode[] {
  if (/^(?:intersection|union|parenthesized)_type$/.test(type.type)) return type.named.flatMap(partsOf);
  if (/^(?:Partial|Required|Readonly|Omit|Pick)</.test(type.text)) return type.all("type_arguments/0").flatMap(partsOf);
  return /type_identifier$|^generic_type$/.test(type.type) ? [type] : [];
}

/** `Cart["size"]` and `Pick<Cart, "size">` name a member. */
function keyInType(node: SyntaxNode): LooseUse | undefined {
  if (node.type !== "string_fragment" || node.one("^/^")?.type !== "literal_type" || !/^\w+$/.test(node.text))
    return undefined;
  const outer = node.closest((each) => !/^(?:string|literal_type|union_type)$/.test(each.type));
  const isLookup = outer?.type === "lookup_type" || /^(?:Pick|Omit)$/.test(outer?.one("^/name")?.text ?? "");
  return isLookup ? { receiver: outer?.one("0"), isKey: true } : undefined;
}

/** `constructor(private x)` declares a field too. */
function parameter(node: SyntaxNode): DeclarationRule {
  const isField = node.has("accessibility_modifier") || node.has("readonly");
  return isField ? { kind: "field", name: "pattern", reach: "self" } : { kind: "parameter", name: "pattern|name" };
}

export const typescript: Language = {
  ...javascript,
  id: "typescript",
  aliases: ["ts"],
  extensions: [".ts", ".mts", ".cts"],
  blockWords: undefined,
  looseUse: (node, before, after) => keyInType(node) ?? javascript.looseUse?.(node, before, after),
  prepare: (text) => text.replace(UNENDED_SIGNATURE, "$1;"),
  declarations: {
    ...javascript.declarations,
    class_declaration: CLASS,
    abstract_class_declaration: CLASS,
    interface_declaration: { kind: "interface", bases: (node) => node.all("@extends_type_clause/*").flatMap(partsOf) },
    type_alias_declaration: { kind: "type", bases: (node) => node.all("value").flatMap(partsOf) },
    enum_declaration: { kind: "enum" },
    enum_body: { kind: "variant", name: "@property_identifier", parts: () => [] },
    enum_assignment: { kind: "variant" },
    internal_module: { kind: "namespace" },
    module: (node) => (node.has("string") ? undefined : { kind: "namespace" }),
    function_signature: { kind: "function", type: "return_type" },
    method_signature: SIGNATURE,
    abstract_method_signature: SIGNATURE,
    property_signature: { kind: "field", reach: "member" },
    public_field_definition: { kind: "field" },
    required_parameter: parameter,
    optional_parameter: parameter,
    type_parameter: { kind: "parameter" },
    mapped_type_clause: { kind: "parameter" },
    index_signature: { kind: "parameter" },
    infer_type: { kind: "parameter", name: "0" },
  },
  functions: [
    ...javascript.functions,
    ...["function_signature", "method_signature", "abstract_method_signature", "function_type", "call_signature"],
  ],
  blocks: [...javascript.blocks, "type_alias_declaration"],
};

export const tsx: Language = {
  ...typescript,
  id: "tsx",
  aliases: [],
  extensions: [".tsx"],
  blockWords: javascript.blockWords,
  prepare: undefined,
};
