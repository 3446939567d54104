import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLAIMS_FILE } from "../change/change.ts";
import type { Claim } from "../claims/claim.ts";
import { DiffgateError } from "../errors.ts";
import { readInputText, writeAtomically } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { parseJson } from "../text/json.ts";
import { withLock } from "./lock.ts";

/** When the file was last written, in milliseconds; undefined if there is none. */
export function claimsWrittenAt(root: string): number | undefined {
  const file = join(root, CLAIMS_FILE);
  return existsSync(file) ? lstatSync(file).mtimeMs : undefined;
}

export function readClaimsFile(root: string): Claim[] {
  if (claimsWrittenAt(root) === undefined) return [];
  return claimsInText(readInputText(unlinkedPath(root), LIMITS.settingsBytes));
}

export function claimsInText(text: string): Claim[] {
  if (text.trim() === "") return [];
  const { parseClaims } = require("../claims/input.ts") as typeof import("../claims/input.ts");
  return parseClaims(parseJson(text, CLAIMS_FILE, "bad_claim"), CLAIMS_FILE);
}

export function writeClaimsFile(root: string, claims: readonly Claim[]): void {
  const file = unlinkedPath(root);
  const ignoreFile = join(dirname(file), ".gitignore");
  // Where the hooks were never installed, this keeps the folder out of the next commit.
  if (!existsSync(ignoreFile)) writeAtomically(ignoreFile, "/claims.json\n/.gitignore\n");
  writeAtomically(file, `${JSON.stringify(claims, null, 2)}\n`);
}

/** Agents run commands side by side, and none may lose another's claim. */
export function withClaimsLock<T>(root: string, work: () => T): T {
  return withLock(`${unlinkedPath(root)}.lock`, work);
}

function unlinkedPath(root: string): string {
  const file = join(root, CLAIMS_FILE);
  if ([dirname(file), file].some((path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())) {
    throw new DiffgateError("bad_claim", `${CLAIMS_FILE} lies behind a symbolic link. Make it a plain file.`);
  }
  return file;
}
