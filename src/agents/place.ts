import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { commonDir, type Location, locateRepository } from "../git/locate.ts";
import { pathWithin, realPath } from "../paths.ts";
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
