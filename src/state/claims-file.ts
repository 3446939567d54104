import { existsSync, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLAIMS_FILE } from "../change/change.ts";
import type { Claim } from "../claims/claim.ts";
import { DiffgateError } from "../errors.ts";
import { lstatQuietly, readInputText, writeAtomically } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { withLock } from "./lock.ts";

/** When the file was last written, in milliseconds; undefined if there is none. */
export function claimsWrittenAt(root: string): number | undefined {
  const file = join(root, CLAIMS_FILE);
  return existsSync(file) ? lstatSync(file).mtimeMs : undefined;
}

export function readClaimsFile(root: string): Claim[] {
  if (claimsWrittenAt(root) === undefined) return [];
  return claimsInText(readInputText(plainPath(root), LIMITS.settingsBytes));
}

export function claimsInText(text: string): Claim[] {
  if (text.trim() === "") return [];
  const { parseClaimsText } = require("../claims/input.ts") as typeof import("../claims/input.ts");
  return parseClaimsText(text, CLAIMS_FILE);
}

export function writeClaimsFile(root: string, claims: readonly Claim[]): void {
  const file = plainPath(root);
  const ignoreFile = join(dirname(file), ".gitignore");
  // Where the hooks were never installed, this keeps the folder out of the next commit.
  if (!existsSync(ignoreFile)) writeAtomically(ignoreFile, "/claims.json\n/.gitignore\n");
  writeAtomically(file, `${JSON.stringify(claims, null, 2)}\n`);
}

/** Agents run commands side by side, and none may lose another's claim. */
export function withClaimsLock<T>(root: string, work: () => T): T {
  return withLock(`${plainPath(root)}.lock`, work);
}

function plainPath(root: string): string {
  const file = join(root, CLAIMS_FILE);
  const [folder, own] = [dirname(file), file].map(lstatQuietly);
  const problem =
    ((folder?.isSymbolicLink() || own?.isSymbolicLink()) &&
      `${CLAIMS_FILE} lies behind a symbolic link. Make it a plain file.`) ||
    (folder?.isFile() && `${dirname(CLAIMS_FILE)} is a file, where claims need a folder. Move it away.`) ||
    (own?.isDirectory() && `${CLAIMS_FILE} is a folder. Move it away.`);
  if (problem) throw new DiffgateError("bad_claim", problem);
  return file;
}
