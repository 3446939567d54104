import { posix } from "node:path";
import { once } from "../../lazy.ts";
import { escapeRegExp } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import type { Use } from "../occurrences.ts";
import {
  accepts,
  bindingAt,
  endsWith,
  homeOf,
  importAt,
  isFilePrivate,
  isInSight,
  isInUnseenNamespace,
  wildcardsOf,
} from "../scopes/bindings.ts";
import { isBuiltin, isDistinctive } from "../scopes/common-names.ts";
import { follow, importsDirectoryOf, isInternal, locate, moduleOf } from "../scopes/modules.ts";
import { fold } from "../scopes/repository.ts";
import { stepsOf, TYPE_NAME } from "../types/expressions.ts";
import { receiverName, switchedReceivers } from "./receivers.ts";
import { formerImports, isOldLine, pathBefore, type Removal } from "./removal.ts";

/** The test for uses of a function, type or variable that is no member: by its bare name, an import or a path. */
export function isStaleNameUse(whole: Removal): (use: Use) => boolean {
  const removal = { ...whole, removed: whole.removed.filter((each) => !each.isMember) };
  const switched = once(() => switchedReceivers(removal));
  const isModuleName = (holder: string) =>
    removal.removed.some(({ file }) => fold(moduleOf(file.path).split(/[./]/).at(-1) ?? "") === fold(holder));
  return (use) => {
    if (use.isKey || !removal.removed.some((each) => accepts(each, use))) return false;
    const { receiver } = use;
    if (receiver === undefined) return isStaleBareName(removal, use);
    const startsImport = use.inImport && (receiver as string[]).length === 0;
    if (startsImport) return use.file.language.anchors !== undefined && isStaleImportStart(removal, use);
    if (use.inImport) return isStalePath(removal, use, receiver as string[]);
    const steps = Array.isArray(receiver) ? receiver : receiver === "unknown" ? undefined : stepsOf(receiver);
    const [first = "", ...rest] = steps ?? [];
    if (use.called && removal.remaining.length === 0 && isDistinctive(use.name)) {
      const holder = receiverName(use);
      if (
        switched().has(holder) ||
        (use.file.language.moduleMark &&
          !importAt(use, first) &&
          isModuleName(holder) &&
          !isBuiltin(use.file.language, holder))
      )
        return true;
    }
    if (!steps) return false;
    if (use.file.language.ownModule?.test(steps.join("."))) {
      const isHere = (each: Declaration, path: string) => path === use.file.path && each.rule.reach === "export";
      return (
        removal.removed.some((each) => isHere(each, removal.pathNow(each))) &&
        !removal.remaining.some((each) => each.file === use.file)
      );
    }
    const local = bindingAt({ file: use.file, node: use.node }, first);
    if (local && local.rule.kind !== "namespace" && !local.isType) return false;
    const imported = importAt(use, first);
    if (imported) return isStalePath(removal, use, [...imported.path, ...rest]);
    // A package need not be called what its directory is.
    if (use.file.language.modules === "directory")
      return (
        removal.removed.some((each) => each.file.namespace[0] === first) &&
        use.file.imports.some(({ path }) => isStalePath(removal, use, path))
      );
    return isStalePath(removal, use, steps) || isThroughGlobal(removal, use, steps);
  };
}

/** An import may start at a module of this file or, in Rust's 2015 edition, of the crate's root. */
function isStaleImportStart(removal: Removal, use: Use): boolean {
  const { removed, remaining, newName, after } = removal;
  const isModule = (each: Declaration) => each.kind === "namespace";
  if (!removed.some(isModule) || remaining.some((each) => isModule(each) && !each.container)) return false;
  const roots = locate(after, use.file.path, ["crate"]);
  return (
    isStaleBareName(removal, use) ||
    (newName !== undefined && isOldLine(removal, use) && removed.some((each) => roots.includes(removal.pathNow(each))))
  );
}

function isStaleBareName(removal: Removal, use: Use): boolean {
  const { name, removed, remaining, after, inference } = removal;
  const { file } = use;
  const { language } = file;
  if (bindingAt(use, name)) return false;
  const imported = importAt(use, name);
  if (imported?.path.length === 1) return isDanglingDefault(removal, use, imported.path);
  if (imported) return imported.path.at(-1) === name && isStalePath(removal, use, imported.path.slice(0, -1));

  const fitting = remaining.filter((each) => accepts(each, use));
  if (fitting.some((each) => each.isType) && needsNoDefinition(use)) return false;
  if (fitting.some((each) => !each.isMember && isInSight(after, each, use))) return false;
  const members = fitting.filter((each) => each.isMember);
  const inherits = () =>
    inference
      .enclosingTypes(use)
      .some((outer) => [...outer.lineage()].some((type) => members.some((each) => type.owns(each))));
  if (
    members.length > 0 &&
    (inherits() || wildcardsOf(file).some(({ path }) => members.some((each) => each.owner === path.at(-1))))
  )
    return false;
  const opened = language.modules === "file" ? wildcardsOf(file) : [];
  if (opened.some(({ path }) => isProvided(follow(after, file.path, [...path, name])))) return false;
  if (mayBeSomeoneElses(removal, use)) return false;

  if (removed.some((each) => isInSight(after, each, use, removal.pathNow(each)))) return true;
  if (opened.some(({ path }) => isStalePath(removal, use, path))) return true;
  // The import was changed or dropped, and the use was not.
  if (
    formerImports(removal, file).some(
      ({ path, binds }) => binds === name && isStalePath(removal, use, path.slice(0, -1)),
    )
  )
    return true;
  // What is in sight is not always written in the file: `using` can be global, and scripts are sourced by others.
  const isShared = removed.some(
    (each) => !each.isInFunction && !isFilePrivate(each) && (each.isCallable || language.modules !== "inclusion"),
  );
  return (
    language.modules !== "file" &&
    language.modules !== "directory" &&
    isShared &&
    remaining.length === 0 &&
    isDistinctive(name)
  );
}

