import { once } from "../../lazy.ts";
import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { declarationsNamed, type Use, usesOf } from "../occurrences.ts";
import { accepts, bindingAt } from "../scopes/bindings.ts";
import { isDistinctive, isUniversal } from "../scopes/common-names.ts";
import { fold } from "../scopes/repository.ts";
import type { Removal } from "./removal.ts";

/** What a parser or a framework fills in, with fields that no class declares. */
const HOLDS_OUTSIDE_DATA = /^(?:args|ns|namespace|opts|options|params|request|response|row|payload|event|settings)$/;
/** How far from a call the test for it may stand. */
const GUARD_CHARACTERS = 600;

/**
 * For a receiver of unknown type. Its name ties the use to the owner, as in `account.debit()`; or the member's own name
 * does, if it is distinctive and nothing else in the repository has it.
 */
export function guesser(removal: Removal): (use: Use) => boolean {
  const { name, removed, remaining } = removal;
  const wrapped = once(() => new Set(removed.flatMap((each) => wrappedReceivers(removal, each))));
  const isOnlyOne = once(() => wrapped().size === 0 && !hasUnseenNamesake(removal));
  const switched = once(() => switchedReceivers(removal));
  return (use) => {
    const { language } = use.file;
    const holder = receiverName(use);
    const rivals = remaining.filter((each) => accepts(each, use) && (each.isMember || mayBeModuleOf(use, each)));
    if (language.self.includes(holder) && rivals.every((each) => each.file !== use.file)) {
      if (removed.some((each) => !each.owner && removal.pathNow(each) === use.file.path)) return true;
    }
    if (
      wrapped().has(holder) ||
      (!removal.newName && isTestedFor(use)) ||
      removed.every((each) => cannotMean(use, each))
    )
      return false;
    // A key in a passing literal is more likely another stale use than a rival.
    const named = rivals.filter((each) => !each.isIncidental);
    if (named.some((each) => isNamedAfter(holder, each.owner))) return false;
    const namesake = removed.find((each) => isNamedAfter(holder, each.owner));
    const isMentioned = ({ owner }: Declaration) => mentions(use.file.text, owner ?? "");
    if (namesake && (isMentioned(namesake) || (isDistinctive(name) && !named.some(isMentioned)))) return true;
    if (rivals.length > 0 || removal.mayRemainUnseen || isUniversal(language, name)) return false;
    // Any class may have a `_cache`.
    if (/^_+[a-z]+$/.test(name) && !removed.some((each) => mentions(use.file.text, each.owner ?? name)))
      return switched().has(holder);
    const isTied = (each: Declaration) =>
      each.isCallable ||
      /^[_#]/.test(name) ||
      (!HOLDS_OUTSIDE_DATA.test(holder) &&
        ((each.owner && !language.moduleMark) || mentions(use.file.text, each.owner ?? "")));
    return (isDistinctive(name) && removed.some(isTied) && isOnlyOne()) || switched().has(holder);
  };
}

/** Whether the receiver may be the module or namespace of something that is no member. */
function mayBeModuleOf(use: Use, rival: Declaration): boolean {
  const { modules, moduleMark } = use.file.language;
  if (modules === "namespace" || (rival.isInFunction && !moduleMark)) return false;
  return moduleMark !== undefined || !bindingAt({ file: use.file, node: use.node }, receiverName(use));
}

/** `if hasattr(plugin, "setup"): plugin.setup()` is written for objects that lack it. */
function isTestedFor({ file, node, name }: Use): boolean {
  const test = new RegExp(`(?:hasattr|respond_to\\?|method_exists)[^\\n]{1,80}['":]${escapeRegExp(name)}(?!\\w)`);
  return test.test(file.text.slice(Math.max(0, node.start - GUARD_CHARACTERS), node.end + GUARD_CHARACTERS));
}

/** A flag is not called, and a method is not assigned to, outside the languages in which tests patch it. */
function cannotMean({ file, node, called }: Use, member: Declaration): boolean {
  const { language } = file;
  if (called && !language.factory) return /^(?:true|false|integer|float|number|string)$/.test(member.value?.type ?? "");
  const isAssigned = /^\s*=[^=>~]/.test(file.text.slice(node.end, node.end + 20));
  return (
    isAssigned && member.rule.kind === "function" && !language.hoists && !member.file.text.includes(`${member.name}=`)
  );
}

/** Something that was not parsed has the name too: whatever a use must mean, or a library that is kept in the repository. */
function hasUnseenNamesake({ name, removed, uses, after }: Removal): boolean {
  if (uses.some((use) => use.receiver && !use.isKey && removed.every((each) => cannotMean(use, each)))) return true;
  const isCopy = (text: string) => removed.some(({ owner }) => !owner || mentions(text, owner));
  const asMember = new RegExp(
    `(?:\\.|->|::|def |\\) )${escapeRegExp(name)}\\b|^\\s+${escapeRegExp(name)}\\b(?! :?=)`,
    "m",
  );
  return after
    .foreignTexts(name, removed[0]?.file.language.family ?? "")
    .some((text) => asMember.test(text) && !isCopy(text));
}

/** `def get_object(self): return self.client.get_object()` shows that `client` has something else of that name. */
function wrappedReceivers({ newName, after, pathNow, removed }: Removal, member: Declaration): string[] {
  const receiversIn = (wrapper: Declaration) => {
    const { file, name, node, body } = wrapper;
    if (!body.some((part) => mentions(part.text, name))) return [];
    return usesOf(file, name)
      .filter((use) => node.contains(use.node) && use.receiver && removed.some((each) => accepts(each, use)))
      .map(receiverName)
      .filter((holder) => !file.language.self.includes(holder));
  };
  // What was renamed along with its wrapper was no library's.
  const file = newName ? after.open(pathNow(member)) : undefined;
  const successors =
    file && newName ? declarationsNamed(file, newName).filter((each) => each.owner === member.owner) : [];
  return successors.some((each) => receiversIn(each).length > 0) ? [] : receiversIn(member);
}

function isNamedAfter(holder: string, owner: string | undefined): boolean {
  const [name, type] = [fold(holder), fold(owner ?? "")];
  if (name.length < 3 || type.length < 3) return false;
  return name.endsWith(type) || fold(owner?.match(/[A-Z][a-z]+$/)?.[0] ?? "") === name;
}

export function receiverName({ file, node }: Use): string {
  const before = file.text.slice(Math.max(0, node.start - 80), node.start);
  return /([\w$@]+)(?:\(\))?\s*(?:[?!&]?\.|->|::)\s*$/.exec(before)?.[1] ?? "";
}

/** The receivers on which the change itself replaced the old name with the new. */
export function switchedReceivers({ change, name, newName }: Removal): Set<string> {
  const receivers = new Set<string>();
  if (!newName) return receivers;
  const through = (member: string, lines: string[]) =>
    [
      ...lines
        .join("\n")
        .matchAll(
          new RegExp(`(?<![\\w$@])([\\w$@]+)(?:\\(\\))?(?:[?&]?\\.|->|::)${escapeRegExp(member)}(?![\\w$])`, "g"),
        ),
    ].map((match) => match[1] as string);
  for (const file of change.files.filter(({ path }) => mentions(change.after.read(path)?.text ?? "", newName))) {
    for (const { removed, added } of change.hunks(file)) {
      const [were, are, stay] = [through(name, removed), through(newName, added), through(name, added)];
      for (const each of were) if (are.includes(each) && !stay.includes(each)) receivers.add(each);
    }
  }
  for (const self of ["this", "self", "$this", "Self", "cls"]) receivers.delete(self);
  return receivers;
}
