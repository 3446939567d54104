import { posix } from "node:path";
import { escapeRegExp } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { declarationsNamed } from "../occurrences.ts";
import { endsWith, isFilePrivate } from "../scopes/bindings.ts";
import { isDistinctive } from "../scopes/common-names.ts";
import { arityOf, modifiersOf, signatureOf } from "../tokens.ts";
import { basesOf, NamedType } from "../types/named-type.ts";
import { isOverride } from "./member-uses.ts";
import { type Removal, successorsOf } from "./removal.ts";

/** The remaining declarations that should have gone, or been renamed, along with the removed ones. */
export function leftBehind(removal: Removal): Declaration[] {
  return removal.remaining.filter(
    (each) =>
      isOtherHalf(removal, each) ||
      isOrphanedSignature(removal, each) ||
      isOrphanedTyping(removal, each) ||
      isTwin(removal, each) ||
      isOtherAccessor(removal, each) ||
      isOrphanedConstructor(removal, each) ||
      isOrphanedOverride(removal, each) ||
      isUnmetRequirement(removal, each),
  );
}

/** A prototype whose definition is gone, or the reverse. */
function isOtherHalf({ removed, remaining, pathNow }: Removal, left: Declaration): boolean {
  const isSame = (each: Declaration) =>
    each.isCallable === left.isCallable &&
    each.isMember === left.isMember &&
    (endsWith(each.scope, left.scope) || endsWith(left.scope, each.scope)) &&
    (!left.file.language.overloads || parameterTypes(each) === parameterTypes(left));
  const isLinked = (each: Declaration, path: string) =>
    path === left.file.path || !(isFilePrivate(each) || isFilePrivate(left));
  const halves = removed.filter(
    (each) =>
      each.rule.prototype !== undefined &&
      left.rule.prototype === !each.rule.prototype &&
      isSame(each) &&
      isLinked(each, pathNow(each)),
  );
  // With both halves still there, it is another symbol of that name.
  return (
    halves.length > 0 &&
    !(removed.length > 1 && remaining.some((each) => each.rule.prototype === !left.rule.prototype && isSame(each)))
  );
}

/** One of several signatures of a function whose implementation has gone. */
function isOrphanedSignature({ removed, remaining, pathNow }: Removal, left: Declaration): boolean {
  if (left.file.language.overloads || left.rule.kind !== "function" || !left.node.type.includes("signature"))
    return false;
  const isImplementation = (each: Declaration, path: string) =>
    each.isCallable && each.body.length > 0 && path === left.file.path && each.scope.join() === left.scope.join();
  return (
    removed.some((each) => isImplementation(each, pathNow(each))) &&
    !remaining.some((each) => isImplementation(each, each.file.path))
  );
}

/** A `.d.ts` file still promises a function that the JavaScript beside or below it no longer has. */
function isOrphanedTyping({ removed, remaining, name }: Removal, left: Declaration): boolean {
  const isTyping = (each: Declaration) => /\.d\.[cm]?ts$/.test(each.file.path);
  if (!left.isCallable || left.isMember || !remaining.every(isTyping) || !isDistinctive(name)) return false;
  const folder = posix.join("/", left.file.path, "../");
  const isDescribed = (each: Declaration) =>
    each.isCallable && each.scope.length === 0 && /\.[cm]?jsx?$/.test(each.file.path);
  return removed.some((each) => isDescribed(each) && `/${each.file.path}`.startsWith(folder));
}

/** A package can hold a name twice only for different builds, and its callers are the same for both. */
function isTwin({ removed, newName }: Removal, left: Declaration): boolean {
  const { file, owner, name } = left;
  if (
    !newName ||
    file.language.modules !== "directory" ||
    name === "init" ||
    name === "main" ||
    (left.isMember && !owner)
  )
    return false;
  const homeOf = (each: Declaration) => `${posix.dirname(each.file.path)} ${each.qualifiedScope}`;
  return removed.some(
    (each) => each.file.path !== file.path && homeOf(each) === homeOf(left) && signatureOf(each) === signatureOf(left),
  );
}

