import type { Hunk } from "./change.ts";

/** Past this many edits the search for the shortest diff grows quadratic, and one hunk stands for them all. */
const MOST_EDITS = 1000;

export function splitLines(text: string): string[] {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export function hunksBetween(beforeText: string, afterText: string): Hunk[] {
  const before = splitLines(beforeText);
  const after = splitLines(afterText);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  if (removed.length + added.length === 0) return [];

  const whole: Hunk = { beforeLine: head + 1, afterLine: head + 1, removed, added };
  return Math.min(removed.length, added.length) === 0 || removed.length + added.length === 2 ? [whole] : refine(whole);
}

function refine(whole: Hunk): Hunk[] {
  const { diffArrays } = require("diff/lib/diff/array.js") as Pick<typeof import("diff"), "diffArrays">;
  const parts = diffArrays(whole.removed, whole.added, { maxEditLength: MOST_EDITS });
  if (!parts) return [whole];
  const hunks: Hunk[] = [];
  let { beforeLine, afterLine } = whole;
  let open: Hunk | undefined;
  for (const part of parts) {
    if (part.added || part.removed) {
      if (!open) {
        open = { beforeLine, afterLine, removed: [], added: [] };
        hunks.push(open);
      }
      open[part.added ? "added" : "removed"] = part.value;
    } else open = undefined;
    if (!part.added) beforeLine += part.value.length;
    if (!part.removed) afterLine += part.value.length;
  }
  return hunks;
}
