import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileNameFor, namesIn, readState, type Session, writeState } from "./session.ts";

/** A file as it was before an edit; null if it did not exist. */
export interface OldText {
  path: string;
  text: string | null;
  at: number;
}

/** `latest` is for clients whose payload has no old text; `first` stands in for the baseline of a turn with no note. */
type Shelf = "latest" | "first";

function folderOf(session: Session, shelf: Shelf): string {
  return join(session.folder, `${shelf}-texts`);
}

export function keepOldText(session: Session, shelf: Shelf, path: string, text: string | null): void {
  const file = join(folderOf(session, shelf), fileNameFor(path));
  if (shelf === "latest" || !existsSync(file)) writeState(file, { path, text, at: Date.now() } satisfies OldText);
}

export function oldText(session: Session, shelf: Shelf, path: string): OldText | undefined {
  const kept = readState<OldText>(join(folderOf(session, shelf), fileNameFor(path)));
  return kept?.path === path ? kept : undefined;
}

export function firstTexts(session: Session): OldText[] {
  const folder = folderOf(session, "first");
  return namesIn(folder).flatMap((name) => readState<OldText>(join(folder, name)) ?? []);
}

export function clearOldTexts(session: Session, shelf: Shelf): void {
  const folder = folderOf(session, shelf);
  if (existsSync(folder)) rmSync(folder, { recursive: true, force: true });
}
