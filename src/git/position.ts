import { statSync } from "node:fs";
import { join } from "node:path";
import { commonDir } from "./locate.ts";
import type { Repository } from "./repository.ts";
import { tryGit } from "./run.ts";

export interface Position {
  /** Empty before the first commit. */
  head: string;
  /** The full name of the branch, or `HEAD` when detached. */
  branch: string;
  /** When HEAD last came to another commit or branch, in milliseconds. */
  movedAt: number;
}

export function positionOf(repo: Repository): Position {
  const [head = "", branch] =
    tryGit(repo, ["rev-parse", "HEAD", "--symbolic-full-name", "HEAD", "--"])?.split("\n") ?? [];
  if (!branch) return { head, branch: tryGit(repo, ["symbolic-ref", "HEAD"]) ?? "HEAD", movedAt: 0 };
  const switchedAt = writtenAt(join(repo.gitDir, "HEAD")) ?? 0;
  const advancedAt = branch === "HEAD" ? 0 : (writtenAt(join(commonDir(repo), branch)) ?? committedAt(repo));
  return { head, branch, movedAt: Math.max(switchedAt, advancedAt) };
}

/** The files' own times are used because git records whole seconds, and an agent does much in one. */
function writtenAt(path: string): number | undefined {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return undefined;
  }
}

/** For a branch that shares its file with other refs, which are written for other reasons too. */
function committedAt(repo: Repository): number {
  const second = Number.parseInt(tryGit(repo, ["rev-list", "-1", "--timestamp", "HEAD", "--"]) ?? "0", 10);
  const shared =
    writtenAt(join(commonDir(repo), "reftable/tables.list")) ?? writtenAt(join(commonDir(repo), "packed-refs"));
  return Math.min(shared ?? 0, (second + 1) * 1000);
}
