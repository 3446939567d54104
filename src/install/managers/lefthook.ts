import { join } from "node:path";
import type { GitHook } from "../../contract/gate-files.ts";
import type { Addition } from "../addition.ts";
import { readSettings, Settings } from "../formats/settings.ts";
import type { Plan } from "../plan.ts";
import { RUNNER } from "../site.ts";
import type { HookManager } from "./manager.ts";

const CONFIGS = ["yml", "yaml", "json", "jsonc", "toml"].flatMap((extension) =>
  ["lefthook", ".lefthook", ".config/lefthook"].map((name) => `${name}.${extension}`),
);

/** A script rather than a command: lefthook skips commands when it finds no staged file. */
const SCRIPT = "diffgate.sh";

function configOf(plan: Plan): string | undefined {
  return CONFIGS.find((name) => plan.exists(name));
}

function scriptFor(plan: Plan, config: string, hook: GitHook): Addition {
  const folder = readSettings(plan, config).get("source_dir");
  // Ending in a comment, the line also runs when it is checked out with CRLF.
  const content = `#!/bin/sh\nexec sh ${RUNNER} ${hook} "$@" # Written by diffgate install-hooks.\n`;
  return {
    path: join(typeof folder === "string" ? folder : ".lefthook", hook, SCRIPT),
    purpose: `${hook} script for lefthook`,
    blank: "",
    mode: 0o755,
    add: (text) => text || content,
    remove: (text) => (text === content ? "" : text),
  };
}

export const lefthook: HookManager = {
  title: "lefthook",
  switches: "LEFTHOOK=0, LEFTHOOK_EXCLUDE, a `skip` in its configuration, or a lefthook that is not installed",
  isUsed: (plan) => configOf(plan) !== undefined,
  wrote: (script) => script.includes("call_lefthook"),

  additions(plan, hook) {
    const config = configOf(plan);
    if (!config) return [];
    const path = [hook, "scripts", SCRIPT];
    const entry: Addition = {
      path: config,
      purpose: "lefthook's configuration",
      add: (text) => new Settings(config, text).with(path, { runner: "sh" }).text,
      remove: (text) => new Settings(config, text).without((_, at) => at.at(-1) === SCRIPT).text,
    };
    return [entry, scriptFor(plan, config, hook)];
  },

  rehearse(plan, hook) {
    const config = configOf(plan);
    if (!config || !readSettings(plan, config).get(hook, "scripts", SCRIPT)) return undefined;
    return { args: ["--job", SCRIPT, "--no-auto-install"] };
  },
};
