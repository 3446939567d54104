// Statements that a symbol has left its name or its place.

import { declaredName } from "../../change/lines.ts";
import { mentions } from "../../text/words.ts";
import {
  at,
  type Case,
  declaredAt,
  isAbsent,
  isCallableOrType,
  isCodeLine,
  refutedFor,
  removedDeclaration,
  removedLines,
} from "./case.ts";
import { type Ruling, refute } from "./ruling.ts";

export function ruleOnDelete(subject: Case): Ruling {
  const { claim, isDeclaration, plainness } = subject;
  const standing = declaredAt(subject, claim);
  const [first] = standing;
  if (!first || (plainness !== "marked" && !standing.some(isCallableOrType))) return undefined;
  // An interface may have given its name up to a class.
  if (subject.noun === "interface" && !standing.some(({ kind }) => kind === "interface" || kind === "type"))
    return undefined;
  // Unless it is plainly the declaration that is meant, what went may be a use of it, or something else of that name.
  const isPlainlyKept =
    isDeclaration && !claim.scope && refutedFor(subject, "not_done") && !removedDeclaration(subject);
  if (removedLines(subject).length > 0 && !isPlainlyKept) return undefined;
  return refute("not_done", `\`${claim.symbol}\` is still declared at ${at(first)}.`, standing);
}

/** The work removed one thing of this name and wrote uses of another, which the remaining uses may well mean too. */
export function isRedirected({ claim, lines, declared }: Case): boolean {
  const written = lines.filter((line) => line.isAdded && isCodeLine(line));
  const isAssigned = written.some(({ text }) => text.includes(`.${claim.symbol} = `));
  return claim.kind === "delete" && written.length > 0 && (declared.length > 0 || isAssigned);
}

export async function ruleOnRename(subject: Case): Promise<Ruling> {
  const { claim, work, plainness } = subject;
  const { symbol, new_symbol: next = "" } = claim;
  const standing = declaredAt(subject, claim).filter((each) => plainness !== "plain" || isCallableOrType(each));
  const [first] = standing;
  const [successor] = await work.declared(next);
  if (first && keptOldName(subject, next, successor !== undefined)) {
    const other = successor ? `beside \`${next}\` at ${at(successor)}` : `and \`${next}\` is not`;
    return refute(
      successor ? "copied" : "not_done",
      `\`${symbol}\` is still declared at ${at(first)}, ${other}.`,
      standing,
    );
  }
  // With neither name anywhere, it may be a branch or a label that was renamed.
  const isOurs = plainness === "marked" || removedLines(subject).length > 0 || work.isInProgram(symbol);
  return isOurs && !successor && isAbsent(subject, next)
    ? refute("not_done", `\`${next}\` is nowhere in the code.`)
    : undefined;
}

/** The old name is still declared, and what was renamed is not some local or parameter that shared it. */
function keptOldName(subject: Case, next: string, isNextDeclared: boolean): boolean {
  const { claim, work, declared } = subject;
  if (removedDeclaration(subject)) return false;
  if (refutedFor(subject, "copied")) return true;
  const written = work.linesWith(next).filter((line) => line.isAdded && isCodeLine(line));
  if (removedLines(subject).length === 0) {
    // Both names declared and neither touched is an earlier rename that left an alias.
    return written.length === 0 ? !isNextDeclared && !work.resembles(next) : isNextDeclared;
  }
  const onlyCallsChanged =
    written.some(({ text }) => text.includes(`${next}(`)) &&
    written.every(({ text }) => declaredName(text) !== next && !mentions(text, claim.symbol));
  return onlyCallsChanged && !isNextDeclared && declared.some(isCallableOrType);
}

export async function ruleOnMove(subject: Case): Promise<Ruling> {
  const { claim, work, declared, lines } = subject;
  const { symbol, scope, to_path } = claim;
  const [first] = declared;
  if (!first || removedLines(subject).length > 0) return undefined;
  if (lines.length > 0) return refutedFor(subject, "copied");
  const movedWithFile = work.files.some(
    (file) => file.status !== "modified" && declared.some(({ path }) => path === file.path),
  );
  if (movedWithFile) return undefined;
  const isKnownPlace = to_path !== undefined || (scope !== undefined && (await work.declared(scope)).length > 0);
  if (isKnownPlace ? declaredAt(subject, { scope, path: to_path }).length > 0 : work.files.length > 0) return undefined;
  const destination = to_path ?? scope;
  return refute(
    "not_done",
    `\`${symbol}\` is still at ${at(first)}${destination ? `, not in ${destination}` : ""}.`,
    declared,
  );
}
