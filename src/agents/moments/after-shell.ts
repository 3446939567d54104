import { CONTRACT_PLACES } from "../../contract/gate-files.ts";
import { readGuarded } from "../../turns/guarded.ts";
import { jot, notesOf } from "../../turns/journal.ts";
import { currentTurn, noteCommand } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import type { EventAt, Reply } from "../event.ts";

/** A command that ran after the person was asked had their approval for what it did to the hooks. */
export function answer({ session }: Context, { command, promptId }: EventAt<"after-shell">): Reply {
  noteCommand(session);
  const turn = currentTurn(session, promptId);
  if (!turn || !notesOf(session, "question", turn.start.at).some(({ subject }) => subject === command)) return {};
  const now = readGuarded(session);
  const isContract = (path: string) => CONTRACT_PLACES.includes(path) && path !== "package.json";
  const changed = Object.keys({ ...turn.guarded, ...now }).filter(
    (path) => now[path] !== turn.guarded[path] && !isContract(path),
  );
  jot(session, { saw: "approval", texts: Object.fromEntries(changed.map((path) => [path, now[path] ?? null])) });
  return {};
}
