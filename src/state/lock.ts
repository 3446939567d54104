import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { errnoOf, sleep } from "../files.ts";

/** Work under a lock takes milliseconds, so an older one was left by a process that was killed. */
const ABANDONED_AFTER_MS = 5000;

export function withLock<T>(path: string, work: () => T): T {
  mkdirSync(dirname(path), { recursive: true });
  const release = () => rmSync(path, { recursive: true, force: true });
  while (!acquire(path)) {
    const takenAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - takenAt) > ABANDONED_AFTER_MS) release();
    else sleep(2);
  }
  try {
    return work();
  } finally {
    release();
  }
}

function acquire(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (errnoOf(error) === "EEXIST") return false;
    throw error;
  }
}
