import { once } from "../../lazy.ts";
import { mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import type { Use } from "../occurrences.ts";
import { accepts, bindingAt } from "../scopes/bindings.ts";
import { isDistinctive, isUniversal } from "../scopes/common-names.ts";
import { cannotMean, hasUnseenNamesake, isTestedFor, wrappedReceivers } from "./namesakes.ts";
import { isNamedAfter, receiverName, switchedReceivers } from "./receivers.ts";
import type { Removal } from "./removal.ts";

/** What a parser or a framework fills in, with fields that no class declares. */
const HOLDS_OUTSIDE_DATA = /^(?:args|ns|namespace|opts|options|params|request|response|row|payload|event|settings)$/;

/**
 * For a receiver of unknown type. Its name ties the use to the owner, as in `account.debit()`; or the member's own name
 * does, if it is distinctive and nothing else in the repository has it.
 */
export function guesser(removal: Removal): (use: Use) => boolean {
  const { name, newName, removed, remaining } = removal;
  const wrapped = once(() => new Set(removed.flatMap((each) => wrappedReceivers(removal, each))));
  const isOnlyOne = once(() => wrapped().size === 0 && !hasUnseenNamesake(removal));
  const switched = once(() => switchedReceivers(removal));
  return (use) => {
    const holder = receiverName(use);
    const rivals = remaining.filter((each) => accepts(each, use) && (each.isMember || mayBeModuleOf(use, each)));
    if (isOwnObject(removal, use, rivals)) return true;
    const isExcused = wrapped().has(holder) || (!newName && isTestedFor(use));
    if (isExcused || removed.every((each) => cannotMean(use, each))) return false;

    // A key in a passing literal is more likely another stale use than a rival.
    const declared = rivals.filter((each) => !each.isIncidental);
    if (declared.some((each) => isNamedAfter(holder, each.owner))) return false;
    const namesake = removed.find((each) => isNamedAfter(holder, each.owner));
    const isMentioned = (member: Declaration) => mentionsOwner(use, member);
    if (namesake && (isMentioned(namesake) || (isDistinctive(name) && !declared.some(isMentioned)))) return true;

    if (rivals.length > 0 || removal.mayRemainUnseen || isUniversal(use.file.language, name)) return false;
    return (removed.some((each) => isKnownByName(use, each)) && isOnlyOne()) || switched().has(holder);
  };
}

/** `this.name`, in the file of an object literal that had it. */
function isOwnObject({ removed, pathNow }: Removal, use: Use, rivals: Declaration[]): boolean {
  const { file } = use;
  return (
    file.language.self.includes(receiverName(use)) &&
    rivals.every((each) => each.file !== file) &&
    removed.some((each) => !each.owner && pathNow(each) === file.path)
  );
}

/** Whether the name alone marks the member out. A field's does less than a method's, since data has fields too. */
function isKnownByName(use: Use, member: Declaration): boolean {
  const { name, file } = use;
  if (!isDistinctive(name)) return false;
  // Any class may have a `_cache`.
  if (/^_+[a-z]+$/.test(name)) return !member.owner || mentionsOwner(use, member);
  if (member.isCallable || /^[_#]/.test(name)) return true;
  if (HOLDS_OUTSIDE_DATA.test(receiverName(use))) return false;
  return (member.owner !== undefined && !file.language.moduleMark) || mentionsOwner(use, member);
}

function mentionsOwner({ file }: Use, { owner = "" }: Declaration): boolean {
  return mentions(file.text, owner);
}

/** Whether the receiver may be the module or namespace of something that is no member. */
function mayBeModuleOf(use: Use, rival: Declaration): boolean {
  const { modules, moduleMark } = use.file.language;
  if (modules === "namespace" || (rival.isInFunction && !moduleMark)) return false;
  return moduleMark !== undefined || !bindingAt({ file: use.file, node: use.node }, receiverName(use));
}
