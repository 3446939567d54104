import { join } from "node:path";
import type { Verdict } from "../gate/verdict.ts";
import { jot, notesOf } from "../turns/journal.ts";
import { isError, type Objection, objectionsTo, pathToUndo } from "../turns/objection.ts";
import { openTurnObjects, withLineEndsOf } from "../turns/objects.ts";
import { oldText } from "../turns/old-texts.ts";
import { isUndone, saveFromText, saveFromTree, type Undo } from "../turns/saved-copies.ts";
import { requestedUndos } from "../turns/unresolved.ts";
import type { EditCall } from "./edit-call.ts";
import type { Reply } from "./event.ts";
import { forAgent } from "./wording.ts";

function saveCopy({ session, turn, versions }: EditCall, { code }: Objection, path: string): Undo | undefined {
  if (!turn) {
    const old = oldText(session, "first", path);
    return old && saveFromText(session, old.at, path, old.text && withLineEndsOf(join(session.root, path), old.text));
  }
  if (code === "gate_tampered") return saveFromText(session, turn.start.at, path, turn.guarded[path]);
  const [undo] = saveFromTree(openTurnObjects(session), turn.start.at, turn.start.tree, [path]);
  // The baseline lacks a file that git ignores, which must not be taken for a new one.
  const before = versions.find((version) => (version.oldPath ?? version.path) === path)?.before;
  if (undo?.copy || !before) return undo;
  return before.text === undefined ? undefined : saveFromText(session, turn.start.at, path, before.text);
}

/** References left in other files may be next on the agent's list. */
function isUnderWay({ versions }: EditCall, { result }: Objection): boolean {
  const isElsewhere = (path: string) => !versions.some((version) => version.path === path);
  return result?.refutation === "stale_references" && result.evidence.every(({ path }) => isElsewhere(path));
}

/** What the agent hears after an edit. It hears of each claim once in a turn, not after every edit. */
export function feedback(call: EditCall, verdict: Verdict, unreadable: Objection[]): Reply {
  const { session, since, wroteClaims } = call;
  const reported = new Set(notesOf(session, "report", since).map(({ key }) => key));
  const undos = requestedUndos(session, since);
  const reportKey = (objection: Objection) => `${objection.key}${isUnderWay(call, objection) ? " elsewhere" : ""}`;
  const objections = [...(wroteClaims ? unreadable : []), ...objectionsTo(verdict)].filter((objection) => {
    if (objection.result) return !reported.has(reportKey(objection));
    return !undos.some((undo) => undo.path === pathToUndo(objection) && isUndone(session, undo));
  });
  if (objections.length === 0) return {};

  for (const objection of objections) {
    const path = pathToUndo(objection);
    if (objection.result) jot(session, { saw: "report", key: reportKey(objection) });
    if (path === undefined) continue;
    objection.undo = undos.find((undo) => undo.path === path) ?? saveCopy(call, objection, path);
    if (objection.undo) jot(session, { saw: "undo", path, copy: objection.undo.copy });
  }
  const located = objections.map((objection) => ({ ...objection, root: session.root }));
  if (objections.some((objection) => isError(objection) && !isUnderWay(call, objection))) {
    return { block: forAgent("the edit was made, but it does not pass.", located) };
  }
  return { advice: forAgent("the edit was made. Before you finish, note:", located) };
}
