import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Location, stateDir } from "../git/locate.ts";
import { notesOf } from "./journal.ts";
import type { Undo } from "./saved-copies.ts";
import { readState, type Session, writeState } from "./session.ts";

/** A problem that a turn was allowed to end with. The person hears of it until it is fixed or committed. */
export interface Leftover {
  key: string;
  head?: string;
  undo?: Undo;
  /** One of the gate's files as the agent left it. Once it differs, the person has taken it in hand. */
  left?: string;
  /** The words of a false closing message. */
  quote?: string;
}

function fileOf(location: Location): string {
  return join(stateDir(location), "unresolved.json");
}

export function readLeftovers(location: Location): Leftover[] {
  return readState<Leftover[]>(fileOf(location)) ?? [];
}

/** Of two for the same problem, the earlier stays: its saved copy is the original. */
export function writeLeftovers(location: Location, leftovers: readonly Leftover[]): void {
  const distinct = leftovers.filter(({ key }, at) => leftovers.findIndex((other) => other.key === key) === at);
  if (distinct.length > 0) writeState(fileOf(location), distinct);
  else if (existsSync(fileOf(location))) rmSync(fileOf(location), { force: true });
}

/** What diffgate has asked to have undone. Doing so is a change to a protected file, and must not be refused. */
export function requestedUndos(session: Session, since: number): Undo[] {
  return [...readLeftovers(session).flatMap(({ undo }) => undo ?? []), ...notesOf(session, "undo", since)];
}
