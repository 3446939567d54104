const MIB = 1024 * 1024;

/** Every stated limit. docs/limits.md says what happens past each. */
export const LIMITS = {
  sourceBytes: 4 * MIB,
  inputBytes: 64 * MIB,
  settingsBytes: 1 * MIB,
  claims: 1000,
  phraseCharacters: 100_000,
  nameCharacters: 1000,
  proseCharacters: 200_000,
  proseClaims: 200,
  filesParsedForWarnings: 200,
  filesRead: 20_000,
  globs: 1000,
  globLength: 1000,
  globStars: 3,
  requestBytes: 20 * MIB,
  logBytes: 8 * MIB,
  renameCandidates: 1000,
  shellCharacters: 200_000,
  parseSeconds: 10,
  lineCharacters: 5000,
  referenceFiles: 200,
  typeLookups: 40,
  typeSearches: 12,
  referenceBytes: 4 * MIB,
} as const;
