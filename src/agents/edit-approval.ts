import { guardedText, isGuarded } from "../turns/guarded.ts";
import { jot, notesOf } from "../turns/journal.ts";
import { readText } from "../turns/session.ts";
import { tampers } from "../turns/tampering.ts";
import { requestedUndos } from "../turns/unresolved.ts";
import type { EditCall } from "./edit-call.ts";

/** The gate's files that an edit changed with no one's leave. One that ran after the person was asked had it. */
export function unapproved({ session, since, versions }: EditCall): string[] {
  const asked = new Set(notesOf(session, "question", since).map(({ subject }) => subject));
  const undos = requestedUndos(session, since);
  const ends = versions.flatMap(({ path, oldPath, before, after }) =>
    oldPath === undefined
      ? [{ path, before: before?.text, after: after?.text }]
      : [
          { path: oldPath, before: before?.text, after: undefined },
          { path, before: undefined, after: after?.text },
        ],
  );
  return ends.flatMap(({ path, before, after }) => {
    if (!isGuarded(path) || !tampers(path, before, after)) return [];
    if (undos.some((undo) => undo.path === path && !tampers(path, readText(undo.copy ?? ""), after))) return [];
    if (!asked.has(path)) return [path];
    jot(session, { saw: "approval", texts: { [path]: guardedText(session.root, path) ?? null } });
    return [];
  });
}
