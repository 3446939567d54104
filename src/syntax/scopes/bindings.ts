import { posix } from "node:path";
import { containerOf, type Declaration, declaredBy } from "../declaration.ts";
import type { SyntaxNode } from "../node.ts";
import { declarationsNamed } from "../occurrences.ts";
import { type PlacedImport, remembered, type SourceFile } from "../source-file.ts";
import { arityOf, modifiersOf } from "../tokens.ts";
import { importsDirectoryOf } from "./modules.ts";
import type { Repository } from "./repository.ts";

/** A place in the code where a name is written. */
export interface Site {
  file: SourceFile;
  node: SyntaxNode;
  called?: boolean;
  argumentCount?: number;
  isKey?: boolean;
}

/** The node within which its bare name means it; undefined if it has to be reached through something. */
const blockOf = remembered((declaration: Declaration): SyntaxNode | undefined => {
  const { file, node, rule } = declaration;
  const { functions, blocks, wrappers } = file.language;
  if (rule.reach === "export" || declaration.isMember) return undefined;
  if (rule.reach === "global") return file.root;
  const isFunction = (each: SyntaxNode) => functions.includes(each.type);
  const isBlock = (each: SyntaxNode) => isFunction(each) || blocks.includes(each.type);
  if (rule.reach === "function") return node.closest(isFunction) ?? file.root;
  if (rule.kind === "parameter") {
    const declares = (each: SyntaxNode) =>
      wrappers?.includes(each.type) || declaredBy(file, each).some((outer) => outer.rule.kind !== "parameter");
    return isBlock(node) ? node : (node.closest((each) => isBlock(each) || declares(each)) ?? node.parent);
  }
  const container = rule.reach === "outer" ? declaration.container?.container : declaration.container;
  return node.closest((each) => isBlock(each) || each === container?.node) ?? file.root;
});

const bindingsByBlock = remembered((declarations: Declaration[]) => {
  const groups = new Map<SyntaxNode | undefined, Declaration[]>();
  for (const each of declarations) {
    const group = groups.get(blockOf(each));
    if (group) group.push(each);
    else groups.set(blockOf(each), [each]);
  }
  return groups;
});

/** In `def f(size=size)`, the second is the outer one. */
function isOwnDefault({ rule, node, nameNode }: Declaration, use: SyntaxNode): boolean {
  return rule.kind === "parameter" && use !== nameNode && (node.one("value")?.contains(use) ?? false);
}

/** The declaration in this file that a bare name means. */
export function bindingAt(site: Site, name: string): Declaration | undefined {
  const { file, node } = site;
  const groups = bindingsByBlock(declarationsNamed(file, name));
  for (let block = groups.size > 0 ? node.parent : undefined; block; block = block.parent) {
    const fitting = groups.get(block)?.filter((each) => accepts(each, site) && !isOwnDefault(each, node)) ?? [];
    const above = fitting.findLast(
      (each) => each.nameNode.start <= node.start && !(each.value?.contains(node) && !each.isCallable),
    );
    const anywhere = fitting.find(
      (each) => file.language.hoists || each.isType || each.isCallable || !each.isInFunction,
    );
    if (above ?? anywhere) return above ?? anywhere;
  }
  return undefined;
}

export function importAt({ file, node }: Site, name: string): PlacedImport | undefined {
  const { functions } = file.language;
  return file.imports.findLast((each) => {
    if (each.binds !== name || each.passedOn) return false;
    return each.statement.closest((outer) => functions.includes(outer.type))?.contains(node) ?? true;
  });
}

export function wildcardsOf(file: SourceFile): PlacedImport[] {
  return file.imports.filter((each) => each.binds === undefined && !each.passedOn);
}

/** Whether the declaration is of the sort that the site needs: a method and not a field, with that many parameters. */
export function accepts(declaration: Declaration, site: Site): boolean {
  const { callsApart, overloads } = site.file.language;
  const isValue =
    !declaration.isType &&
    /^(?:variable|field|parameter)$/.test(declaration.rule.kind) &&
    declaration.nameNode.type !== "type_identifier";
  const isTypeSite = site.node.type === "type_identifier" || site.node.one("^/type") === site.node;
  if (isValue && isTypeSite && site.node.text === declaration.name) return false;
  const isThroughDot = site.isKey || site.file.text[site.node.start - 1] === ".";
  const isApart = callsApart === "always" || (callsApart === "members" && isThroughDot);
  const isFunction = declaration.rule.kind === "function";
  if (isApart && site.called !== undefined && isFunction !== site.called && !declaration.rule.hasAccessor) return false;
  if (!overloads || !isFunction || site.argumentCount === undefined || declaration.file.language.looseArguments)
    return true;
  const [least, most] = arityOf(declaration);
  // A definition leaves out the defaults that its prototype gives.
  const leastKnown = declaration.node.one(declaration.rule.owner) ? 0 : least;
  return site.argumentCount >= leastKnown && site.argumentCount <= most + Number(declaration.bases.length > 0);
}

