// Who changed the contract during a turn. No hook sees the person's editor, so it takes a sign to say "the agent".

import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { notesOf } from "./journal.ts";
import type { Session } from "./session.ts";
import { contractSignature } from "./tampering.ts";
import type { GuardedTexts, Turn } from "./turn.ts";

/** The gate's files as they stood with the person's approval. */
export function approvedTexts(session: Session, turn: Turn): GuardedTexts {
  const texts = { ...turn.guarded };
  for (const note of notesOf(session, "approval", turn.start.at)) {
    for (const [path, text] of Object.entries(note.texts)) {
      if (text === null) delete texts[path];
      else texts[path] = text;
    }
  }
  return texts;
}

export function changedContractPlaces(before: GuardedTexts, after: GuardedTexts): string[] {
  const signatureAt = (place: string, texts: GuardedTexts) =>
    contractSignature((path) => (path === place ? texts[path] : undefined));
  return CONTRACT_PLACES.filter(
    (place) => before[place] !== after[place] && signatureAt(place, before) !== signatureAt(place, after),
  );
}

/** Whether a command named one of the gate's files, or an edit tool this one with no question to the person. */
export function hadHandIn(session: Session, path: string, since: number): boolean {
  const isEdited = notesOf(session, "edit", since).some((note) => note.path === path);
  const wasAsked = notesOf(session, "question", since).some(({ subject }) => subject === path);
  return (isEdited && !wasAsked) || notesOf(session, "gate-command", since).length > 0;
}
