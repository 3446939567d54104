import { isWatched, notesOf } from "./journal.ts";
import { type Session, sessionsIn } from "./session.ts";
import { ranCommand, type Turn } from "./turn.ts";

export interface Authorship {
  /** Whether a change to this path during the turn is to be taken for this agent's. */
  isAgents(path: string): boolean;
  /** Whether another session, and not this one, is known to have written it. */
  isOthers(path: string): boolean;
  /** Whether the agent can have changed files that no edit tool named. */
  usedShell: boolean;
}

export function authorshipOf(session: Session, turn: Turn): Authorship {
  const editedBy = (editor: Session) => notesOf(editor, "edit", turn.start.at).map(({ path }) => path.toLowerCase());
  const own = new Set(editedBy(session));
  const others = new Set(sessionsIn(session).flatMap((other) => (other.key === session.key ? [] : editedBy(other))));
  const usedShell = ranCommand(session) || !isWatched(session);
  const isOthers = (path: string) => others.has(path.toLowerCase()) && !own.has(path.toLowerCase());
  return { usedShell, isOthers, isAgents: (path) => own.has(path.toLowerCase()) || (usedShell && !isOthers(path)) };
}