/** A setter whose getter was renamed, or the reverse. */
function isOtherAccessor({ removed, newName, name, pathNow }: Removal, left: Declaration): boolean {
  const isAccessor = (each: Declaration) => /\b[gs]et $|@property\b/.test(modifiersOf(each));
  const isPaired = modifiersOf(left).includes(`@${name}.`) || (newName !== undefined && isAccessor(left));
  return (
    isPaired &&
    removed.some((each) => isAccessor(each) && each.owner === left.owner && pathNow(each) === left.file.path)
  );
}

function parameterTypes(declaration: Declaration): string {
  return `${arityOf(declaration)[1]} ${declaration.parameters?.named.map((each) => each.one("type")?.text.replace(/^.*::|\s/g, ""))}`.replace(
    /^0 .*/,
    "0",
  );
}

function isOrphanedConstructor({ removed, remaining, newName, pathNow }: Removal, left: Declaration): boolean {
  if (left.rule.kind !== "constructor" || remaining.some((each) => each.isType)) return false;
  return removed.some((each) => each.isType && (pathNow(each) === left.file.path || left.owner === newName));
}

/** A method that overrode the removed one, and now overrides nothing. */
function isOrphanedOverride(removal: Removal, left: Declaration): boolean {
  const { removed, remaining, newName, after, pathNow } = removal;
  const { container } = left;
  const overridden = removed.filter(
    (each) => each.isMember && each.isCallable && !/\b(?:private|static)\b/.test(modifiersOf(each)),
  );
  if (overridden.length === 0 || !left.isCallable || !container?.isType || container.bases.length === 0) return false;
  const isMarked = isOverride(left);
  if (!isMarked && (!newName || declarationsNamed(left.file, newName).some((each) => each.owner === left.owner)))
    return false;
  if (left.file.language.overloads && !overridden.some((each) => arityOf(each)[1] === arityOf(left)[1])) return false;

  const ancestors = basesOf(after, container).flatMap((base) => [...base.lineage()]);
  const has = (members: Declaration[], pathOf = (each: Declaration) => each.file.path) =>
    ancestors.some((type: NamedType) => members.some((each) => each !== left && type.owns(each, pathOf(each))));
  // What was removed may itself have overridden something in a library, which this still does.
  return (
    has(
      overridden.filter((each) => !isOverride(each)),
      pathNow,
    ) && !has(remaining.filter((each) => !isOverride(each)))
  );
}

/** An interface still asks for the method that its implementation has renamed. */
function isUnmetRequirement(removal: Removal, left: Declaration): boolean {
  const { removed, remaining, newName, after } = removal;
  const isOptional = left.body.length > 0 || left.file.text[left.nameNode.end] === "?";
  if (!newName || left.container?.rule.kind !== "interface" || !left.isCallable || isOptional) return false;
  const providers = remaining.filter((each) => each.container?.rule.kind !== "interface" || each.body.length > 0);
  return removed
    .filter((each) => each.body.length > 0 && arityOf(each)[1] === arityOf(left)[1])
    .flatMap((each) => (each.owner ? successorsOf(removal, each) : []))
    .some((successor) => {
      const lineage = [...new NamedType(after, successor, [successor.owner ?? ""]).lineage()];
      const mayGetItElsewhere = lineage.some(
        (type) =>
          type.declarations.length === 0 ||
          type.declarations.some((each) => /\babstract\b/.test(modifiersOf(each))) ||
          providers.some((each) => type.owns(each)),
      );
      return !mayGetItElsewhere && (lineage.some((type) => type.owns(left)) || isAssertedFor(successor, left));
    });
}

/** Go says only in passing that a type implements an interface: `var _ Store = (*Disk)(nil)`. */
function isAssertedFor(method: Declaration, required: Declaration): boolean {
  const [type, contract] = [method, required].map(({ owner }) => escapeRegExp(owner ?? ""));
  return new RegExp(`\\b_ +(?:\\w+\\.)?${contract} += [(*&]*${type}\\b`).test(method.file.text);
}
