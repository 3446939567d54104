import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { declarationsNamed, type Use } from "../occurrences.ts";
import { accepts, bindingAt, importAt, isInSight, wildcardsOf } from "../scopes/bindings.ts";
import { isBuiltin, isDistinctive, isUniversal } from "../scopes/common-names.ts";
import { follow } from "../scopes/modules.ts";
import { modifiersOf, spell, substanceOf } from "../tokens.ts";
import { basesOf, NamedType, selfType } from "../types/named-type.ts";
import type { Inferred } from "../types/written-types.ts";
import { guesser } from "./guesses.ts";
import { formerImports, isOldLine, pathBefore, type Removal } from "./removal.ts";

type Meaning = "removed" | "other" | "unknown";

/** The test for uses of a method, field or variant: by the receiver's type where that can be told, else by its name. */
export function isStaleMemberUse(whole: Removal): (use: Use) => boolean {
  const members = whole.removed.filter((each) => each.isMember && each.rule.kind !== "constructor");
  if (!whole.newName && members.every((each) => mayBeInherited(whole, each))) return () => false;
  const removal = { ...whole, removed: members };
  const guess = guesser(removal);
  return (found) => {
    const use = found.keyOf ? { ...found, receiver: found.keyOf, isKey: true } : found;
    if (!members.some((each) => accepts(each, use) && isWithinReach(removal, each, use))) return false;
    const meaning = use.receiver === undefined ? bareMeaning(removal, use) : receivedMeaning(removal, use);
    return meaning === "unknown" ? !use.isKey && guess(use) : meaning === "removed";
  };
}

/** A private member is its file's, and so is one of a passing literal. An extension has to be in the package or imported. */
function isWithinReach(removal: Removal, member: Declaration, { file, name }: Use): boolean {
  if (removal.pathNow(member) === file.path) return true;
  if ((member.rule.reach === "member" && member.isInFunction) || isOfLocalType(member)) return false;
  if (!member.file.language.reopensTypes && !member.file.language.hoists && /\bprivate\b/.test(modifiersOf(member)))
    return false;
  const home = member.file.namespace.join();
  if (member.file.language.modules !== "namespace" || member.container || home === file.namespace.join()) return true;
  return [...file.imports, ...formerImports(removal, file)].some(
    ({ path }) => path.join() === home || path.join() === `${home},${name}`,
  );
}

/** A class that a function makes and hands back is used elsewhere, but hardly its inner ones. */
function isOfLocalType({ container }: Declaration): boolean {
  const outer = container?.container;
  return outer?.isType === true && outer.isInFunction;
}

/** Says that it overrides, or calls what it overrides. */
export function isOverride(member: Declaration): boolean {
  const trailer = member.parameters
    ? member.file.text.slice(member.parameters.end, member.body[0]?.start ?? member.node.end)
    : "";
  const { container } = member;
  return (
    /\boverride\b/i.test(modifiersOf(member) + trailer) ||
    member.rule.implements === true ||
    (container?.rule.implements === true && container.bases.length > 0)
  );
}

const GIVES_NO_METHODS =
  /^(?:object|ABC|Generic|Enum|IntEnum|BaseModel|Exception|Error|EventEmitter|I[A-Z][a-z].*|.*(?:izable|Aggregate|Interface)|(?:Count|Clone|Compar|Travers)able)$/;
