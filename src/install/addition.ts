import { normalizeText } from "../text/decode.ts";
import type { Plan } from "./plan.ts";
import { belongsTo } from "./site.ts";

/** diffgate's part of a file that belongs to someone else. Its functions need not mind a BOM or CRLF. */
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
  /** A shell script, in which the part must have LF line ends whatever the rest has. */
  isScript?: boolean;
  /** The mode, if the file has to be made. */
  mode?: number;
}

function keepingLayout(text: string, addition: Addition, action: "add" | "remove"): string {
  const bom = /^\uFEFF*/.exec(text)?.[0] ?? "";
  // Mixed line ends cannot be converted and converted back.
  const isCrlf = !addition.isScript && text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const edited = addition[action](isCrlf ? normalizeText(text) : text.slice(bom.length));
  return bom + (isCrlf ? edited.replaceAll("\n", "\r\n") : edited);
}

/** The file as it would be had diffgate never touched it; null if there would be none. */
function original(plan: Plan, addition: Addition, text: string): string | null {
  const edit = plan.receipt.editOf(plan.target(addition.path));
  if (edit?.after === text) return edit.before;
  const rest = text.includes(addition.sign ?? "diffgate") ? keepingLayout(text, addition, "remove") : text;
  const wasMadeForUs = rest !== text && typeof edit?.before !== "string";
  return wasMadeForUs && addition.blank !== undefined && isSameButForLayout(rest, addition.blank) ? null : rest;
}

export function addTo(plan: Plan, addition: Addition): void {
  const { path, purpose, blank = "", mode } = addition;
  const text = plan.text(path);
  const after = keepingLayout(text?.trim() ? text : blank, addition, "add");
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
