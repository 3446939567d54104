import { statSync } from "node:fs";
import { join } from "node:path";
import { CLAIMS_FILE } from "../change/change.ts";
import { commonDir } from "./locate.ts";
import { standstillOf } from "./reflog.ts";
import type { Repository } from "./repository.ts";
import { tryGit } from "./run.ts";

export interface Position {
  /** Empty before the first commit. */
  head: string;
  /** The full name of the branch, or `HEAD` when detached. */
  branch: string;
  formerNames: string[];
  /** When HEAD last came to another commit or branch, in milliseconds. */
  movedAt: number;
  /** Someone has forced a claims file into a commit, and HEAD still has it. */
  holdsClaims: boolean;
}

export function positionOf(repo: Repository): Position {
  // `--revs-only` leaves out the line for whatever does not exist.
  const names = ["HEAD", "--symbolic-full-name", "HEAD", "--symbolic", `HEAD:${CLAIMS_FILE}`];
  const [head = "", branch, claims] = tryGit(repo, ["rev-parse", "--revs-only", ...names])?.split("\n") ?? [];
  if (!branch) {
    const unborn = tryGit(repo, ["symbolic-ref", "HEAD"]) ?? "HEAD";
    return { head, branch: unborn, formerNames: [], movedAt: 0, holdsClaims: false };
  }
  const switchedAt = writtenAt(join(repo.gitDir, "HEAD")) ?? 0;
  const advancedAt = branch === "HEAD" ? 0 : (writtenAt(join(commonDir(repo), branch)) ?? committedAt(repo));
  const { since = Number.POSITIVE_INFINITY, formerNames } = standstillOf(repo, head, branch);
  const movedAt = Math.min(Math.max(switchedAt, advancedAt), since);
  return { head, branch, formerNames, movedAt, holdsClaims: claims !== undefined };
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
