import type { SyntaxNode } from "../node.ts";
import { anyOf, inclusion, unquote } from "./common.ts";
import type { DeclarationRule, Language, LooseUse } from "./language.ts";

const DEFINES_EACH = /^(?:[cm]?attr_(?:reader|writer|accessor)|attr|class_attribute|delegate)$/;
const DEFINES_FIRST =
  /^(?:alias_method|define_method|define_singleton_method|def_node_(?:matcher|search)|let!?|subject|scope|attribute|has_many|has_one|belongs_to)$/;
/** Calls whose symbols name methods or constants of the receiver, or of the enclosing class. */
const NAMES_METHODS =
  /^(?:(?:public_)?send|__send__|method|private|protected|public|module_function|private_class_method|private_constant|autoload|alias_method|helper_method|validate|(?:before|after|around)_\w+)$/;

function methodOf(call: SyntaxNode | undefined): string {
  return call?.one("method")?.text ?? "";
}

function macroCall(node: SyntaxNode): DeclarationRule | undefined {
  const method = methodOf(node);
  const symbols = "arguments/@simple_symbol";
  if (node.one("receiver")) {
    return /^(?:Struct\.new|Data\.define)\b/.test(node.text) && /^(?:new|define)$/.test(method)
      ? { kind: "field", name: symbols, reach: "member", parts: () => [] }
      : undefined;
  }
  if (DEFINES_EACH.test(method)) return { kind: "field", name: symbols, parts: "method" };
  if (/^def_delegators?$/.test(method))
    return { kind: "field", name: () => node.all(symbols).slice(1), parts: "method" };
  if (!DEFINES_FIRST.test(method)) return undefined;
  const name = () => node.all("arguments/0").filter((first) => first.type === "simple_symbol");
  return {
    kind: "function",
    name,
    body: "block/body|arguments/1",
    parameters: "block/parameters",
    value: "block/body/-1",
  };
}

function assignment(node: SyntaxNode): DeclarationRule {
  const type = node.one("left")?.type ?? "";
  const rule = { name: "left", value: "right" };
  if (type === "instance_variable" || type === "class_variable") return { kind: "field", ...rule, reach: "self" };
  if (type === "global_variable") return { kind: "variable", ...rule, reach: "global" };
  if (type !== "constant") return { kind: "variable", ...rule, reach: "local" };
  const isClass = /^(?:Class\.new|Struct\.new|Data\.define)\b/.test(node.one("right")?.text ?? "");
  return { kind: isClass ? "class" : "constant", ...rule };
}

function bases(node: SyntaxNode): SyntaxNode[] {
  const mixins = node.all("body/@call").filter((call) => /^(?:include|extend|prepend)$/.test(methodOf(call)));
  return [...node.all("superclass/0"), ...mixins.flatMap((call) => call.all("arguments/*"))];
}

function looseUse(node: SyntaxNode): LooseUse | false | undefined {
  if (node.type === "hash_key_symbol") return !node.parent?.one("value") && {};
  if (/^(?:instance|class)_variable$/.test(node.type)) return {};
  if (node.type !== "simple_symbol") return undefined;
  if (node.parent?.type === "block_argument") return { receiver: "unknown" };
  const call = node.one("^/^");
  return NAMES_METHODS.test(methodOf(call)) && { receiver: call?.one("receiver") };
}

const TYPE: DeclarationRule = { kind: "class", name: "name/name|name", owner: "name/scope", bases };
const PARAMETERS: DeclarationRule = { kind: "parameter", name: "*" };

export const ruby: Language = {
  id: "ruby",
  aliases: ["rb"],
  extensions: [".rb", ".rake", ".gemspec", ".ru"],
  family: "ruby",
  declarations: {
    class: TYPE,
    module: TYPE,
    method: { kind: "function" },
    singleton_method: (node) => ({
      kind: "function",
      owner: node.one("object")?.type === "constant" ? "object" : undefined,
    }),
    alias: { kind: "function", body: "alias" },
    call: macroCall,
    assignment,
    operator_assignment: (node) => (node.has("||=") ? assignment(node) : undefined),
    method_parameters: PARAMETERS,
    block_parameters: PARAMETERS,
    lambda_parameters: PARAMETERS,
    exception_variable: { kind: "variable", name: "0", reach: "local" },
    for: { kind: "variable", name: "pattern", parts: "pattern", reach: "local", value: () => undefined },
    keyword_pattern: (node) => (node.one("value") ? undefined : { kind: "variable", name: "key", reach: "local" }),
    in_clause: { kind: "variable", name: "pattern", parts: "pattern", reach: "local" },
  },
  patterns: {
    left_assignment_list: "*",
    destructured_left_assignment: "*",
    destructured_parameter: "*",
    rest_assignment: "*",
    array_pattern: "@identifier",
    optional_parameter: "name",
    keyword_parameter: "name",
    splat_parameter: "name",
    hash_splat_parameter: "name",
    block_parameter: "name",
  },
  functions: ["method", "singleton_method", "lambda"],
  blocks: ["block", "do_block"],
  names: /^(?:identifier|constant|setter|operator|simple_symbol|hash_key_symbol|(?:instance|class|global)_variable)$/,
  members: { call: ["receiver", "method"], scope_resolution: ["scope", "name"] },
  calls: { call: ["method", "arguments"] },
  looseUse,
  transparent: { parenthesized_statements: "-1" },
  importWords: /\brequire(?:_relative)?\b/g,
  imports: { call: (node) => inclusion(unquote(node.one("arguments/@string"))) },
  modules: "program",
  self: ["self"],
  implicitSelf: "always",
  factory: "new",
  constructorName: "initialize",
  reopensTypes: true,
  hiddenSelf: true,
  builtins: `Array Base64 Benchmark CGI CSV Comparable Data Date Digest Dir ERB Encoding File FileUtils Hash IO JSON Logger Marshal
    Monitor Mutex Pathname Process Queue Random Range Regexp Set Singleton Socket String StringIO Struct Tempfile Thread Time
    Timeout URI YAML fail format loop open p print puts raise rand select sleep system test warn`,
  universal:
    /^(?:to_s|inspect|hash|eql\?|==|initialize|clone|dup|freeze|respond_to\?|instance_(?:exec|eval)|(?:class|module)_(?:exec|eval)|singleton_class|public_send|tap|then)$/,
  opaque: anyOf(
    /#.*|^=begin[\s\S]*?^=end/,
    /^(?<=<<[~-]?['"]?([A-Z_]+)\b.*\n)[\s\S]*?^[ \t]*\1$/,
    /"(?:[^"\\#]|\\[\s\S]|#\{[^{}]*\}|#)*"|'(?:[^'\\]|\\[\s\S])*'/,
    /\/(?<=[(,=~|&] ?\/)(?:[^/\\\n]|\\.)+\//,
  ),
  functionHeader: /def [^=;\n]*(?:\(.*\)|\w[?!]?)/,
  blockWords: [
    /(?:^|[=;(]|\bprivate)[ \t]*(?:def\b(?![ \t]+[\w.?!]+(?:\(.*\)[ \t]*|[ \t]+)=[ \t])|(?:class|module|if|unless|case|begin|while|until|for)\b(?![:?]|.*\bdo[ \t]*$))|\bdo\b(?!:)/gm,
    /(?<![.:\w])end\b(?![:?])/g,
  ],
};
