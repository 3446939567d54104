import type { Claim } from "../claims/claim.ts";
import { type Draft, settle, type Written } from "../claims/draft.ts";
import type { Mention } from "./objects.ts";
import type { Plainness } from "./tokens.ts";
import type { Action, Sense } from "./verbs.ts";

/** A claim read from prose, with what the wording says about how far to trust it. */
export interface Statement {
  claim: Claim;
  quote: string;
  sense: Sense;
  plainness: Plainness;
  /** The noun that it was given, such as "method". */
  noun?: string;
  /** The words may be about something else, so the claim can be verified but never refuted. */
  tentative?: boolean;
  /** It is a commit's "Fix `f`", which names the symptom and not the place of the cure. */
  imperative?: boolean;
  /** It says that no other file changed. */
  only?: boolean;
  /** It speaks of a parameter or a result, which can change while the signature stays. */
  indirect?: boolean;
}

export type Reading = Omit<Statement, "quote">;

export function tentatively(readings: Reading[], when = true): Reading[] {
  return when ? readings.map((reading) => ({ ...reading, tentative: true })) : readings;
}

export function written({ text, isPath, noun }: Mention): Written {
  return { text, is: isPath ? "file" : noun ? "symbol" : undefined };
}

export function readingOf(action: Action, subject: Mention, rest: Partial<Draft> = {}): Reading[] {
  const kind = subject.isPath && action.kind === "signature_change" ? "modify" : action.kind;
  const claim = settle({ kind, subject: written(subject), places: [], destinations: [], ...rest });
  if (typeof claim === "string") return [];
  return [{ claim, sense: action.sense, plainness: subject.plainness, noun: subject.noun, tentative: subject.isLoose }];
}
