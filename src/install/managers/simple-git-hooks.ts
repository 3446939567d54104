import { GIT_HOOKS, type GitHook } from "../../contract/gate-files.ts";
import type { Addition } from "../addition.ts";
import { replaceJsonValue } from "../formats/json.ts";
import { Settings } from "../formats/settings.ts";
import type { Plan } from "../plan.ts";
import { callsGate, optionalGateCommand } from "../shell-script.ts";
import { belongsTo, hookFile } from "../site.ts";
import type { HookManager } from "./manager.ts";

const NAME = "simple-git-hooks";

/** What it writes in a hook file above the configured command. */
const PREAMBLE = /^#!\/bin\/sh\n[\s\S]*SIMPLE_GIT_HOOKS.*\n(?:\s*exit 0\n)?fi\n+/;

function configOf(plan: Plan): { path: string; key: string[] } | undefined {
  const names = ["cjs", "js", "mjs", "json"].flatMap((extension) => [`.${NAME}.${extension}`, `${NAME}.${extension}`]);
  // Below the root, a configuration may be a template's or a fixture's. It counts only if the tool has run here.
  const hasRun = GIT_HOOKS.some((hook) => PREAMBLE.test(plan.peek(hookFile(plan.site, hook))));
  const find = (name: string) => plan.filesNamed(name).filter((path) => hasRun || path === name);
  const [file] = names.flatMap(find);
  if (file) return { path: file, key: [] };
  const manifest = find("package.json").find((path) => /"simple-git-hooks"\s*:\s*\{/.test(plan.peek(path)));
  return manifest ? { path: manifest, key: [NAME] } : undefined;
}

function extend(command: string, hook: GitHook): string {
  if (callsGate(command)) return command;
  if (command.trim() === "") return optionalGateCommand(hook);
  // A subshell keeps its `cd`, `exec` or `exit` from reaching the gate.
  const isSimple = !/[;#\n(]|&\s*$|\b(cd|exec|exit)\b/.test(command);
  return `${isSimple ? command : `( ${command}\n)`} && { ${optionalGateCommand(hook)}; }`;
}

function shorten(command: string, hook: GitHook): string {
  if (command === optionalGateCommand(hook)) return "";
  const rest = command.replace(` && { ${optionalGateCommand(hook)}; }`, "");
  return rest === command ? command : rest.replace(/^\( ([\s\S]*)\n\)$/, "$1");
}

function configAddition(path: string, key: string[], hook: GitHook): Addition {
  const edit = (change: typeof extend) => (text: string) => {
    const settings = new Settings(path, text);
    const at = [...key, hook];
    const command = settings.get(...at);
    const changed = change(typeof command === "string" ? command : "", hook);
    if (changed === (command ?? "")) return text;
    if (command === undefined) return settings.with(at, changed).text;
    return changed === "" ? settings.withoutKey(at).text : replaceJsonValue(text, at, changed);
  };
  return { path, purpose: `commands for ${NAME}`, add: edit(extend), remove: edit(shorten) };
}

/** Brings the generated hook into step. Running the tool would do that too, but deletes every hook it does not know. */
function generatedAddition(plan: Plan, hook: GitHook): Addition[] {
  const path = hookFile(plan.site, hook);
  const blank = PREAMBLE.exec(plan.peek(path))?.[0];
  if (!blank || !belongsTo(plan.site, path)) return [];
  const edit = (change: typeof extend) => (text: string) => blank + change(text.slice(blank.length), hook);
  return [{ path, purpose: `${hook} hook`, blank, add: edit(extend), remove: edit(shorten) }];
}

export const simpleGitHooks: HookManager = {
  title: NAME,
  switches: "SKIP_SIMPLE_GIT_HOOKS=1 in the environment",
  isUsed: (plan) => configOf(plan) !== undefined,
  wrote: (script) => PREAMBLE.test(script),

  additions(plan, hook) {
    const config = configOf(plan);
    const inConfig = config?.path.endsWith(".json") ? [configAddition(config.path, config.key, hook)] : [];
    return [...inConfig, ...generatedAddition(plan, hook)];
  },

  advice(plan) {
    const path = configOf(plan)?.path;
    if (!path || path.endsWith(".json") || callsGate(plan.peek(path))) return undefined;
    const commands = GIT_HOOKS.map((hook) => `\n  ${hook}: ${extend("YOUR_COMMAND", hook)}`).join("");
    return `${path} is code, which diffgate does not edit. ${NAME} will drop the gate until its commands read:${commands}`;
  },

  rehearse(_, hook, script) {
    if (!script.includes(optionalGateCommand(hook))) return undefined;
    return { files: { [hook]: `${PREAMBLE.exec(script)?.[0]}${optionalGateCommand(hook)}` } };
  },
};
