import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Use } from "../occurrences.ts";
import { fold } from "../scopes/repository.ts";
import type { Removal } from "./removal.ts";

// What a receiver's name tells, where its type is unknown.

export function isNamedAfter(holder: string, owner: string | undefined): boolean {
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
