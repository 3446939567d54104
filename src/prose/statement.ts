import type { Claim } from "../claims/claim.ts";
import type { Plainness } from "./tokens.ts";
import type { Sense } from "./verbs.ts";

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
  /** It says that no other file changed. */
  only?: boolean;
  /** It speaks of a parameter or a result, which can change while the signature stays. */
  indirect?: boolean;
}

export type Reading = Omit<Statement, "quote">;
