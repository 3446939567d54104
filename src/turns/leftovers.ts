import { pathsOf } from "../change/change.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { runGate } from "../gate/gate.ts";
import { notesOf } from "./journal.ts";
import { earlierMeasures, type Judgement, judgeTurn, prepareUndos, refutedBy } from "./judge.ts";
import { isError, type Objection, objectionsTo } from "./objection.ts";
import { isUndone } from "./saved-copies.ts";
import { readText, type Session } from "./session.ts";
import { tampers } from "./tampering.ts";
import type { Turn } from "./turn.ts";
import { updateHold } from "./turn-contract.ts";
import { type Leftover, readLeftovers, writeLeftovers } from "./unresolved.ts";

export function leaveUnresolved({ session, work, guarded }: Judgement, objections: readonly Objection[]): void {
  const fresh = objections.map(({ key, undo, result }) => {
    return { key, head: work.now.head, undo, left: undo && guarded[undo.path], quote: result?.quote };
  });
  writeLeftovers(session, [...readLeftovers(session), ...fresh]);
}

/** What earlier turns left that is still wrong and still uncommitted. The rest is forgotten. */
export async function reviewLeftovers(judgement: Judgement): Promise<Objection[]> {
  const { session, turn, work, guarded } = judgement;
  const leftovers = readLeftovers(session);
  if (leftovers.length === 0) return [];
  const open = leftovers.filter(({ undo }) => !(undo && isUndone(session, undo)));
  const change = work.sinceHead();
  const uncommitted = new Set(change.files.flatMap(pathsOf));
  const isUncommitted = ({ head }: Leftover, path = "") => head === work.now.head || uncommitted.has(path);

  const tampered = open.flatMap((leftover) => {
    const { key, undo } = leftover;
    if (!undo || !key.startsWith("gate_tampered") || !isUncommitted(leftover, undo.path)) return [];
    const isAsLeft = leftover.left === guarded[undo.path];
    return isAsLeft && tampers(undo.path, readText(undo.copy ?? ""), guarded[undo.path]) ? [undo.path] : [];
  });
  const recorded = { results: judgement.claims.filter(({ status }) => status === "verified"), notes: [] };
  const verdict = await runGate({ change, contract: turn.contract, actor: "agent", tampered, recorded });
  const quotes = open.flatMap((leftover) => (leftover.quote && isUncommitted(leftover) ? [leftover.quote] : []));
  const present = [
    ...judgement.objections.filter(isAboutClaimsFile),
    ...objectionsTo(verdict),
    ...(await refutedBy(change, turn.contract, quotes, () => earlierMeasures(work))),
  ].filter(isError);

  const standing = open.flatMap((leftover) => {
    const objection = present.find(({ key }) => key === leftover.key);
    return objection ? [{ leftover, objection: { ...objection, undo: leftover.undo } }] : [];
  });
  writeLeftovers(
    session,
    standing.map(({ leftover }) => leftover),
  );
  return standing.map(({ objection }) => objection);
}

export function isAboutClaimsFile({ key }: Objection): boolean {
  return key.startsWith("claim ") || key === "claims file";
}

export function holdIfLoosened({ work, turn, guarded }: Judgement, objections: readonly Objection[]): void {
  const isLoosening = ({ code, places: [place] }: Objection) =>
    code === "gate_tampered" && CONTRACT_PLACES.includes(place?.path ?? "");
  const changes = objections.filter(isLoosening);
  const author = changes.some(isError) ? "agent" : changes.some((each) => each.unattributed) ? "unknown" : undefined;
  updateHold(work.repo, turn.contract, guarded, author);
}

/**
 * A turn that was interrupted never reached its end. The person may have worked since, so nothing goes back to the
 * agent: the person hears of changed paths, and of the gate's files only if one of the agent's commands named them.
 */
export async function settleInterrupted(session: Session, turn: Turn): Promise<void> {
  const judgement = await judgeTurn(session, turn);
  const named = notesOf(session, "gate-command", turn.start.at).length > 0;
  const objections = judgement.objections.filter(({ code }) =>
    code === "gate_tampered" ? named : code === "forbidden_path_changed" || code === "path_not_allowed",
  );
  prepareUndos(judgement, objections);
  holdIfLoosened(judgement, objections);
  leaveUnresolved(judgement, objections.filter(isError));
}
