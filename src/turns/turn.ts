import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ClaimResult } from "../claims/claim.ts";
import type { Contract } from "../contract/contract.ts";
import { readState, removeFromSession, type Session, writeInSession, writeState } from "./session.ts";

/** The work tree at one moment. `tree` may exist only in the private object store. */
export interface Baseline {
  at: number;
  tree: string;
  head?: string;
  /** Shows, without git, whether HEAD has been anywhere since. */
  reflogSize: number;
  /** A merge or the like had stopped short of its commit. */
  midway?: boolean;
  stashes?: string[];
  staged?: string[];
}

/** The text of each of the gate's files that exists, by its path from the root. */
export type GuardedTexts = Record<string, string>;

/** What is known of the client's request when a turn is noted. */
export interface TurnOrigin {
  client: string;
  promptId?: string;
  /** The subagent that has this worktree to itself. */
  subagent?: string;
}

/** Everything that an agent does in answer to one prompt, retries included. */
export interface Turn extends TurnOrigin {
  start: Baseline;
  sessionStart: Baseline;
  contract: Contract;
  guarded: GuardedTexts;
  blocks: number;
  /** A digest of the work and its problems at the last block. */
  lastBlock?: string;
  sizeReported?: boolean;
  /** The closing messages so far, and the claims that were read from them. */
  said?: { text: string; results: ClaimResult[] };
  judgedAt?: number;
  endedAt?: number;
}

const TURN = "turn.json";
/** Two empty files, because `agent-hook.sh` tests the first and writes the second. */
const OPEN = "open";
const RAN_COMMAND = "ran-command";

export function lastTurn(session: Session): Turn | undefined {
  const turn = readState<Turn>(join(session.folder, TURN));
  return turn?.start && turn.contract && turn.guarded ? turn : undefined;
}

/** A turn that has ended goes on if the same prompt is still being answered, as after a background task. */
export function currentTurn(session: Session, promptId?: string): Turn | undefined {
  const turn = lastTurn(session);
  return turn && (!turn.endedAt || (promptId !== undefined && promptId === turn.promptId)) ? turn : undefined;
}

export function isOpen(session: Session): boolean {
  return existsSync(join(session.folder, OPEN));
}

export function saveTurn(session: Session, turn: Turn): void {
  if (turn.endedAt) removeFromSession(session, OPEN);
  else writeInSession(session, OPEN, "");
  writeState(join(session.folder, TURN), turn);
}

/** From here on, the agent may have changed files that no edit tool named. */
export function noteCommand(session: Session): void {
  writeInSession(session, RAN_COMMAND, "");
}

export function ranCommand(session: Session): boolean {
  return existsSync(join(session.folder, RAN_COMMAND));
}

export function forgetCommands(session: Session): void {
  if (ranCommand(session)) removeFromSession(session, RAN_COMMAND);
}