function startsWith(path: readonly string[], start: readonly string[]): boolean {
  return start.every((step, index) => path[index] === step);
}

export function endsWith(path: readonly string[], end: readonly string[]): boolean {
  return end.length <= path.length && startsWith(path.slice(path.length - end.length), end);
}

/** The scope in which its bare name can be used, after the file's namespace. */
export function homeOf(declaration: Declaration): string[] {
  const { qualifiedScope, rule, container } = declaration;
  return rule.reach === "outer" && container?.isType ? qualifiedScope.slice(0, -1) : qualifiedScope;
}

export function isFilePrivate(declaration: Declaration): boolean {
  const { file } = declaration;
  if (file.language.headers?.test(file.path) || declaration.isMember) return false;
  if (file.language.headers && (declaration.rule.kind === "macro" || declaration.isType)) return true;
  return file.language.filePrivate?.test(modifiersOf(declaration)) ?? false;
}

/** Whether a declaration that is no member can be named at the site with no import of its name. `path` is its file's. */
export function isInSight(
  repository: Repository,
  declaration: Declaration,
  site: Site,
  path = declaration.file.path,
): boolean {
  const { file } = site;
  const { modules, moduleMark } = file.language;
  const home = homeOf(declaration);
  const here = [...file.namespace, ...(containerOf(file, site.node)?.path ?? [])];
  const isOpened = () =>
    startsWith(here, home) ||
    wildcardsOf(file).some((each) => home.length > 0 && endsWith(home, each.path.slice(-home.length)));
  if (declaration.rule.reach === "export") return false;
  if (path === file.path) return isOpened() || startsWith(here.slice(file.namespace.length), declaration.scope);
  if ((declaration.isInFunction && declaration.rule.reach !== "global") || isFilePrivate(declaration)) return false;

  switch (modules) {
    case "file":
      return (
        moduleMark !== undefined &&
        home.length === 0 &&
        (declaration.rule.reach === "global" || !moduleMark.test(declaration.file.text))
      );
    case "inclusion":
      return includes(repository, file, path) || includes(repository, declaration.file, file.path);
    case "directory":
      if (posix.dirname(path) === posix.dirname(file.path) && startsWith(here, home)) return true;
      return wildcardsOf(file).some((each) => importsDirectoryOf(repository, each.path[0] ?? "", declaration.file));
    default:
      return isOpened();
  }
}

const MOST_INCLUDED = 20;

/** Directly or through other files. The folder of an included file is often a variable, so only its name is compared. */
function includes(repository: Repository, from: SourceFile, path: string): boolean {
  const reached = new Set([from]);
  for (const file of reached) {
    const names = wildcardsOf(file).map((each) => posix.basename(each.path[0] ?? ""));
    if (names.includes(posix.basename(path))) return true;
    if (names.length === 0 || reached.size > MOST_INCLUDED) continue;
    const included = repository.snapshot.paths().filter((each) => names.includes(posix.basename(each)));
    for (const next of included.flatMap((each) => repository.open(each) ?? [])) reached.add(next);
  }
  return false;
}

/** The tree lacks a namespace that a macro opens, as `LIB_BEGIN_NAMESPACE` does, or that the grammar lost track of. */
export function isInUnseenNamespace({ file, qualifiedScope }: Declaration, path: string[]): boolean {
  if (!file.language.headers || !endsWith(path, qualifiedScope) || path[0] === "std") return false;
  const macros = file.text.match(/^[A-Z_]*NAMESPACE[A-Z_]*\b.*/gm) ?? [];
  const isOpened = (step: string) =>
    macros.some((macro) => macro.toLowerCase().split(/[\W_]/).includes(step.toLowerCase())) ||
    (file.hasError && file.text.includes(`namespace ${step} {`));
  return path.slice(0, path.length - qualifiedScope.length).every(isOpened);
}
