import { describeProblem, leadingPlace, namesAPlace, unnamedPlaces } from "../report/problems.ts";
import { printable } from "../text/escape.ts";
import { listSome } from "../text/words.ts";
import type { Objection } from "../turns/objection.ts";
import { type Undo, undoCommand } from "../turns/saved-copies.ts";
import { programFor } from "./program.ts";

const MOST_LISTED = 10;
const LONGEST_ITEM = 900;

/** An objection, and the root of the worktree that it is about. */
export type Located = Objection & { root: string };

function undoRequest(undo: Undo, root: string): string {
  const request = undo.copy
    ? "Put it back from the saved copy"
    : "It is new. Move it to a path that you may write, or remove it";
  return `${request}: ${undoCommand(root, undo)}`;
}

/** One sentence of a message can hold several claims, and is quoted only for the first. */
function finding(objection: Objection, previous?: Objection): string {
  const places = unnamedPlaces(objection);
  const isRepeat = objection.result?.quote !== undefined && objection.result.quote === previous?.result?.quote;
  const claimed = isRepeat ? "the same sentence" : objection.claimed;
  const text = describeProblem({ ...objection, claimed, remedy: undefined });
  const short = text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text;
  if (!objection.result) return leadingPlace(objection) + short;
  return places.length === 0 ? short : `${short} See ${namesAPlace(objection) ? "also " : ""}${listSome(places, 5)}.`;
}

/** The commands that diffgate suggests, as the agent can run them. */
function runnable(objection: Located): Located {
  const spell = (text: string) => text.replace(/(?<=: |")diffgate(?= claim )/g, programFor(objection.root));
  return { ...objection, found: spell(objection.found), remedy: objection.remedy && spell(objection.remedy) };
}

function bulleted(headline: string, items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - MOST_LISTED;
  const lines = [...distinct.slice(0, MOST_LISTED), ...(rest > 0 ? [`And ${rest} more.`] : [])];
  return [`diffgate: ${headline}`, ...lines.map((line) => `- ${printable(line)}`)].join("\n");
}

/** What was claimed, what was found, where, and what to do. */
export function forAgent(headline: string, objections: readonly Located[]): string {
  const items = objections.map(runnable).map((objection, at) => {
    const text = finding(objection, objections[at - 1]);
    const remedy = objection.undo ? undoRequest(objection.undo, objection.root) : objection.remedy;
    return remedy ? `${text} ${remedy}` : text;
  });
  const caution = objections.some(({ undo }) => undo)
    ? "\nThe present versions are saved too. If the task needs such a change, or you did not make it, tell the person."
    : "";
  const unlisted = objections.slice(MOST_LISTED).find(({ undo }) => undo?.copy)?.undo;
  const folder = unlisted?.copy?.slice(0, -unlisted.path.length);
  return bulleted(headline, items) + (folder ? ` Each file's saved copy is under ${printable(folder)}` : "") + caution;
}

function tampering({ places, unattributed }: Objection): string {
  const what = unattributed
    ? "changed during the turn, and the earlier contract still applies. If that was you, save it again to adopt it."
    : "was changed without approval.";
  return `${places[0]?.path} ${what}`;
}

export function forPerson(headline: string, objections: readonly Objection[], notes: readonly string[] = []): string {
  const items = objections.map((objection, at) => {
    const copy = objection.undo?.copy;
    const text = objection.code === "gate_tampered" ? tampering(objection) : finding(objection, objections[at - 1]);
    const label = objection.code === "claim_unverifiable" ? "Unverifiable. " : "";
    return `${label}${text}${copy ? ` The earlier version is at ${copy}` : ""}`;
  });
  return items.length + notes.length === 0 ? "" : bulleted(headline, [...items, ...notes]);
}
