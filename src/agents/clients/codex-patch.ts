import type { Edit, Replacement } from "../event.ts";
import { pathOf } from "./payload.ts";

const HEADER = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): (.*\S)/;

/** The files that an `apply_patch` text names. Each hunk becomes a replacement, context included. */
export function editsOfPatch(patch: string): Edit[] {
  const edits: Edit[] = [];
  let hunk: Replacement | undefined;
  for (const line of patch.split(/\r?\n/)) {
    const edit = edits.at(-1);
    // Inside an update, a line that starts with a space is context, whatever it says.
    const [, action, name] = (!(edit?.replacements && line.startsWith(" ")) && HEADER.exec(line)) || [];
    if (action || line.startsWith("@@")) hunk = undefined;
    if (action === "Add File") edits.push({ path: pathOf(name), after: "" });
    else if (action === "Delete File") edits.push({ path: pathOf(name), after: null });
    else if (action === "Update File") edits.push({ path: pathOf(name), replacements: [] });
    else if (action && edit) Object.assign(edit, { movedFrom: edit.path, path: pathOf(name) });
    else if (typeof edit?.after === "string" && line.startsWith("+")) edit.after += `${line.slice(1)}\n`;
    else if (edit?.replacements && /^[-+ ]/.test(line)) {
      if (!hunk) {
        hunk = { from: "", to: "" };
        edit.replacements.push(hunk);
      }
      if (line[0] !== "+") hunk.from += `${line.slice(1)}\n`;
      if (line[0] !== "-") hunk.to += `${line.slice(1)}\n`;
    }
  }
  return edits;
}
