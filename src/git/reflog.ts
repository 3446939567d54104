import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Location } from "./locate.ts";

/** What HEAD's reflog tells of the times when git rewrote HEAD and left it where it was. */
export interface Standstill {
  /** HEAD has not moved since this time, in milliseconds. Known only if the latest entry is no move. */
  since?: number;
  /** What the branch was called before. */
  formerNames: string[];
}

const ENTRY = /^(\w+) (\w+) .*> (\d+) [+-]\d+(?:\t(.*))?$/;
const MOST_ENTRIES = 200;

/** Read from the file, to spare a process. With reftable there is none. */
export function standstillOf({ gitDir }: Location, head: string, branch: string): Standstill {
  const file = join(gitDir, "logs/HEAD");
  const lines = existsSync(file) ? readFileSync(file, "utf8").trimEnd().split("\n").slice(-MOST_ENTRIES) : [];
  const names = [branch];
  const entries = lines.reverse().map((line) => {
    const [, from, to, second, action = ""] = ENTRY.exec(line) ?? [];
    const [, oldName, newName] = /^Branch: renamed (\S+) to (\S+)$/i.exec(action) ?? [];
    if (oldName && newName === names.at(-1)) names.push(oldName);
    const switches = /^checkout: moving from (\S+) to (?!\1$)/.test(action);
    return { to, end: (Number(second) + 1) * 1000, moves: !oldName && (from !== to || switches) };
  });
  const [latest] = entries;
  const isStill = latest?.to === head && !latest.moves;
  return { since: isStill ? entries.find(({ moves }) => moves)?.end : undefined, formerNames: names.slice(1) };
}
