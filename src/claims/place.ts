import { posix } from "node:path";
import type { Declaration } from "../syntax/declaration.ts";
import { languageOfPath } from "../syntax/languages/index.ts";
import { declarationsNamed } from "../syntax/occurrences.ts";
import { endsWith } from "../syntax/scopes/bindings.ts";
import { moduleOf } from "../syntax/scopes/modules.ts";
import { fold } from "../syntax/scopes/repository.ts";
import { typePath } from "../syntax/type-text.ts";
import { composed } from "../text/decode.ts";

const TOP_LEVEL = /^(?:the )?(?:(?:module|top|file|global)[- _]?(?:level|scope)?|<module>)$/i;

/** Whether a path, as a person would give it, names the file: in full, by its tail, or by a folder that holds it. */
export function pathNames(given: string, path: string, ignoreCase = false): boolean {
  const clean = (text: string) =>
    `/${posix.normalize(composed(ignoreCase ? text.toLowerCase() : text)).replace(/^\/|\/$/g, "")}/`;
  return clean(path).includes(clean(given.replaceAll("\\", "/")));
}

export function isEvidentlyPath(text: string): boolean {
  return text.includes("/") || languageOfPath(text) !== undefined;
}

function stepsIn(scope: string): string[] {
  return scope
    .replace(/<.*>/, "")
    .replace(/\(\*(\w+)\)/, "$1")
    .split(/::|[.#\\/]/)
    .filter(Boolean);
}

/** Whether the scope names the file as a file, as a module or by a folder. */
export function scopeNamesFile(scope: string, path: string): boolean {
  const steps = stepsIn(scope).map((step) => step.replaceAll("-", "_"));
  const module = stepsIn(moduleOf(path).replaceAll("-", "_"));
  return pathNames(scope, path) || module.some((_, index) => endsWith(module.slice(0, index + 1), steps));
}

/** Whether the declaration is in the container, module or file that `scope` names. An empty scope is anywhere. */
export function isInScope(declaration: Declaration, scope: string | undefined): boolean {
  if (!scope) return true;
  const { file, qualifiedScope, container } = declaration;
  // A companion object's members are taken for its class's.
  const steps = stepsIn(scope.replace(/\.Companion$/, ""));
  const outer = qualifiedScope.slice(0, -1);
  const aliases =
    container?.node.all(container.rule.aliases).map((alias) => [...outer, ...typePath(alias.text).slice(-1)]) ?? [];
  // A constructor's parameter is spoken of as its class's.
  const isConstructorParameter =
    declaration.rule.kind === "parameter" &&
    (container?.kind === "constructor" || container?.name === file.language.constructorName);
  // So is a member of a module that the class holds and mixes in.
  const isMixedIn =
    container?.isType &&
    (/^(?:Class|Instance)Methods$/.test(container.name) ||
      container.container?.bases.some((base) => typePath(base.text).at(-1) === container.name));
  if (isConstructorParameter || isMixedIn) aliases.push(outer);
  const inModule = [...stepsIn(moduleOf(file.path)), ...declaration.scope];
  if ([qualifiedScope, ...aliases].some((path) => endsWith(path, steps))) return true;
  // `Outer.Inner` may leave out a namespace, an object or a module between the two.
  if (
    declaration.scope.length > 0 &&
    steps.length > 1 &&
    steps.at(-1) === declaration.scope.at(-1) &&
    isSubsequence(steps, [...file.namespace, ...inModule])
  )
    return true;

  const namesContainer = declarationsNamed(file, steps.at(-1) ?? "").some(
    (each) => each.isType || (each.rule.kind === "namespace" && each.body.length > 0),
  );
  if (namesContainer && !isEvidentlyPath(scope)) return false;
  if (scopeNamesFile(scope, file.path) || (file.namespace.length > 0 && endsWith(file.namespace, steps))) return true;
  // `Router` for the code in `router.js`, which has no class of that name.
  const isUntyped = !container?.isType && steps.length === 1 && scope.length > 2;
  if (isUntyped && fold(scope) === fold(posix.basename(moduleOf(file.path)))) return true;
  if (TOP_LEVEL.test(scope) || file.language.ownModule?.test(scope)) return declaration.scope.length === 0;
  // An instance for its class: `router.use`.
  return /^[a-z]/.test(scope) && fold(scope) === fold(declaration.owner ?? "");
}

function isSubsequence(steps: string[], path: string[]): boolean {
  let matched = 0;
  for (const step of path) if (step === steps[matched]) matched++;
  return matched === steps.length;
}
