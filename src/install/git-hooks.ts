import { join } from "node:path";
import { GIT_HOOKS, type GitHook } from "../contract/gate-files.ts";
import { realPath } from "../paths.ts";
import { addTo, removeFrom } from "./addition.ts";
import { addConfigHooks, hasConfigHook, removeConfigHooks } from "./managers/git-config.ts";
import { addHookFile, chainedPath, isOwnHook, removeHookFile } from "./managers/hook-file.ts";
import { describeHooksPath, hasOwnHooksFolder, hooksPathRemedy } from "./managers/hooks-path.ts";
import { MANAGERS } from "./managers/index.ts";
import { lintStagedWarnings } from "./managers/lint-staged.ts";
import type { HookManager } from "./managers/manager.ts";
import type { Plan } from "./plan.ts";
import { callsGate } from "./shell-script.ts";
import { belongsTo, hookFile } from "./site.ts";

/** Whether a hook of someone's own runs for this event, which a manager would push aside. */
function isHandWritten(plan: Plan, hook: GitHook): boolean {
  const path = hookFile(plan.site, hook);
  const script = plan.peek(path);
  if (isOwnHook(script)) return plan.exists(chainedPath(plan.site.hooksDir, hook));
  return plan.isExecutable(path) && !MANAGERS.some((manager) => manager.wrote(script));
}

/** The manager that git runs here; failing that, one that will take over when it is set up in this clone. */
export function managerInCharge(plan: Plan): HookManager | undefined {
  const used = MANAGERS.filter((manager) => manager.isUsed(plan));
  const scripts = GIT_HOOKS.map((hook) => plan.peek(hookFile(plan.site, hook)));
  const isUnclaimed = !plan.site.hooksPath && !isHandWritten(plan, "pre-commit");
  return (
    used.find((manager) => scripts.some(manager.wrote)) ??
    used.find((manager) => manager.ownsFolder?.(plan)) ??
    (isUnclaimed ? used[0] : undefined)
  );
}

function addGitHook(plan: Plan, manager: HookManager | undefined, hook: GitHook): void {
  const { site } = plan;
  const path = hookFile(site, hook);
  const ownsFolder = manager?.ownsFolder?.(plan);
  if (manager && (ownsFolder || !isHandWritten(plan, hook))) {
    for (const addition of manager.additions(plan, hook)) addTo(plan, addition);
    if (ownsFolder && !plan.exists(path)) {
      plan.warnings.add(`${manager.title} is not set up here, so git runs no hooks. ${manager.setUp}`);
    }
    if (ownsFolder || manager.wrote(plan.peek(path))) return;
  }
  // Where the manager has not written this hook yet, diffgate's own stands in until it does.
  if (hasOwnHooksFolder(site)) addHookFile(plan, site.hooksDir, hook);
  else if (!callsGate(plan.peek(path))) {
    plan.warnings.add(`The ${hook} hook is not installed: ${describeHooksPath(site)}.\n${hooksPathRemedy(site, hook)}`);
  }
}

export function addGitHooks(plan: Plan, { gitConfig }: { gitConfig?: boolean }): void {
  for (const warning of lintStagedWarnings(plan)) plan.warnings.add(warning);
  if (gitConfig || hasConfigHook(plan.site, "pre-commit")) {
    // The gate would otherwise run twice. A manager's configuration stays, since teammates rely on it.
    removeHookFiles(plan, [join(plan.site.commonDir, "hooks")]);
    addConfigHooks(plan);
    return;
  }
  const manager = managerInCharge(plan);
  for (const hook of GIT_HOOKS) addGitHook(plan, manager, hook);
  const advice = manager?.advice?.(plan);
  if (advice) plan.warnings.add(advice);
}

function removeHookFiles(plan: Plan, folders: string[]): void {
  for (const folder of new Set(folders.map(realPath))) {
    if (belongsTo(plan.site, folder)) for (const hook of GIT_HOOKS) removeHookFile(plan, folder, hook);
  }
}

export function removeGitHooks(plan: Plan): void {
  const { site } = plan;
  for (const hook of GIT_HOOKS) {
    for (const addition of MANAGERS.flatMap((manager) => manager.additions(plan, hook))) removeFrom(plan, addition);
  }
  removeHookFiles(plan, [site.hooksDir, join(site.commonDir, "hooks")]);
  removeConfigHooks(plan);
  for (const path of GIT_HOOKS.map((hook) => hookFile(site, hook))) {
    if (callsGate(plan.peek(path))) plan.warnings.add(`${plan.nameOf(path)} calls diffgate in a line of your own.`);
  }
}