/** `struct pool;` and `struct pool *` are good C wherever the struct itself has gone to. */
function needsNoDefinition({ file, node }: Use): boolean {
  if (!file.language.headers) return false;
  const isPointer = node.previous?.text === "struct" && /^\s*\*/.test(file.text.slice(node.end, node.end + 40));
  return isPointer || new RegExp(`^\\s*(?:struct|class|union) ${escapeRegExp(node.text)};`, "m").test(file.text);
}

/** A symbol is often deleted because the language, or a library that the change brings in, has one of that name. */
function mayBeSomeoneElses(removal: Removal, use: Use): boolean {
  const { name, newName, before, removed } = removal;
  const { file } = use;
  if (isBuiltin(file.language, name)) {
    const isOwnFile =
      removed.some((each) => removal.pathNow(each) === file.path) || file.language.modules === "directory";
    return !newName || !isOwnFile || !isOldLine(removal, use);
  }
  const earlier = newName || removal.remaining.length > 0 ? undefined : before.textOf(pathBefore(removal, file.path));
  return (
    earlier !== undefined &&
    earlier !== "" &&
    wildcardsOf(file).some(({ statement }) => !earlier.includes(statement.text.trim()))
  );
}

/** An importer names a default export as it likes, so that is stale only if its module went too. */
function isDanglingDefault(removal: Removal, { file }: Use, module: string[]): boolean {
  const { before, after, removed } = removal;
  if (file.language.modules !== "file" || locate(after, file.path, module).length > 0) return false;
  return locate(before, pathBefore(removal, file.path), module).some((path) =>
    removed.some((each) => each.file.path === path),
  );
}

function isProvided(origin: ReturnType<typeof follow>): boolean {
  return origin !== "unlocated" && origin.length > 0;
}

/** Whether the name, reached through the module or namespace at `path`, is the removed one. */
function isStalePath(removal: Removal, { file }: Use, path: string[]): boolean {
  const { name, removed, remaining, before, after } = removal;
  const { language } = file;
  if (path.length === 0) return false;
  if (language.modules === "file") {
    const full = [...path, name];
    const now = follow(after, file.path, full);
    // The parent module may be written inside another file, where no path leads.
    const isInInlineParent = now === "unlocated" && language.anchors?.[path[0] ?? ""] === "parent";
    if (isProvided(now) || (isInInlineParent && remaining.length > 0)) return false;
    const origin = follow(before, pathBefore(removal, file.path), full);
    const isRemoved = (old: Declaration) =>
      removed.some((each) => each.file.path === old.file.path && each.scope.join() === old.scope.join());
    if (Array.isArray(origin) && origin.length > 0) return origin.some(isRemoved);
    const isMemberPath = TYPE_NAME.test(path.at(-1) ?? "") && path.length > 1;
    return (
      origin !== "external" &&
      !isMemberPath &&
      remaining.length === 0 &&
      isDistinctive(name) &&
      isInternal(after, file.path, path)
    );
  }
  const isThere = (each: Declaration) => {
    if (each.isInFunction) return false;
    if (language.modules === "directory")
      return path.length === 1 && !each.isMember && importsDirectoryOf(after, path[0] ?? "", each.file);
    return (
      endsWith(each.qualifiedScope, path) ||
      endsWith(homeOf(each), path) ||
      isInUnseenNamespace(each, path) ||
      fold(`${posix.parse(each.file.path).name}Kt`) === fold(path.at(-1) ?? "")
    );
  };
  return removed.some(isThere) && !remaining.some(isThere);
}

/** `window.parse`, or `L.DomUtil.parse` for a function in `DomUtil.js`: a bundle's exports, used with no import. */
function isThroughGlobal({ removed, remaining, name, after }: Removal, { file }: Use, steps: string[]): boolean {
  if (!file.language.moduleMark || remaining.length > 0) return false;
  const last = steps.at(-1) ?? "";
  return removed.some((each) => {
    if (/^(?:window|globalThis|global)$/.test(last))
      return (
        (each.rule.reach === "global" || !file.language.moduleMark?.test(each.file.text)) &&
        isInSight(after, each, { file, node: file.root }) &&
        isDistinctive(name)
      );
    return (
      last === each.scope.at(-1) ||
      (/^[A-Z]/.test(last) && last === posix.basename(moduleOf(each.file.path)) && !isBuiltin(file.language, last))
    );
  });
}
