import { normalizeText } from "../text/decode.ts";
import { type Session, sessionOf } from "../turns/session.ts";
import type { Edit, Replacement } from "./event.ts";
import { placeOf } from "./place.ts";

export interface WorktreeEdits {
  session: Session;
  /** With paths from the worktree's root. */
  edits: Edit[];
}

/** Leaves out files beyond the repository. A move across its edge is a deletion or an addition. */
export function editsByWorktree(home: Session, cwd: string, edits: readonly Edit[]): WorktreeEdits[] {
  const groups = new Map<string, WorktreeEdits>();
  for (const edit of edits) {
    const to = placeOf(home, cwd, edit.path);
    const from = edit.movedFrom === undefined ? undefined : placeOf(home, cwd, edit.movedFrom);
    const isInnerMove = from !== undefined && from.location.root === to?.location.root;
    const parts = [
      to && { ...to, edit: { ...edit, path: to.path, movedFrom: isInnerMove ? from.path : undefined } },
      from && !isInnerMove && { ...from, edit: { path: from.path, after: null } },
    ];
    for (const part of parts) {
      if (!part) continue;
      const group = groups.get(part.location.root) ?? { session: sessionOf(part.location, home.key), edits: [] };
      groups.set(part.location.root, group);
      group.edits.push(part.edit);
    }
  }
  return [...groups.values()];
}

export function pathsOfEdit({ path, movedFrom }: Edit): string[] {
  return movedFrom === undefined ? [path] : [movedFrom, path];
}

function replay(text: string, replacements: readonly Replacement[]): string | undefined {
  let result = text;
  for (const { everywhere, ...change } of replacements) {
    const [from, to] = [normalizeText(change.from), normalizeText(change.to)];
    if (from === "" ? result !== "" : !result.includes(from)) return undefined;
    result = everywhere ? result.replaceAll(from, () => to) : result.replace(from, () => to);
  }
  return result;
}

/** The text that an edit should leave: null for no file, undefined if the payload does not tell. */
export function expectedText({ after, replacements }: Edit, before: string | null): string | null | undefined {
  if (after !== undefined) return after && normalizeText(after);
  return replacements && replay(normalizeText(before ?? ""), replacements);
}

/** Takes replacements back. Undefined where the new text occurs twice or not at all, since its place is then unknown. */
export function textBefore(after: string, replacements: readonly Replacement[]): string | undefined {
  let text: string | undefined = after;
  for (const { from, to } of replacements.toReversed()) {
    if (to === "" || text?.split(normalizeText(to), 3).length !== 2) return undefined;
    text = replay(text, [{ from: to, to: from }]);
  }
  return text;
}
