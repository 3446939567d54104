import type { SyntaxNode } from "../node.ts";
import { anyOf, DOUBLE_QUOTED, narrowedBy, pathImports, SINGLE_QUOTED } from "./common.ts";
import type { DeclarationRule, Language } from "./language.ts";

function assignment(node: SyntaxNode): DeclarationRule | undefined {
  const left = node.one("left");
  if (left?.type === "attribute") {
    const onSelf = /^(self|cls)$/.test(left.one("object")?.text ?? "");
    return onSelf ? { kind: "field", name: "left/attribute", value: "right", reach: "self" } : undefined;
  }
  const body = node.closest((outer) => outer.type === "function_definition")?.one("body");
  const isListed = (keyword: string) => body?.all(`@${keyword}_statement/*`).some((name) => name.text === left?.text);
  return isListed("global") || isListed("nonlocal") ? undefined : { kind: "variable", name: "left", value: "right" };
}

function fromImport(node: SyntaxNode) {
  const module = node.one("module_name");
  const dots = /^\.*/.exec(module?.text ?? "")?.[0].length ?? 0;
  const steps = module?.all("@dotted_name/*|@identifier").map((step) => step.text) ?? [];
  const start = dots === 0 ? [] : [dots === 1 ? "./" : "../".repeat(dots - 1)];
  return pathImports(node.all("name|@wildcard_import"), [...start, ...steps]);
}

export const python: Language = {
  id: "python",
  aliases: ["py", "python3"],
  extensions: [".py", ".pyi", ".pyw"],
  family: "python",
  declarations: {
    function_definition: { kind: "function", type: "return_type" },
    class_definition: { kind: "class", bases: "superclasses/*" },
    type_alias_statement: { kind: "type", name: "left/0/@identifier|left/0", value: "right" },
    assignment,
    parameters: { kind: "parameter", name: "@identifier,@list_splat_pattern,@dictionary_splat_pattern" },
    lambda_parameters: { kind: "parameter", name: "*" },
    typed_parameter: { kind: "parameter", name: "0" },
    default_parameter: { kind: "parameter", value: () => undefined },
    typed_default_parameter: { kind: "parameter" },
    for_statement: { kind: "variable", name: "left", elementOf: "right", parts: "left", reach: "local" },
    for_in_clause: { kind: "variable", name: "left", elementOf: "right", reach: "local" },
    as_pattern: { kind: "variable", name: "alias|-1", value: "0", reach: "local" },
    named_expression: { kind: "variable", reach: "local" },
    case_pattern: (node) =>
      node.text.includes(".") ? undefined : { kind: "variable", name: "@dotted_name/0", reach: "local" },
  },
  patterns: {
    pattern_list: "*",
    tuple_pattern: "*",
    list_pattern: "*",
    tuple: "*",
    list_splat_pattern: "*",
    dictionary_splat_pattern: "*",
    as_pattern_target: "*",
  },
  wrappers: ["decorated_definition"],
  functionIn: (value) => (value.type === "lambda" ? value : undefined),
  functions: ["function_definition", "lambda"],
  blocks: ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"],
  names: /^identifier$/,
  members: { attribute: ["object", "attribute"], dotted_name: [(node) => node.named.at(-2), "-1"] },
  fieldKeys: { keyword_argument: ["^/^/function", "name"], keyword_pattern: ["^/^/0/-1", "0"] },
  calls: { call: ["function", "arguments"] },
  // A quoted annotation is code, and so is a name in `__all__`.
  looseUse(node) {
    const listed = node.type === "string_content" && /^\w+$/.test(node.text) ? node.one("^/^/^/left") : undefined;
    if (listed?.text === "__all__") return {};
    const annotation = node.type === "string_content" ? node.closest((outer) => outer.type === "type") : undefined;
    return annotation &&
      /^[\w[\], |]+$/.test(node.text) &&
      !/Literal|Annotated/.test(annotation.closest((outer) => !/type|subscript/.test(outer.type))?.text ?? "")
      ? {}
      : undefined;
  },
  narrowed: narrowedBy(/^isinstance\((\w+), ([\w.]+)\)/),
  transparent: { parenthesized_expression: "0", await: "0", assignment: "right", boolean_operator: "right" },
  importWords: /\bimport\b/g,
  imports: {
    import_from_statement: fromImport,
    import_statement: (node) =>
      node.all("name").flatMap((name) => pathImports(name.type === "dotted_name" ? name.all("0") : name)),
  },
  modules: "file",
  indexFiles: ["__init__"],
  implicitSelf: "outside methods",
  self: ["self", "cls"],
  hoists: true,
  constructorName: "__init__",
  importsFromTop: true,
  builtins: `abs all any ascii bin bool breakpoint bytes callable chr compile complex dict dir divmod enumerate eval exec
    exit filter float format getattr hasattr hash help hex id input int isinstance iter len list map max min next object
    oct open ord pow print property range repr reversed round set slice sorted str sum super tuple type vars zip
    ConnectionError ExceptionGroup FileNotFoundError ModuleNotFoundError PermissionError TimeoutError Warning`,
  universal: /^__\w+__$/,
  opaque: anyOf(/#.*/, /"""(?:[^\\]|\\[\s\S])*?"""|'''(?:[^\\]|\\[\s\S])*?'''/, DOUBLE_QUOTED, SINGLE_QUOTED),
  mistakes: /^[ \t]*(?:(?:async )?def \w+\(.*\)|class \w+(?:\(.*\))?|(?:if|elif|while) [^:\n]*[\w)]|else|try)[ \t]*$/gm,
  unparsedMistakes: anyOf(
    // A block that is not indented, and an indent that opens no block.
    /^( *)(?:def|class|if|elif|else|for|while|with|try|except|finally)\b.*:[ \t]*\n(?!(?:[ \t]*\n)*(?:\1[ \t]|\t+)[ \t]*\S)/,
    /^(?<indent> *)\S(?:.*[^:\\\s])?(?<![:\\])[ \t]*\n(?:[ \t]*\n)*\k<indent> +(?=\S)/,
  ),
  docstrings: true,
  functionHeader: /(?:(?:async )?def .*|\) ->.*):/,
  significant: ["block", "tuple"],
};
