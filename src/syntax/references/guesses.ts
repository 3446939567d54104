import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { declarationsNamed, type Use, usesOf } from "../occurrences.ts";
import { accepts } from "./bindings.ts";
import { isDistinctive, isUniversal } from "./common-names.ts";
import type { Removal } from "./removal.ts";
import { fold } from "./repository.ts";

/**
 * For a receiver of unknown type. Its name ties the use to the owner, as in `account.debit()`; or the member's own name
 * does, if it is distinctive and nothing else in the repository has it.
 */
export function guesser(removal: Removal): (use: Use) => boolean {
  const { name, removed, remaining } = removal;
  let isLibraryName: boolean | undefined;
  let switched: Set<string> | undefined;
  return (use) => {
    const rivals = remaining.filter(
      (each) => accepts(each, use) && (each.isMember || use.file.language.modules !== "namespace"),
    );
    const holder = receiverName(use);
    if (use.file.language.self.includes(holder) && rivals.every((each) => each.file !== use.file)) {
      if (removed.some((each) => !each.owner && removal.pathNow(each) === use.file.path)) return true;
    }
    isLibraryName ??= removed.some((each) => wrapsNamesake(each) && !isRenamedThroughout(removal, each));
    const isRare = isDistinctive(name) && !isLibraryName;
    const namesake = removed.find((each) => isNamedAfter(holder, each.owner));
    // A key in a passing literal is more likely another stale use than a rival.
    const isRival = (each: Declaration) => !each.isIncidental && isNamedAfter(holder, each.owner);
    if (namesake && !isLibraryName && !rivals.some(isRival)) {
      if (isRare || mentions(use.file.text, namesake.owner ?? "")) return true;
    }
    if (rivals.length > 0 || removal.mayRemainUnseen || isUniversal(name)) return false;
    if (isRare)
      return removed.some(
        (each) =>
          each.isCallable ||
          (each.owner && !use.file.language.moduleMark) ||
          mentions(use.file.text, each.owner ?? "") ||
          /^[_#]/.test(name),
      );
    switched ??= switchedReceivers(removal);
    return switched.has(holder);
  };
}

/** `def get_object(self): return self.client.get_object()` shows that something else has the name. */
function wrapsNamesake(member: Declaration): boolean {
  if (!member.body.some((part) => mentions(part.text, member.name))) return false;
  return usesOf(member.file, member.name).some(
    (use) => member.node.contains(use.node) && use.receiver && !member.file.language.self.includes(receiverName(use)),
  );
}

/** What it wrapped was renamed along with it, and so was no library's. */
function isRenamedThroughout({ newName, after, pathNow }: Removal, member: Declaration): boolean {
  const file = newName && after.open(pathNow(member));
  if (!file) return false;
  return declarationsNamed(file, newName).some((each) => each.owner === member.owner && wrapsNamesake(each));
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
