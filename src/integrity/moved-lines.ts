import type { Change } from "../change/change.ts";

const known = new WeakMap<Change, ReadonlySet<string>>();

/** Every line that the change adds, trimmed. A removed line that is among them moved rather than vanished. */
export function movedLines(change: Change): ReadonlySet<string> {
  const lines =
    known.get(change) ??
    new Set(
      change.files.flatMap((file) => change.hunks(file).flatMap((hunk) => hunk.added.map((line) => line.trim()))),
    );
  known.set(change, lines);
  return lines;
}
