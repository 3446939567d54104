import { normalizeText } from "../text/decode.ts";
import type { Plan } from "./plan.ts";
import { belongsTo } from "./site.ts";

/** diffgate's part of a file that belongs to someone else. Both functions see text without BOM or CRLF. */
export interface Addition {
  path: string;
  purpose: string;
  /** For a file that diffgate may make: what it starts from. Once it has come back to that, it is removed. */
  blank?: string;
  /** Returns the same text if the part is already there. */
  add(text: string): string;
  /** Returns the same text if the part is not there. */
  remove(text: string): string;
  /** A word that the part always holds, if that is not "diffgate". A file without it need not even parse. */
  sign?: string;
  /** The mode, if the file has to be made. */
  mode?: number;
}

function keepingLayout(text: string, edit: (text: string) => string): string {
  const bom = /^\uFEFF*/.exec(text)?.[0] ?? "";
  // Mixed line ends cannot be converted and converted back.
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const edited = edit(isCrlf ? normalizeText(text) : text.slice(bom.length));
  return bom + (isCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

/** The file as it would be had diffgate never touched it; null if there would be none. */
function original(plan: Plan, addition: Addition, text: string): string | null {
  const edit = plan.receipt.editOf(plan.target(addition.path));
  if (edit?.after === text) return edit.before;
  const rest = text.includes(addition.sign ?? "diffgate") ? keepingLayout(text, addition.remove) : text;
  const wasMadeForUs = rest !== text && typeof edit?.before !== "string";
  return wasMadeForUs && addition.blank !== undefined && isSameButForLayout(rest, addition.blank) ? null : rest;
}

export function addTo(plan: Plan, addition: Addition): void {
  const { path, purpose, blank = "", add, mode } = addition;
  const text = plan.text(path);
  const after = keepingLayout(text?.trim() ? text : blank, add);
  if (after === text) return;
  const before = text === undefined ? null : original(plan, addition, text);
  plan.receipt.recordEdit(plan.target(path), { before, after });
  plan.write(path, after, purpose, text === undefined ? mode : undefined);
}

export function removeFrom(plan: Plan, addition: Addition): void {
  const { path, purpose, sign = "diffgate" } = addition;
  if (!plan.peek(path).includes(sign) || !belongsTo(plan.site, plan.target(path))) return;
  const before = original(plan, addition, plan.text(path) ?? "");
  if (before === null) plan.put(plan.target(path), undefined, purpose);
  else plan.write(path, before, purpose);
}

/** Git's line end conversion and a project's formatter rewrite files without changing what they say. */
export function isSameButForLayout(a: string, b: string): boolean {
  return a.replace(/\s/g, "") === b.replace(/\s/g, "");
}
