import { chmodSync, lstatSync, mkdirSync, readFileSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { DiffgateError } from "../errors.ts";
import { describeFileError, errnoOf, writeAtomically } from "../files.ts";

/** What lies at a path. */
export type Entry = { bytes: Buffer; mode: number } | { link: string };

export function readEntry(path: string): Entry | undefined {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return { link: readlinkSync(path) };
    if (stats.isFile() || stats.isDirectory()) return { bytes: readFileSync(path), mode: stats.mode & 0o7777 };
    throw new Error("it is not an ordinary file");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errnoOf(error))) return undefined;
    throw new DiffgateError("unreadable_file", `cannot read ${path}: ${describeFileError(error)}.`);
  }
}

export function writeEntry(path: string, entry: Entry | undefined): void {
  if (!entry) {
    rmSync(path, { force: true });
  } else if ("link" in entry) {
    const draft = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(entry.link, draft);
    renameSync(draft, path);
  } else {
    writeAtomically(path, entry.bytes, entry.mode);
    // The umask may have taken bits away.
    chmodSync(path, entry.mode);
  }
}

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b) return a === b;
  if ("link" in a || "link" in b) return "link" in a && "link" in b && a.link === b.link;
  return a.bytes.equals(b.bytes) && (a.mode === b.mode || process.platform === "win32");
}
