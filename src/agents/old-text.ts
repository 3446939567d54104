import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Content } from "../change/change.ts";
import { contentFromText } from "../change/content.ts";
import { openRepository } from "../git/repository.ts";
import { diskSnapshot, treeSnapshot } from "../sources/snapshots.ts";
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

function knownText(session: Session, turn: Turn | undefined, edit: Edit, after?: string): string | null | undefined {
  if (edit.before !== undefined) return edit.before;
  const kept = turn && oldText(session, "latest", edit.movedFrom ?? edit.path);
  if (kept) return kept.text;
  return after !== undefined && edit.replacements ? textBefore(after, edit.replacements) : undefined;
}

/** A file before an edit, from the cheapest source that knows; git is the last. Null if there was no file. */
export async function contentBefore(
  session: Session,
  turn: Turn | undefined,
  edit: Edit,
  after?: string,
): Promise<Content | null> {
  const known = knownText(session, turn, edit, after);
  if (known !== undefined) return known === null ? null : contentFromText(known);
  const repo = turn ? (await import("../turns/objects.ts")).openTurnObjects(session) : openRepository(session.root);
  return treeSnapshot(repo, turn?.start.tree ?? "HEAD").read(edit.movedFrom ?? edit.path) ?? null;
}
