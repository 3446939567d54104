import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../files.ts";
import { readText, type Session, writeInSession } from "./session.ts";
import type { GuardedTexts } from "./turn.ts";

/** What hooks that may run side by side have seen. They only ever append, so none can undo another's note. */
export type Note =
  | { saw: "session-start" }
  /** `path` is absolute for a file outside the repository. */
  | { saw: "edit"; path: string }
  /** A command that may write the contract or hook settings. */
  | { saw: "gate-command" }
  /** Another session found the contract changed, and held the earlier one. */
  | { saw: "hold" }
  /** `subject` is a path or a command. */
  | { saw: "question"; subject: string }
  /** Null stands for a file that is gone. */
  | { saw: "approval"; texts: Record<string, GuardedTexts[string] | null> }
  | { saw: "report"; key: string }
  | { saw: "undo"; path: string; copy: string | null }
  | { saw: "response"; text: string };

type Noted<Kind extends Note["saw"]> = Extract<Note, { saw: Kind }> & { at: number };

const JOURNAL = "journal-1.jsonl";
const MOST_BYTES = 256 * 1024;

export function jot(session: Session, ...notes: Note[]): void {
  const lines = notes.map((note) => JSON.stringify({ at: Date.now(), ...note }));
  // The leading line end parts these from whatever a killed hook left unfinished.
  if (lines.length > 0) writeInSession(session, JOURNAL, `\n${lines.join("\n")}\n`, "a");
}

export function notesOf<Kind extends Note["saw"]>(session: Session, kind: Kind, since: number): Noted<Kind>[] {
  const lines = readText(join(session.folder, JOURNAL))?.split("\n") ?? [];
  return lines.flatMap((line) => {
    if (!line.includes(`"saw":"${kind}"`)) return [];
    try {
      const note = JSON.parse(line) as Noted<Kind>;
      return note.at >= since ? [note] : [];
    } catch {
      return [];
    }
  });
}

/** Whether hooks other than the prompt's are known to fire in this session, so that their silence means something. */
export function isWatched(session: Session): boolean {
  return existsSync(join(session.folder, JOURNAL));
}

/** Between turns. The latest notes stay, since another session's turn may still ask what this one edited. */
export function trimJournal(session: Session): void {
  const file = join(session.folder, JOURNAL);
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= MOST_BYTES) return;
  writeAtomically(file, readText(file)?.slice(-MOST_BYTES / 2) ?? "");
}
