import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { GitHook } from "../../contract/gate-files.ts";
import { writeAtomically } from "../../files.ts";
import { withPrivateObjects } from "../../git/repository.ts";
import { spawnGit } from "../../git/run.ts";
import { shellWord } from "../../text/escape.ts";
import { managerInCharge } from "../git-hooks.ts";
import { configHookName, configHookNames, hasConfigHook, tooOldGit } from "../managers/git-config.ts";
import { describeHooksPath, hasOwnHooksFolder, hooksPathRemedy } from "../managers/hooks-path.ts";
import { MANAGERS } from "../managers/index.ts";
import type { Rehearsal } from "../managers/manager.ts";
import type { Plan } from "../plan.ts";
import { callsGate, firstWayOut, gateLinesOnly } from "../shell-script.ts";
import { hookFile, RUNNER, type Site } from "../site.ts";
import { type Diagnosis, problem, REINSTALL, warning } from "./diagnosis.ts";
import { diagnoseProbe, type Probe, probe } from "./probe.ts";

/**
 * Has git run the hook. Other people's commands are left out, since they may format files or run tests, and the
 * index is an empty one, so that a manager finds nothing to stash.
 */
function rehearse(site: Site, hook: GitHook, { files, args = [] }: Rehearsal, configHook?: string): Probe {
  return probe((env, scratch) => {
    const folder = join(scratch, "hooks");
    const message = join(scratch, "COMMIT_EDITMSG");
    mkdirSync(folder);
    writeFileSync(message, "Probe\n");
    for (const [name, text] of Object.entries(files ?? {})) writeAtomically(join(folder, name), text, 0o755);
    const others = configHookNames(site).filter((name) => name !== configHook);
    const settings = [
      ...others.map((name) => `hook.${name}.enabled=false`),
      ...(files ? [`core.hooksPath=${folder}`] : []),
    ];
    const { status, stdout, stderr } = spawnGit(
      withPrivateObjects(site.repo, join(scratch, "objects")),
      [
        ...settings.flatMap((setting) => ["-c", setting]),
        "hook",
        "run",
        hook,
        "--",
        ...(hook === "commit-msg" ? [message] : []),
        ...args,
      ],
      { env: { ...env, GIT_INDEX_FILE: join(scratch, "index"), GIT_LITERAL_PATHSPECS: undefined } },
    );
    return { failed: status !== 0, output: stdout.toString() + stderr };
  });
}

function diagnoseRehearsal(hook: GitHook, route: string, result: Probe, switchedOff?: string): Diagnosis {
  if (result.answer === "" && switchedOff) return problem(hook, `is switched off ${route}`, switchedOff);
  if (result.answer === "" || result.failed) return diagnoseProbe(hook, route, result);
  return problem(hook, `fires ${route}, but a rejection is ignored`, "End the line that calls diffgate with: || exit");
}

function diagnoseConfigHook(site: Site, hook: GitHook): Diagnosis {
  const old = tooOldGit(site);
  if (old) {
    const remedy = "Use Git 2.54 or later, or run: diffgate uninstall-hooks && diffgate install-hooks";
    return problem(hook, `is in git's configuration, which Git ${old} ignores`, remedy);
  }
  return diagnoseRehearsal(hook, "from git's configuration", rehearse(site, hook, { files: {} }, configHookName(hook)));
}

function diagnoseAbsence(plan: Plan, hook: GitHook, finding: string): Diagnosis {
  const { site } = plan;
  if (!hasOwnHooksFolder(site)) {
    return problem(hook, `${describeHooksPath(site)}, and no hook there calls diffgate`, hooksPathRemedy(site, hook));
  }
  const manager = managerInCharge(plan);
  if (!manager?.ownsFolder?.(plan) || plan.exists(hookFile(site, hook))) return problem(hook, finding, REINSTALL);
  return problem(hook, `${manager.title} is not set up in this worktree, so git runs no hook`, manager.setUp);
}

function rehearsalOfFile(plan: Plan, hook: GitHook, script: string): Rehearsal | undefined {
  if (!callsGate(script)) return undefined;
  const caller = hookFile(plan.site, hook);
  const copy = "../diffgate/run.sh";
  const runner = plan.peek(join(plan.site.hooksDir, copy));
  return { caller, files: { [hook]: gateLinesOnly(script), ...(runner && { [copy]: runner }) } };
}

/** The rehearsal leaves out the lines above the gate, so they are read instead. */
function diagnoseEarlierLines(plan: Plan, hook: GitHook, caller: string): Diagnosis | undefined {
  const script = plan.peek(caller);
  const call = script.split("\n").find(callsGate) ?? RUNNER;
  const earlier = script.slice(0, script.indexOf(call));
  const wayOut = firstWayOut(earlier);
  if (!wayOut) return undefined;
  const place = `${plan.nameOf(caller)}:${earlier.slice(0, wayOut.offset).split("\n").length}`;
  const remedy = "Move diffgate's lines above it.";
  if (wayOut.isCertain) return problem(hook, `${place} ends the hook before diffgate runs`, remedy);
  return warning(hook, `${place} can end the hook before diffgate runs`, remedy);
}

export function diagnoseGitHook(plan: Plan, hook: GitHook): Diagnosis[] {
  const { site } = plan;
  if (hasConfigHook(site, hook)) return [diagnoseConfigHook(site, hook)];
  const path = hookFile(site, hook);
  const [name, script] = [plan.nameOf(path), plan.peek(path)];
  if (!plan.exists(path)) return [diagnoseAbsence(plan, hook, `is not installed: there is no ${name}`)];
  if (!plan.isExecutable(path)) {
    return [problem(hook, `${name} is not executable, so git skips it`, `Run: chmod +x ${shellWord(name)}`)];
  }
  if (/^#!.*\r\n/.test(script)) {
    return [problem(hook, `${name} has CRLF line ends, so it cannot start`, "Save it with LF line ends.")];
  }
  const manager = MANAGERS.find((candidate) => candidate.wrote(script));
  const rehearsal = manager?.rehearse(plan, hook, script) ?? rehearsalOfFile(plan, hook, script);
  if (!rehearsal) return [diagnoseAbsence(plan, hook, `${manager?.title ?? name} does not call diffgate`)];
  const earlier = rehearsal.caller && diagnoseEarlierLines(plan, hook, rehearsal.caller);
  if (earlier && earlier.status === "problem") return [earlier];
  const result = rehearse(site, hook, rehearsal);
  const isSkipped = manager && !result.failed && !result.output.includes("diffgate:");
  const switchedOff = isSkipped ? `Look for ${manager.switches}.` : undefined;
  const route = manager ? `through ${manager.title}` : `from ${name}`;
  return [diagnoseRehearsal(hook, route, result, switchedOff), ...(earlier ? [earlier] : [])];
}
