import type { Claim } from "../claims/claim.ts";
import { parseClaimsText } from "../claims/input.ts";
import { parsePhrase } from "../claims/phrase.ts";
import { DiffgateError } from "../errors.ts";
import { nameOf, readInputText } from "../files.ts";
import { LIMITS } from "../limits.ts";

export function claimsInPhrases(phrases: readonly string[]): Claim[] {
  const claims = phrases.flatMap((phrase) => parsePhrase(phrase));
  if (claims.length <= LIMITS.claims) return claims;
  throw new DiffgateError("limit_exceeded", `${claims.length} claims are over the limit of ${LIMITS.claims}.`);
}

export function claimsInFile(file: string): Claim[] {
  return parseClaimsText(readInputText(file, LIMITS.settingsBytes), nameOf(file));
}
