// Content that git was holding when the turn began. Bringing it back, or dropping it, is not writing it.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { commonDir, type Location } from "../git/locate.ts";
import { readText } from "./session.ts";

const MOST_STASHES = 20;

/** Whether a merge, rebase, cherry-pick or revert has stopped short of its commit. */
export function isMidway({ gitDir }: Location): boolean {
  return ["MERGE_MSG", "SQUASH_MSG"].some((name) => existsSync(join(gitDir, name)));
}

/** The latest stashes, where git keeps their log as a file. */
export function stashesOf(location: Location): string[] {
  const log = readText(join(commonDir(location), "logs/refs/stash")) ?? "";
  return log.match(/(?<=^[0-9a-f]+ )[0-9a-f]+/gm)?.slice(-MOST_STASHES) ?? [];
}
