import { GIT_HOOKS, type GitHook } from "../../contract/gate-files.ts";
import { DiffgateError } from "../../errors.ts";
import { git, records, tryGit } from "../../git/run.ts";
import type { Plan } from "../plan.ts";
import type { Site } from "../site.ts";

// Hooks in git's configuration. They survive core.hooksPath, but a Git before 2.54 ignores them without a word.

export function configHookName(hook: GitHook): string {
  return `diffgate-${hook}`;
}

function setting(site: Site, key: string): string | undefined {
  return tryGit(site.repo, ["config", "--local", "--get", key]);
}

export function hasConfigHook(site: Site, hook: GitHook): boolean {
  return setting(site, `hook.${configHookName(hook)}.command`) !== undefined;
}

/** Everybody's, in every scope. */
export function configHookNames(site: Site): string[] {
  const keys = tryGit(site.repo, ["config", "-z", "--name-only", "--get-regexp", "^hook\\..*\\.command$"]) ?? "";
  return records(keys).map((key) => key.slice("hook.".length, -".command".length));
}

/** The version of git, if it is one that ignores these hooks. */
export function tooOldGit(site: Site): string | undefined {
  const [version, major, minor] = /(\d+)\.(\d+)/.exec(git(site.repo, ["--version"])) ?? [];
  return Number(major) === 2 && Number(minor) < 54 ? version : undefined;
}

export function addConfigHooks(plan: Plan): void {
  const old = tooOldGit(plan.site);
  if (old) throw new DiffgateError("usage", `hooks in git's configuration need Git 2.54 or later, and this is ${old}.`);
  for (const hook of GIT_HOOKS) {
    const command = `sh "$(git rev-parse --git-common-dir)/diffgate/run.sh" ${hook}`;
    for (const [name, value] of Object.entries({ event: hook, command })) {
      const key = `hook.${configHookName(hook)}.${name}`;
      if (setting(plan.site, key) !== value) plan.configChanges.push({ args: ["--replace-all", key, value], key });
    }
  }
}

export function removeConfigHooks(plan: Plan): void {
  for (const hook of GIT_HOOKS.filter((name) => hasConfigHook(plan.site, name))) {
    const key = `hook.${configHookName(hook)}`;
    plan.configChanges.push({ args: ["--remove-section", key], key });
  }
}
