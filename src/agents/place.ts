import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { commonDir, type Location, locateRepository } from "../git/locate.ts";
import { OWN_FOLDER } from "../turns/guarded.ts";

/** The event's repository. The project folder decides only if the agent has wandered out of it, or into a submodule. */
export function repositoryFor(cwd: string): Location | undefined {
  const around = cwd === "" ? undefined : locateRepository(cwd);
  if (around && existsSync(join(around.root, OWN_FOLDER))) return around;
  const project = locateRepository(process.env.CLAUDE_PROJECT_DIR || process.cwd());
  if (!around || !project) return around ?? project;
  return existsSync(join(project.root, OWN_FOLDER)) && !isSameRepository(around, project) ? project : around;
}

export function isSameRepository(one: Location, other: Location): boolean {
  return one.root === other.root || realpathSync.native(commonDir(one)) === realpathSync.native(commonDir(other));
}

/** With every link followed, so that none leads round a rule. The file itself need not exist. */
export function realPath(path: string): string {
  const missing: string[] = [];
  let existing = path;
  for (; !existsSync(existing) && existing !== dirname(existing); existing = dirname(existing)) {
    missing.unshift(basename(existing));
  }
  return join(existsSync(existing) ? realpathSync.native(existing) : existing, ...missing);
}

/** Undefined if `path` does not lie within `folder`. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path).replaceAll(sep, "/");
  return inner === ".." || inner.startsWith("../") || isAbsolute(inner) ? undefined : inner;
}

export interface Place {
  location: Location;
  /** From the worktree's root. A file in the git directory is under `.git/`, wherever that really is. */
  path: string;
}

/** Which of the repository's worktrees holds a file. Undefined for a file outside them all. */
export function placeOf(home: Location, cwd: string, name: string): Place | undefined {
  const file = realPath(resolve(cwd || home.root, name));
  const inGitDir = pathWithin(commonDir(home), file);
  if (inGitDir !== undefined) return { location: home, path: `.git/${inGitDir}` };
  const around = locateRepository(dirname(file));
  const location = around && isSameRepository(around, home) ? around : home;
  const path = pathWithin(location.root, file);
  return path ? { location, path } : undefined;
}

/** Git's configuration, the two hooks and diffgate's state, given as `placeOf` gives them. */
export function isGatesInGitDir(path: string): boolean {
  return /^\.git\/(worktrees\/[^/]+\/)?(diffgate(\/|$)|hooks(\/(pre-commit|commit-msg))?$|config(\.worktree)?$)/i.test(
    path,
  );
}
