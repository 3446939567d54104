import type { Contract } from "../contract/contract.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import type { PrivateRepository } from "../git/repository.ts";
import { resolveCommit } from "../git/revisions.ts";
import { snapshotWorkTree } from "../git/work-tree.ts";
import { isGuarded, readGuarded } from "./guarded.ts";
import { trimJournal } from "./journal.ts";
import { openTurnObjects, reflogSize, rewindTree } from "./objects.ts";
import { clearOldTexts, firstTexts, type OldText } from "./old-texts.ts";
import { BASELINE_LIFE, pruneState } from "./prune.ts";
import { type Session, sessionElsewhere } from "./session.ts";
import { isMidway, stashesOf } from "./set-aside.ts";
import { currentTurn, forgetCommands, lastTurn, saveTurn, type Turn, type TurnOrigin } from "./turn.ts";
import { contractForTurn, holdForOpenTurns } from "./turn-contract.ts";

export interface Beginning {
  turn: Turn;
  /** For the person: why the contract on the disk is not the one in force. */
  notes: string[];
}

/** `edited` are the files that changed before any note was taken, as they were. */
function takeNote(repo: PrivateRepository, session: Session, origin: TurnOrigin, edited: OldText[]): Beginning {
  pruneState(session);
  const at = Math.min(Date.now(), ...edited.map((old) => old.at));
  const size = reflogSize(session);
  const { tree, head, staged } = snapshotWorkTree(repo);
  const start = {
    at,
    tree: rewindTree(repo, tree, edited),
    head,
    reflogSize: size,
    midway: isMidway(session),
    stashes: stashesOf(session),
    staged,
  };
  const guarded = readGuarded(session);
  for (const { path, text } of edited.filter((old) => isGuarded(old.path))) {
    if (text === null) delete guarded[path];
    else guarded[path] = text;
  }
  holdForOpenTurns(repo, session, guarded);
  const { contract, notes } = edited.some(({ path }) => CONTRACT_PLACES.includes(path))
    ? {
        contract: (require("./disk-contract.ts") as typeof import("./disk-contract.ts")).contractBeforeEdits(session),
        notes: [],
      }
    : contractForTurn(repo, head, guarded);
  const earlier = lastTurn(session)?.sessionStart;
  const sessionStart = earlier && at - earlier.at < BASELINE_LIFE ? earlier : start;
  return { turn: { ...origin, start, sessionStart, contract, guarded, blocks: 0 }, notes };
}

/** When a prompt arrives. Whatever is dirty now is not the agent's. */
export function beginTurn(session: Session, origin: TurnOrigin): Beginning {
  const beginning = takeNote(openTurnObjects(session), session, { ...origin, subagent: undefined }, []);
  saveTurn(session, beginning.turn);
  forgetCommands(session);
  clearOldTexts(session, "first");
  clearOldTexts(session, "latest");
  trimJournal(session);
  return beginning;
}

/** At the first hook of a turn whose prompt was not seen, or was seen in another worktree, whose contract then holds. */
export function beginLate(session: Session, origin: TurnOrigin): Turn {
  const prompted = sessionElsewhere(session).flatMap((other) => currentTurn(other, origin.promptId) ?? [])[0];
  const { turn } = takeNote(openTurnObjects(session), session, origin, firstTexts(session));
  if (prompted) turn.contract = prompted.contract;
  else turn.subagent = undefined;
  // A hook running beside this one may have been quicker, and its note is then the earlier.
  const rival = currentTurn(session, origin.promptId);
  if (rival) return rival;
  if (lastTurn(session)) forgetCommands(session);
  saveTurn(session, turn);
  clearOldTexts(session, "first");
  return turn;
}

/** The contract that a turn would have if it began now. */
export function contractNow(session: Session): Contract {
  const repo = openTurnObjects(session);
  const guarded = readGuarded(session);
  holdForOpenTurns(repo, session, guarded);
  return contractForTurn(repo, resolveCommit(repo, "HEAD"), guarded).contract;
}
