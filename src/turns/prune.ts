import { lstatSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Location, stateDir } from "../git/locate.ts";
import { objectsFolder } from "./objects.ts";
import { namesIn } from "./session.ts";

const DAY = 24 * 60 * 60 * 1000;
/** How long a baseline can be relied on. */
export const BASELINE_LIFE = 6 * DAY;
/** Git renews an object whenever it writes it again, so one that a baseline needs is at most a day older than that. */
const OBJECT_LIFE = BASELINE_LIFE + 2 * DAY;
const SAVED_COPY_LIFE = 30 * DAY;

function ageOf(path: string): number {
  return Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

function removeOlder(folder: string, life: number): void {
  for (const name of namesIn(folder)) {
    const path = join(folder, name);
    if (ageOf(path) > life) rmSync(path, { recursive: true, force: true });
  }
}

/** At most once a day, and before a baseline is taken. */
export function pruneState(location: Location): void {
  const stamp = join(stateDir(location), "pruned");
  if (ageOf(stamp) < DAY) return;
  writeFileSync(stamp, "");
  removeOlder(join(stateDir(location), "sessions"), BASELINE_LIFE);
  removeOlder(join(stateDir(location), "saved"), SAVED_COPY_LIFE);
  const objects = objectsFolder(location);
  for (const name of namesIn(objects)) {
    const path = join(objects, name);
    if (/^[0-9a-f]{2}$/.test(name)) removeOlder(path, OBJECT_LIFE);
    // The rest are remembered answers, which would keep naming old objects, and what killed hooks left behind.
    else if (ageOf(path) > 60_000) rmSync(path, { recursive: true, force: true });
  }
}
