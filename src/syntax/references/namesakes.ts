import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { type Use, usesOf } from "../occurrences.ts";
import { accepts } from "../scopes/bindings.ts";
import { receiverName } from "./receivers.ts";
import { type Removal, successorsOf } from "./removal.ts";

// Signs that something which no parsed file declares has the removed member's name.

/** How far from a call the test for it may stand. */
const GUARD_CHARACTERS = 600;

/** `if hasattr(plugin, "setup"): plugin.setup()` is written for objects that lack it. */
export function isTestedFor({ file, node, name }: Use): boolean {
  const test = new RegExp(`(?:hasattr|respond_to\\?|method_exists)[^\\n]{1,80}['":]${escapeRegExp(name)}(?!\\w)`);
  return test.test(file.text.slice(Math.max(0, node.start - GUARD_CHARACTERS), node.end + GUARD_CHARACTERS));
}

/** A flag is not called, and a method is not assigned to, outside the languages in which tests patch it. */
export function cannotMean({ file, node, called }: Use, member: Declaration): boolean {
  const { language } = file;
  if (called && !language.factory) return /^(?:true|false|integer|float|number|string)$/.test(member.value?.type ?? "");
  const isAssigned = /^\s*=[^=>~]/.test(file.text.slice(node.end, node.end + 20));
  return (
    isAssigned && member.rule.kind === "function" && !language.hoists && !member.file.text.includes(`${member.name}=`)
  );
}

/** Some use cannot have meant it, or a vendored or generated file has a member of that name. */
export function hasUnseenNamesake({ name, removed, uses, after }: Removal): boolean {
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
export function wrappedReceivers(removal: Removal, member: Declaration): string[] {
  const receiversIn = (wrapper: Declaration) => {
    const { file, name, node, body } = wrapper;
    if (!body.some((part) => mentions(part.text, name))) return [];
    return usesOf(file, name)
      .filter((use) => node.contains(use.node) && use.receiver && removal.removed.some((each) => accepts(each, use)))
      .map(receiverName)
      .filter((holder) => !file.language.self.includes(holder));
  };
  // What was renamed along with its wrapper was no library's.
  return successorsOf(removal, member).some((each) => receiversIn(each).length > 0) ? [] : receiversIn(member);
}
