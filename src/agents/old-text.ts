import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Content } from "../change/change.ts";
import { openRepository } from "../git/repository.ts";
import { diskSnapshot, treeSnapshot } from "../sources/snapshots.ts";
import { normalizeText } from "../text/decode.ts";
import { keepOldText, oldText } from "../turns/old-texts.ts";
import type { Session } from "../turns/session.ts";
import type { Turn } from "../turns/turn.ts";
import { textBefore } from "./edits.ts";
import type { Edit } from "./event.ts";

/** Before an edit, for a client that will not say afterwards what the file held. */
export function keepTexts(session: Session, edits: readonly Edit[]): void {
  const disk = diskSnapshot(session);
  for (const { path, movedFrom = path } of edits) {
    const text = existsSync(join(session.root, movedFrom)) ? disk.read(movedFrom)?.text : null;
    if (text !== undefined) keepOldText(session, "latest", movedFrom, text);
  }
}

/** A file before an edit, from the cheapest source that knows; git is the last. Null if there was no file. */
export async function contentBefore(session: Session, turn: Turn | undefined, edit: Edit, after?: string) {
  const path = edit.movedFrom ?? edit.path;
  const given = edit.before !== undefined ? edit.before : turn && oldText(session, "latest", path)?.text;
  const known =
    given !== undefined
      ? given
      : after !== undefined && edit.replacements
        ? textBefore(after, edit.replacements)
        : undefined;
  if (known !== undefined) return known === null ? null : ({ text: normalizeText(known) } as Content);
  if (!turn) return treeSnapshot(openRepository(session.root), "HEAD").read(path) ?? null;
  const { openTurnObjects } = await import("../turns/objects.ts");
  return treeSnapshot(openTurnObjects(session), turn.start.tree).read(path) ?? null;
}
