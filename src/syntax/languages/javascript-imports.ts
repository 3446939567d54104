import { mentions } from "../../text/words.ts";
import type { SyntaxNode } from "../node.ts";
import { inclusion, unquote } from "./common.ts";
import type { Import } from "./language.ts";

function named(module: string, name: SyntaxNode | undefined, local: SyntaxNode | undefined): Import[] {
  return name && local ? [{ path: [module, name.text], nodes: [undefined, name], binds: local.text }] : [];
}

function whole(module: string, local: SyntaxNode | undefined): Import[] {
  return local ? [{ path: [module], nodes: [undefined], binds: local.text }] : [];
}

function specifiers(module: string, nodes: readonly SyntaxNode[]): Import[] {
  return nodes.flatMap((node) => named(module, node.one("name"), node.one("alias|name")));
}

/** A default import is taken for the module itself: importers name it as they like. */
export function importStatement(node: SyntaxNode): Import[] {
  const module = unquote(node.one("source|@import_require_clause/source"));
  const locals = "@import_clause/@identifier,@import_clause/@namespace_import/0,@import_require_clause/0";
  return [
    ...node.all(locals).flatMap((local) => whole(module, local)),
    ...specifiers(module, node.all("@import_clause/@named_imports/*")),
  ];
}

export function reexports(node: SyntaxNode): Import[] {
  const source = node.one("source");
  const listed = node.all("@export_clause/*");
  if (!source) return offered(listed.flatMap((each) => whole("./", each.one("alias"))));
  const module = unquote(source);
  if (node.has("*")) return offered(inclusion(module));
  return offered([...specifiers(module, listed), ...whole(module, node.one("@namespace_export/0"))]);
}

/** `export { x }`, `export default { x }`, and anything that CommonJS exports under the name. */
export function isExported(_: SyntaxNode, name: string | undefined, text: string): boolean {
  const lists = text.match(
    /\bexport (?:type |default |= )?\{[^}]*\}|\bexports\.[\w$]+|\bexports(?:,| =) [\s\S]*?(?:^\S|;$|$(?![\s\S]))/gm,
  );
  return lists?.some((list) => mentions(list, name ?? "")) ?? false;
}

export function isRequire(value: SyntaxNode | undefined): boolean {
  return value !== undefined && /^(?:require|await import)\([^()]*\)(?:\.[\w$]+)?$/.test(value.text);
}

export function requireCall(call: SyntaxNode): Import[] {
  const argument = call.one("arguments/@string");
  if (!argument || !/^(?:require|import)$/.test(call.one("function")?.text ?? "")) return [];
  const module = unquote(argument);
  const holder = call.parent?.type === "await_expression" ? call.parent.parent : call.parent;
  if (holder?.type === "member_expression") {
    const [property, local] = [holder.one("property"), holder.one("^/name")];
    return local ? named(module, property, local) : offered(named(module, property, property));
  }
  if (holder?.type === "spread_element" || holder?.one("left")?.text === "module.exports") {
    return offered(inclusion(module));
  }
  const target = holder?.type === "variable_declarator" ? holder.one("name") : undefined;
  if (target?.type !== "object_pattern") return whole(module, target);
  return target.named.flatMap((each) => named(module, each.one("key|left|."), each.one("value|left|.")));
}

function offered(imports: Import[]): Import[] {
  return imports.map((each) => ({ ...each, passedOn: true }));
}
