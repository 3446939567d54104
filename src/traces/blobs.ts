import type { Content } from "../change/change.ts";
import { TOO_LARGE } from "../change/content.ts";
import type { FileVersions } from "../change/in-memory.ts";
import type { Claim } from "../claims/claim.ts";
import { DiffgateError } from "../errors.ts";
import { LANGUAGES, type Language, languageNamed } from "../syntax/languages/index.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";

/** Versions of files that the caller holds, with no repository behind them. */
export interface Blobs {
  versions: FileVersions[];
  /** Set for a lone pair of versions. `guessed` means that its path may not be the file's real name. */
  lone?: "named" | "guessed";
}

export interface ClaimedBlobs extends Blobs {
  claims: Claim[];
}

export const LANGUAGE_IDS = LANGUAGES.map((language) => language.id);

/** Undefined for `auto`. `source` names the flag or key in an error. */
export function chosenLanguage(name: string | null | undefined, source: string): Language | undefined {
  if (!name || /^\s*(?:auto)?\s*$/i.test(name)) return undefined;
  const language = languageNamed(name);
  if (language) return language;
  const word = excerpt(name);
  throw new DiffgateError(
    "unknown_language",
    `${source}: unknown language "${word}".${didYouMean(word, LANGUAGE_IDS)} Use one of ${LANGUAGE_IDS.join(", ")}.`,
  );
}

/** A file that is only too large is let through, and claims about it are unverifiable. */
export function requireSource(content: Content, name: string): Content {
  if (content.unreadable === undefined || content === TOO_LARGE) return content;
  throw new DiffgateError("unreadable_file", `${name} is ${content.unreadable}.`);
}

/** An empty list would pass whatever the change is. */
export function requireClaims(claims: Claim[], source: string): Claim[] {
  if (claims.length > 0) return claims;
  throw new DiffgateError("bad_claim", `${source} holds no claims. State at least one, such as "rename foo to bar".`);
}
