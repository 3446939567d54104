import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { DiffgateError, isDiffgateError, messageOf } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { decodeText } from "./text/decode.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function errnoOf(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? "";
}

export function describeFileError(error: unknown): string {
  return CAUSES[errnoOf(error)] ?? messageOf(error);
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** A pipe inherited from another Node process can be non-blocking. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errnoOf(error) === "EOF") return 0;
      if (errnoOf(error) !== "EAGAIN") throw error;
      sleep(1);
    }
  }
}

export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

function readAll(descriptor: number, name: string, limit: number): Buffer {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit; ) {
    const chunk = Buffer.allocUnsafe(65_536);
    const size = whenReady(() => readSync(descriptor, chunk));
    if (size === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, size));
    total += size;
  }
  throw new DiffgateError("limit_exceeded", `${name} is over the limit of ${limit / 1024 / 1024} MiB.`);
}

/** A file that the user named; `-` is standard input. */
export function readInputBytes(path: string, limit: number = LIMITS.inputBytes): Buffer {
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    return readAll(descriptor, nameOf(path), limit);
  } catch (error) {
    if (isDiffgateError(error)) throw error;
    throw new DiffgateError("unreadable_file", `cannot read ${nameOf(path)}: ${describeFileError(error)}.`);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

/** Undefined for a path that is missing or cannot be reached. */
export function lstatQuietly(path: string | Buffer): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether a path that the user named is a folder. */
export function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function readInputText(path: string, limit?: number): string {
  const text = decodeText(readInputBytes(path, limit));
  if (text !== undefined) return text;
  throw new DiffgateError("unreadable_file", `${nameOf(path)} is not UTF-8 text. Save it as UTF-8.`);
}

/** Readers see the old content or the new, even if this process is killed. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  try {
    writeFileSync(draft, content, { mode, flag: "wx" });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Writes without `process.stdout`, whose streams take milliseconds to load. A closed pipe ends it quietly. */
export function writeToDescriptor(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += whenReady(() => writeSync(descriptor, bytes, sent));
  } catch (error) {
    if (errnoOf(error) !== "EPIPE") throw error;
  }
}
