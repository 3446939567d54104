import { DiffgateError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { Claim, ClaimKind } from "./claim.ts";
import { cleanPath, cleanScope, isFileName, isPathName, readSymbol, type SymbolName } from "./spelling.ts";

/** A name as it was written, with what the words or the key beside it say that it is. */
export interface Written {
  text: string;
  is?: "file" | "symbol";
}

/** A claim before its names are understood. Phrases, JSON and prose all pass through it. */
export interface Draft {
  kind: ClaimKind;
  subject: Written;
  /** A rename's new name. */
  newName?: Written;
  /** Where the subject is; for a move, where it was. */
  places: Written[];
  /** Where a move ends. */
  destinations: Written[];
}

const ARROW = /(?<!operator\s?)->|(?<!<)=>|→/;

/** The claim, or what is wrong with the draft. */
export function settle(written: Draft): Claim | string {
  const names = [written.subject, written.newName, ...written.places, ...written.destinations];
  if (names.some((name) => name && name.text.length > LIMITS.nameCharacters)) {
    return `a name is over the limit of ${LIMITS.nameCharacters} characters`;
  }
  const draft = written.kind === "rename" || written.kind === "move" ? splitAtArrow(written) : written;
  const { subject, kind } = draft;
  const isFile = subject.is === "file" || (subject.is !== "symbol" && namesPath(subject.text));
  if (isFile) return settleFile(draft);
  const name = symbolOf(subject);
  if (!name) return `"${subject.text}" is not the name of a symbol or a file`;
  const place = placeOf(draft.places);
  const path = name.path ?? place.path;
  if (kind === "move") {
    const destination = placeOf(draft.destinations.map((place) => withoutSymbol(place, name.symbol)));
    return compact({ kind, symbol: name.symbol, scope: destination.scope, path, to_path: destination.path });
  }
  const scope = joinScopes(place.scope, name.scope);
  if (kind !== "rename") return compact({ kind, symbol: name.symbol, scope, path });

  if (!draft.newName) return `the rename of "${subject.text}" needs the new name`;
  const next = symbolOf(draft.newName);
  if (!next) return `"${draft.newName.text}" is not the name of a symbol`;
  if (next.symbol === name.symbol && next.scope && next.scope !== scope) {
    return compact({ kind: "move", symbol: name.symbol, scope: next.scope, path, to_path: next.path });
  }
  const to_path = next.path ?? placeOf(draft.destinations).path;
  return compact({ kind, symbol: name.symbol, new_symbol: next.symbol, scope: scope ?? next.scope, path, to_path });
}

/** For `old->new` written as one name. */
function splitAtArrow(draft: Draft): Draft {
  const [from, to, ...more] = draft.subject.text.split(ARROW).map((text) => ({ ...draft.subject, text: text.trim() }));
  if (!from || !to || more.length > 0) return draft;
  if (draft.kind === "rename") return { ...draft, subject: from, newName: draft.newName ?? to };
  const named = draft.destinations.length > 0 || to.text === from.text;
  return { ...draft, subject: from, destinations: named ? draft.destinations : [{ text: to.text }] };
}

export function namesPath(text: string): boolean {
  return isPathName(text) && !readSymbol(text)?.path;
}

function symbolOf({ text, is }: Written): SymbolName | undefined {
  // Kotlin and Ruby allow names with spaces.
  return readSymbol(text) ?? (is === "symbol" && /^\S+( \S+)+$/.test(text) ? { symbol: text } : undefined);
}

function settleFile({ kind, subject, newName, places, destinations }: Draft): Claim | string {
  if (kind === "signature_change") return `a file has no signature; name the function in "${subject.text}"`;
  const path = within(places[0], cleanPath(subject.text));
  if (path === "") return "the path is empty";
  if (kind !== "rename" && kind !== "move") return { kind, symbol: "", path };
  const target = newName ?? destinations.at(-1);
  if (!target) return `the ${kind} of "${path}" needs the new path`;
  const to = cleanPath(target.text);
  const intoFolder = kind === "move" && isFileName(path) && !isFileName(to) && target.is !== "file";
  return { kind, symbol: "", path, to_path: intoFolder ? within(target, path.split("/").at(-1) ?? path) : to };
}

function within(folder: Written | undefined, path: string): string {
  if (!folder || path.includes("/") || isFileName(folder.text)) return path;
  return cleanPath(`${folder.text}/${path}`);
}

/** Places are written from the inside out: `in Inner in Outer in a.py`. */
function placeOf(places: readonly Written[]): { scope?: string; path?: string } {
  let scope: string | undefined;
  let path: string | undefined;
  for (const { text, is } of places) {
    const file = text.replace(/(?::|#L)\d+(?:[-:]L?\d+)?$/, "");
    const inFile = readSymbol(text);
    // `Dockerfile` may be a class, and a scope can name a file too.
    if (is === "file" || (is !== "symbol" && isFileName(file) && /\W/.test(file))) path ??= cleanPath(file);
    else if (inFile?.path) [path, scope] = [inFile.path, joinScopes(joinScopes(inFile.scope, inFile.symbol), scope)];
    else scope = joinScopes(cleanScope(text), scope);
  }
  return { scope, path };
}

function joinScopes(outer: string | undefined, inner: string | undefined): string | undefined {
  if (!outer || !inner) return outer || inner;
  if (`.${outer}`.endsWith(`.${inner}`)) return outer;
  return outer.includes("/") || `.${inner}.`.includes(`.${outer}.`) ? inner : `${outer}.${inner}`;
}

/** `move A.run to B.run` ends in `B`. */
function withoutSymbol(destination: Written, symbol: string): Written {
  const name = isFileName(destination.text) ? undefined : readSymbol(destination.text);
  return name?.symbol === symbol && name.scope && !name.path ? { text: name.scope, is: "symbol" } : destination;
}

function compact(claim: Claim): Claim {
  return Object.fromEntries(Object.entries(claim).filter(([, value]) => value)) as unknown as Claim;
}

export function checkClaimCount(count: number, source: string): void {
  if (count <= LIMITS.claims) return;
  throw new DiffgateError("limit_exceeded", `${source} holds more than the limit of ${LIMITS.claims} claims.`);
}
