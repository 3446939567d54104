import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface Location {
  root: string;
  /** This worktree's own git directory. */
  gitDir: string;
}

/** Finds the repository around a path from the disk alone, for hooks that cannot afford to start git. */
export function locateRepository(start: string): Location | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    const gitDir = gitDirOf(folder);
    if (gitDir) return { root: realpathSync.native(folder), gitDir };
    if (folder === dirname(folder)) return undefined;
  }
}

function gitDirOf(folder: string): string | undefined {
  const dotGit = join(folder, ".git");
  try {
    const stats = statSync(dotGit, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const link = stats.isDirectory() ? ".git" : /^gitdir: (.+)/.exec(readFileSync(dotGit, "utf8"))?.[1];
    const gitDir = link && resolve(folder, link);
    return gitDir && statSync(join(gitDir, "HEAD"), { throwIfNoEntry: false }) ? gitDir : undefined;
  } catch {
    return undefined;
  }
}

/** Where diffgate keeps its state for one worktree. */
export function stateDir({ gitDir }: Location): string {
  return join(gitDir, "diffgate");
}

/** The git directory that all worktrees share. */
export function commonDir({ gitDir }: Location): string {
  const pointer = join(gitDir, "commondir");
  return statSync(pointer, { throwIfNoEntry: false }) ? resolve(gitDir, readFileSync(pointer, "utf8").trim()) : gitDir;
}

/** `core.ignoreCase`, which git writes into the repository's own configuration when the disk folds case. */
export function foldsCase(location: Location): boolean {
  const config = join(commonDir(location), "config");
  if (!statSync(config, { throwIfNoEntry: false })) return false;
  return /^\s*ignorecase\s*(=\s*(true|yes|on|1)\b|$)/im.test(readFileSync(config, "utf8"));
}
