import type { GitHook } from "../../contract/gate-files.ts";
import { optionalGateCommand } from "../shell-script.ts";
import { belongsTo, displayPath, hookFile, type Site } from "../site.ts";

/** Whether git's hooks folder is this repository's alone. diffgate never changes `core.hooksPath`. */
export function hasOwnHooksFolder(site: Site): boolean {
  return site.hooksPath?.value !== "" && belongsTo(site, site.hooksDir);
}

export function describeHooksPath(site: Site): string {
  const { hooksPath, hooksDir } = site;
  if (!hooksPath) return `git's hooks folder is a link to ${hooksDir}`;
  const source = hooksPath.scope === "command" ? "by the environment" : `in the ${hooksPath.scope} configuration`;
  return `core.hooksPath is set to "${hooksPath.value}" ${source}`;
}

/** What to do where diffgate may not write a hook. */
export function hooksPathRemedy(site: Site, hook: GitHook): string {
  const optIn = "With Git 2.54 or later you can instead run: diffgate install-hooks --git-config";
  const { value, scope } = site.hooksPath ?? {};
  if (value === "" || value === "/dev/null" || value === "NUL") {
    const undo = scope === "command" ? "Use another shell." : `Run: git config --${scope} --unset core.hooksPath`;
    return `That turns hook files off. ${undo}\n${optIn}`;
  }
  const file = displayPath(site, hookFile(site, hook));
  return [
    `Other repositories may share that folder, so add this line to ${file} yourself (an executable #!/bin/sh script):`,
    `  ${optionalGateCommand(hook)} || exit`,
    optIn,
  ].join("\n");
}
