import { type Change, CLAIMS_FILE, type Content } from "../change/change.ts";
import { changeFromVersions, type FileVersions } from "../change/in-memory.ts";
import type { Contract } from "../contract/contract.ts";
import { foldsCase } from "../git/locate.ts";
import { diskSnapshot } from "../sources/snapshots.ts";
import { jot } from "../turns/journal.ts";
import { keepOldText } from "../turns/old-texts.ts";
import type { Session } from "../turns/session.ts";
import { currentTurn, lastTurn, type Turn } from "../turns/turn.ts";
import { expectedText, pathsOfEdit } from "./edits.ts";
import type { Edit } from "./event.ts";
import { contentBefore } from "./old-text.ts";

export interface Rebuilt extends FileVersions {
  before: Content | null;
  after: Content | null;
}

/** One call of an edit tool, in one worktree. */
export interface EditCall {
  session: Session;
  /** Undefined if no note was taken before the edit. */
  turn: Turn | undefined;
  /** When the turn began or, with no note, when the last one ended. */
  since: number;
  contract: Contract;
  versions: Rebuilt[];
  change: Change;
  wroteClaims: boolean;
}

async function rebuild(session: Session, turn: Turn | undefined, edit: Edit, onDisk?: Content): Promise<Rebuilt> {
  const before = await contentBefore(session, turn, edit, onDisk?.text);
  // The disk is the truth, since a client may adjust an edit as it applies it. The payload serves where the write
  // has not reached the disk, as with an editor's unsaved buffer.
  const isUnwritten = !onDisk || (onDisk.text !== undefined && onDisk.text === before?.text);
  const expected = isUnwritten ? expectedText(edit, before?.text ?? null) : undefined;
  const after = typeof expected === "string" ? { text: expected } : (onDisk ?? null);
  return { path: edit.path, oldPath: edit.movedFrom, before, after };
}

/** Rebuilds both sides of the edits, and notes them for the end of the turn. */
export async function recordEdits(session: Session, promptId: string | undefined, edits: Edit[]): Promise<EditCall> {
  const turn = currentTurn(session, promptId);
  const since = turn?.start.at ?? lastTurn(session)?.endedAt ?? 0;
  const disk = diskSnapshot(session);
  const versions: Rebuilt[] = [];
  for (const edit of edits.filter(({ path }) => path !== CLAIMS_FILE)) {
    const version = await rebuild(session, turn, edit, disk.read(edit.path));
    versions.push(version);
    if (turn || version.before?.unreadable) continue;
    if (edit.movedFrom !== undefined) keepOldText(session, "first", edit.path, null);
    keepOldText(session, "first", edit.movedFrom ?? edit.path, version.before?.text ?? null);
  }
  // After the old texts, whose time is the start of a turn with no note.
  jot(session, ...edits.flatMap(pathsOfEdit).map((path) => ({ saw: "edit" as const, path })));
  const change = changeFromVersions(versions, { surroundings: disk, base: "the file before the edit" });
  return {
    session,
    turn,
    since,
    contract: turn?.contract ?? (await import("../turns/disk-contract.ts")).contractBeforeEdits(session),
    versions,
    change: { ...change, ignoreCase: foldsCase(session) },
    wroteClaims: edits.some(({ path }) => path === CLAIMS_FILE),
  };
}
