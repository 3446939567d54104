import { join, resolve } from "node:path";
import type { GitHook } from "../contract/gate-files.ts";
import { DiffgateError } from "../errors.ts";
import { commonDir } from "../git/locate.ts";
import { openRepository, type Repository } from "../git/repository.ts";
import { git, tryGit } from "../git/run.ts";
import { forwardSlashes, isBelow, pathWithin, realPath } from "../paths.ts";

export const SCRIPTS = ".diffgate/hooks";
export const RUNNER = `${SCRIPTS}/run.sh`;

/** A repository as the installer sees it. Paths are absolute, with links resolved. */
export interface Site {
  repo: Repository;
  root: string;
  /** The git directory that all worktrees share. */
  commonDir: string;
  /** Where git looks for hooks in this worktree. */
  hooksDir: string;
  hooksPath?: { value: string; scope: string };
}

export function openSite(cwd: string): Site {
  const repo = openRepository(cwd);
  if (repo.root === repo.gitDir) {
    throw new DiffgateError("not_a_repository", `${repo.root} has no work tree. Run this where you make commits.`);
  }
  const hooksDir = git(repo, ["rev-parse", "--git-path", "hooks"]);
  const [scope, value] = tryGit(repo, ["config", "-z", "--show-scope", "--get", "core.hooksPath"])?.split("\0") ?? [];
  return {
    repo,
    root: repo.root,
    commonDir: realPath(commonDir(repo)),
    hooksDir: realPath(resolve(repo.root, hooksDir)),
    hooksPath: scope ? { scope, value: value ?? "" } : undefined,
  };
}

export function belongsTo(site: Site, path: string): boolean {
  return isBelow(path, site.root) || isBelow(path, site.commonDir);
}

export function displayPath(site: Site, path: string): string {
  return pathWithin(site.root, path) || forwardSlashes(path);
}

/** A file of the installer's untracked state. */
export function privatePath(site: Site, name: string): string {
  return join(site.commonDir, "diffgate", name);
}

export function hookFile(site: Site, hook: GitHook): string {
  return join(site.hooksDir, hook);
}