const CATCH_ALL = /(?:def|function) (?:__getattr__|__call|__callStatic|__get|method_missing)\(/;

/** Calls to a deleted member may go on to a catch-all, to a generated one, or to a base class outside the repository. */
function mayBeInherited({ name, before, after, pathNow }: Removal, member: Declaration): boolean {
  const text = after.textOf(pathNow(member));
  if (CATCH_ALL.test(text) || member.file.language.generates?.(name)?.test(text)) return true;
  if (isUniversal(member.file.language, name) || isOverride(member)) return true;
  const { container, value, bases, isCallable } = member;
  // `Upload = ::Upload` only gave a shorter way to another's, and an extension of a common name stood in for a library's.
  if (member.rule.kind === "constant" && value?.text.endsWith(`::${name}`)) return true;
  if (isCallable && bases.length > 0 && !isDistinctive(name)) return true;
  if (!container?.isType || container.bases.length === 0) return false;
  if (/\bsuper\b|\bparent ::/.test(spell(substanceOf(member)))) return true;
  if (isDistinctive(name) || /^[_#]/.test(name) || /\bprivate\b/.test(modifiersOf(member))) return false;
  const isForeign = (type: NamedType) => type.declarations.length === 0 && !GIVES_NO_METHODS.test(type.name);
  return isCallable && basesOf(before, container).some((base) => [...base.lineage()].some(isForeign));
}

function bareMeaning(removal: Removal, use: Use): Meaning {
  const { name, after, inference, remaining, removed } = removal;
  const { file } = use;
  // `::Name` is the top level's, and in `Color Color { get; }` the name is a type's too.
  if (use.node.previous?.text === "::" || removed.some((each) => each.declaredType?.text === name && !removal.newName))
    return "other";
  const local = bindingAt(use, name);
  if (local && (local.isIncidental || local.isInFunction || file.language.implicitSelf !== "always")) return "other";
  // In Ruby the modules further out lend their constants, but not their methods.
  const isOwnOnly = file.language.factory !== undefined && !/^[A-Z]/.test(name);
  const enclosing = /^@/.test(name)
    ? [selfType(after, use) ?? []].flat()
    : inference.enclosingTypes(use).slice(0, isOwnOnly ? 1 : undefined);
  const isOutside = () =>
    local ||
    importAt(use, name) ||
    remaining.some((each) => !each.isMember && accepts(each, use) && isInSight(after, each, use));
  const isLanguagesOwn = () =>
    (isBuiltin(file.language, name) || isUniversal(file.language, name)) &&
    (!removal.newName || !isOldLine(removal, use));
  for (const type of enclosing) {
    const meaning = meaningIn(removal, type, use);
    if (meaning === "other") return meaning;
    if (meaning === "removed") return isOutside() || isLanguagesOwn() ? "other" : meaning;
  }
  const former = isOutside() ? undefined : formerImports(removal, file).find(({ binds }) => binds === name);
  const imported = (importAt(use, name) ?? former)?.path.slice(0, -1);
  for (const path of imported ? [imported] : isOutside() ? [] : wildcardsOf(file).map((each) => each.path)) {
    if (removed.some((each) => each.owner === path.at(-1)))
      return meaningIn(removal, new NamedType(after, use, path), use);
  }
  // Mixins and lambdas with receivers have a `this` that the file does not show.
  const hasHiddenSelf = file.language.hiddenSelf && !name.startsWith("@");
  if (!hasHiddenSelf || isOutside()) return "other";
  const isMixedIn = ({ owner = "" }: Declaration) =>
    new RegExp(`^\\s*(?:include|extend) (?:\\w+::)*${escapeRegExp(owner)}$`, "m").test(file.text);
  if (removed.some(isMixedIn) && !remaining.some((each) => each.file === file) && !isLanguagesOwn()) return "removed";
  return isDistinctive(name) ? "unknown" : "other";
}

function receivedMeaning(removal: Removal, use: Use): Meaning {
  const { after, inference, name } = removal;
  const { receiver, file } = use;
  if (receiver === undefined || receiver === "unknown") return "unknown";
  let inferred: Inferred | undefined;
  if (!Array.isArray(receiver)) inferred = inference.of(file, receiver);
  else if (file.language.self.includes(receiver.join())) inferred = { type: selfType(after, use) };
  else if (receiver.length > 0) inferred = { type: new NamedType(after, use, receiver) };

  if (use.inImport && isExtensionImport(removal, use, receiver as string[])) return "removed";
  if (!inferred) return use.inImport ? "other" : (throughModule(removal, use) ?? "unknown");
  const { wrapped } = inferred;
  // A library's `Guard<Cart>` or `Mocked<Cart>` has the members of what it holds.
  const isHolder = inferred.element && inferred.type?.declarations.length === 0 && isDistinctive(name);
  const type = (isHolder && inferred.element?.()?.type) || inferred.type;
  if (use.isCase && /^(?:int|char|byte|short|String|Integer)$/.test(type?.name ?? "")) return bareMeaning(removal, use);
  if (!type || (wrapped && !isDistinctive(name) && file.text[use.node.start - 1] !== ">")) return "other";
  // An argument's name belongs to a parameter, which may outlive the field.
  if (
    use.isKey &&
    type.declarations.some((each) =>
      declarationsNamed(each.file, name).some(
        (other) => other.rule.kind === "parameter" && each.node.contains(other.node),
      ),
    )
  )
    return "other";
  const meaning = meaningIn(removal, type, use);
  if (meaning !== "unknown") return meaning;
  // None of its lineage has the name. That settles it for a class, unless the object may be a subclass's or have members mixed in.
  const isBase = removal.removed.some(({ container }) =>
    container?.bases.some((base) => mentions(base.text, type.name)),
  );
  const isSettled =
    !isBase &&
    !file.language.hiddenSelf &&
    !file.language.moduleMark &&
    type.declarations.some((each) => each.kind === "class");
  const isOpen = !use.inImport && !isSettled && [...type.lineage()].every((each) => each.declarations.length > 0);
  return isOpen ||
    (type.declarations.length === 0 &&
      !type.isExternal &&
      file.language.moduleMark &&
      !isBuiltin(file.language, type.name))
    ? "unknown"
    : "other";
}

/** Kotlin imports an extension function by its package, with no word of the type that it extends. */
function isExtensionImport({ removed, remaining }: Removal, { file }: Use, path: string[]): boolean {
  const isThere = (each: Declaration) =>
    each.file.language.modules === "namespace" && !each.container && each.file.namespace.join() === path.join();
  return file.language.modules === "namespace" && removed.some(isThere) && !remaining.some(isThere);
}

/** `utils.parse()`, where `utils` is a module whose export is an object. */
function throughModule(removal: Removal, use: Use): Meaning | undefined {
  const { receiver, file, name } = use;
  const imported =
    file.language.modules === "file" &&
    typeof receiver === "object" &&
    !Array.isArray(receiver) &&
    importAt(use, receiver.text);
  if (!imported) return undefined;
  const now = follow(removal.after, file.path, [...imported.path, name]);
  if (now !== "unlocated" && now.length > 0) return "other";
  const was = follow(removal.before, pathBefore(removal, file.path), [...imported.path, name]);
  const isRemoved = (old: Declaration) => removal.removed.some((each) => each.file.path === old.file.path);
  return Array.isArray(was) && was.some(isRemoved) ? "removed" : undefined;
}

/** A method of a trait that is implemented for any type, as in `impl<T: Read> ReadExt for T`. */
function isGivenToAll({ container, file }: Declaration): boolean {
  if (container?.rule.kind !== "interface" || !file.language.anchors) return false;
  return new RegExp(`\\bimpl<(\\w+)\\b.*> ${container.name} for \\1\\b`).test(file.text);
}

function meaningIn({ removed, remaining, pathNow }: Removal, start: NamedType, use: Use): Meaning {
  const others = remaining.filter((each) => each.isMember && accepts(each, use));
  if (others.some(isGivenToAll)) return "other";
  let meaning: Meaning = "unknown";
  for (const type of start.lineage()) {
    const isReachable = (each: Declaration) =>
      type === start || each.file === use.file || !/\bprivate\b/.test(modifiersOf(each));
    if (others.some((each) => type.owns(each) && isReachable(each))) return "other";
    if (removed.some((each) => type.owns(each, pathNow(each)))) meaning = "removed";
    if (meaning === "removed" && others.length === 0) break;
  }
  return meaning;
}
