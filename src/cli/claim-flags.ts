import type { Claim } from "../claims/claim.ts";
import { parseClaims } from "../claims/input.ts";
import { parsePhrase } from "../claims/phrase.ts";
import { DiffgateError } from "../errors.ts";
import { nameOf, readInputText } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { parseJson } from "../text/json.ts";

export function claimsInPhrases(phrases: readonly string[]): Claim[] {
  const claims = phrases.flatMap((phrase) => parsePhrase(phrase));
  if (claims.length <= LIMITS.claims) return claims;
  throw new DiffgateError("limit_exceeded", `${claims.length} claims are over the limit of ${LIMITS.claims}.`);
}

export function claimsInFile(file: string): Claim[] {
  const source = nameOf(file);
  return parseClaims(parseJson(readInputText(file, LIMITS.settingsBytes), source, "bad_claim"), source);
}
