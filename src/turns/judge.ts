import { type Change, narrowChange, pathsOf } from "../change/change.ts";
import type { ClaimResult } from "../claims/claim.ts";
import type { Contract } from "../contract/contract.ts";
import { runGate } from "../gate/gate.ts";
import type { Verdict } from "../gate/verdict.ts";
import { readWorkingContract } from "../state/contract.ts";
import { leftInCommits, leftInIgnoredFiles } from "./beyond-tree.ts";
import { approvedTexts, changedContractPlaces, hadHandIn } from "./contract-author.ts";
import { readGuarded } from "./guarded.ts";
import { jot, notesOf } from "./journal.ts";
import { isError, type Objection, objectionsTo, pathToUndo } from "./objection.ts";
import { openTurnObjects } from "./objects.ts";
import { recordedClaims } from "./recorded.ts";
import { isUndone, saveFromText, saveFromTree } from "./saved-copies.ts";
import { readText, type Session } from "./session.ts";
import { isMidway } from "./set-aside.ts";
import { tamperedPaths, tampers } from "./tampering.ts";
import type { GuardedTexts, Turn } from "./turn.ts";
import { requestedUndos } from "./unresolved.ts";
import { measuresForClaims, type Work, workOf } from "./work.ts";

/** One worktree's part in a turn, judged. */
export interface Judgement {
  session: Session;
  turn: Turn;
  work: Work;
  guarded: GuardedTexts;
  /** The gate's files as they stood with the person's approval. */
  approved: GuardedTexts;
  verdict: Verdict;
  claims: ClaimResult[];
  objections: Objection[];
  notes: string[];
}

/** `said` is the new part of the closing message. */
export async function judgeTurn(session: Session, turn: Turn, said = ""): Promise<Judgement> {
  const { contract } = turn;
  const work = workOf(openTurnObjects(session), session, turn);
  const undos = requestedUndos(session, turn.start.at);
  const undone = new Set(undos.filter((undo) => isUndone(session, undo)).map(({ path }) => path));
  const change = narrowChange(work.change, (file) => !pathsOf(file).every((path) => undone.has(path)));

  const [guarded, approved] = [readGuarded(session), approvedTexts(session, turn)];
  const isRestored = (path: string) =>
    undos.some((undo) => undo.path === path && !tampers(path, readText(undo.copy ?? ""), guarded[path]));
  const unapproved = tamperedPaths(approved, guarded).filter(
    (path) => work.isAgents(path) && !work.cameByGit(path) && !isRestored(path),
  );
  const anyones = changedContractPlaces(approved, guarded).filter(
    (path) => unapproved.includes(path) && !hadHandIn(session, path, turn.start.at),
  );
  const isPutBack = anyones.length > 0 && isOnDisk(session, contract);
  const tampered = unapproved.filter((path) => !(isPutBack && anyones.includes(path)));

  const { unreadable, ...recorded } = await recordedClaims(work.repo, {
    changes: () => measuresForClaims(work),
    contract,
    since: turn.start.at,
  });
  // A true statement from before a retry still meets `requireClaims`.
  const trueEarlier = turn.said?.results.filter(({ status }) => status === "verified") ?? [];
  const verdict = await runGate({
    change,
    contract,
    actor: "agent",
    scope: change.files.length + tampered.length > 0 ? "change" : "claims",
    recorded: { ...recorded, results: [...recorded.results, ...trueEarlier] },
    prose: { text: said, earlier: () => earlierMeasures(work), closing: true, blocks: true },
    tampered,
    testsElsewhere: work.sinceHead,
  });
  // Undoing what may be the person's edit could destroy it, so that is left to them.
  const leaveToPerson = (objection: Objection): Objection => {
    const path = pathToUndo(objection);
    if (path === undefined || !anyones.includes(path)) return objection;
    const undo = saveFromText(session, turn.start.at, path, approved[path]);
    return { ...objection, severity: "warning", unattributed: true, undo };
  };
  const objections = [...unreadable, ...objectionsTo(verdict).map(leaveToPerson)];
  // A file to put back may be in a commit too, and hearing of both at once saves a retry.
  const excused = objections.filter((objection) => !isError(objection));
  objections.push(...leftInCommits(work, contract, excused));
  const pending = notesOf(session, "undo", turn.start.at).filter(({ path }) => !undone.has(path));
  objections.push(...leftInIgnoredFiles(work, contract, pending, objections));
  const notes = change.files.length > 0 ? verdict.notes : [];
  return { session, turn, work, guarded, approved, verdict, claims: verdict.claims, objections, notes };
}

/** A turn that began under a held contract sees it come back when another session undoes its change. */
function isOnDisk({ root }: Session, contract: Contract): boolean {
  try {
    return JSON.stringify(readWorkingContract(root)) === JSON.stringify({ ...contract, heldForbid: undefined });
  } catch {
    return false;
  }
}

export function earlierMeasures(work: Work): Change[] {
  return [work.everything, work.sinceHead(), work.sinceSession()];
}

/** Saves a copy of each file that has to be put back, and adds that to its objection. */
export function prepareUndos({ session, turn, work, approved }: Judgement, objections: Objection[]): void {
  const wanted = objections.flatMap((objection) => {
    const path = pathToUndo(objection);
    return path === undefined || objection.undo
      ? []
      : [{ objection, path, isGates: objection.code === "gate_tampered" }];
  });
  const inTree = wanted.filter(({ isGates }) => !isGates).map(({ path }) => path);
  const fromTree = new Map(
    saveFromTree(work.repo, turn.start.at, work.baseline, inTree).map((undo) => [undo.path, undo]),
  );
  // What the person or a merge has staged may be nowhere but in the index.
  const staged = new Set(turn.start.staged && !isMidway(session) ? work.now.staged : []);
  for (const path of turn.start.staged ?? []) staged.delete(path);
  for (const { objection, path, isGates } of wanted) {
    const undo = isGates ? saveFromText(session, turn.start.at, path, approved[path]) : fromTree.get(path);
    objection.undo = undo && { ...undo, unstage: staged.has(path) };
  }
  jot(session, ...objections.flatMap(({ undo }) => (undo ? [{ saw: "undo" as const, ...undo }] : [])));
}

/** The statements, out of some that were refuted, that `change` refutes as well. */
export async function refutedBy(
  change: Change,
  contract: Contract,
  quotes: readonly string[],
  earlier?: () => Change[],
): Promise<Objection[]> {
  if (quotes.length === 0) return [];
  const prose = { text: [...new Set(quotes)].join("\n\n"), earlier, closing: true, blocks: true };
  return objectionsTo(await runGate({ change, contract, actor: "agent", scope: "claims", prose })).filter(isError);
}
