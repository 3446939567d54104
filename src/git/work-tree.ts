import { copyFileSync, type Stats, statSync, utimesSync } from "node:fs";
import { lstatQuietly } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { withPrivateIndex } from "./private-index.ts";
import { indexFile, type PrivateRepository } from "./repository.ts";
import { emptyTree } from "./revisions.ts";
import { asUtf8, hiddenEntries, readStatus, remember } from "./status.ts";

export interface WorkTree {
  /** Everything that git does not ignore. It is HEAD's commit id when nothing differs from that. */
  tree: string;
  head: string | undefined;
  branch: string | undefined;
  untracked: string[];
  /** Where the index differs from HEAD. */
  staged: string[];
}

/** Starts the made-up id of a file that is listed but not stored. Its mode is a submodule's, which needs no object. */
export const UNSTORED = "d".repeat(16);

/** Records the work tree, through git's filters, without touching the real index or object store. */
export function snapshotWorkTree(repo: PrivateRepository): WorkTree {
  const status = readStatus(repo);
  const { head, branch } = status;
  const statsOf = (path: string) =>
    lstatQuietly(Buffer.concat([Buffer.from(`${repo.root}/`), Buffer.from(path, "latin1")]));
  // A skip-worktree file that is not on the disk was left out by a sparse checkout, not deleted.
  const hidden = hiddenEntries(repo).flatMap((entry) =>
    /^s/i.test(entry) && !statsOf(entry.slice(2)) ? [] : [entry.slice(2)],
  );
  const summary = { head, branch, untracked: status.untracked.map(asUtf8), staged: status.staged.map(asUtf8) };
  if (status.clean && hidden.length === 0) return { ...summary, tree: head ?? emptyTree(repo) };

  const onDisk = new Map([...status.edited, ...status.untracked, ...hidden].map((path) => [path, statsOf(path)]));
  const unstored = status.untracked.filter(
    (path) => status.untracked.length > LIMITS.filesRead || (onDisk.get(path)?.size ?? 0) > LIMITS.inputBytes,
  );
  const tree = remember(repo, "work-tree", `${status.raw}${[...onDisk.values()].map(signature).join()}`, () => {
    const blank = "0".repeat((head ?? emptyTree(repo)).length);
    const listed = [...status.deleted, ...hidden].map((path) => `0 ${blank}\t${path}`);
    for (const path of unstored) {
      listed.push(`160000 ${madeUpId(onDisk.get(path), blank.length)}\t${path}`);
      onDisk.delete(path);
    }
    return writeTree(repo, listed, [...onDisk.keys()]);
  });
  return { ...summary, tree };
}

/** Differs whenever the content may. A submodule's folder does not show its commit, so it never matches. */
function signature(stats: Stats | undefined): string {
  if (!stats) return "";
  return stats.isDirectory() ? `${Date.now()}` : `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

function madeUpId(stats: Stats | undefined, length: number): string {
  const hex = (value = 0) => Math.trunc(Math.abs(value)).toString(16).padStart(12, "0").slice(-12);
  return `${UNSTORED}${hex(stats?.size)}${hex(stats?.ctimeMs)}`.padEnd(length, "0");
}

/** `listed` is in the format of `update-index --index-info`; `paths` are read from the disk. */
function writeTree(repo: PrivateRepository, listed: string[], paths: string[]): string {
  const input = (lines: string[]) => Buffer.from(lines.map((line) => `${line}\0`).join(""), "latin1");
  return withPrivateIndex(repo, (run, index) => {
    const real = statSync(indexFile(repo), { throwIfNoEntry: false });
    if (real) {
      copyFileSync(indexFile(repo), index);
      // Git trusts an entry only if it is older than the index, so the copy must not look any newer.
      utimesSync(index, real.atime, Math.floor(real.mtimeMs / 1000));
    }
    if (listed.length > 0) run(["update-index", "-z", "--index-info"], input(listed));
    if (paths.length > 0) run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], input(paths));
    return run(["write-tree", "--missing-ok"]);
  });
}
