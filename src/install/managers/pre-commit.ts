import type { GitHook } from "../../contract/gate-files.ts";
import { tryGit } from "../../git/run.ts";
import { END } from "../formats/format.ts";
import { readSettings, Settings } from "../formats/settings.ts";
import type { Plan } from "../plan.ts";
import { RUNNER } from "../site.ts";
import type { HookManager } from "./manager.ts";

function configOf(plan: Plan): string | undefined {
  return ["prek.toml", ".pre-commit-config.yaml", ".pre-commit-config.yml"].find((name) => plan.exists(name));
}

function calls(hook: GitHook | "") {
  return ({ entry }: Record<string, unknown>) => typeof entry === "string" && entry.includes(`${RUNNER} ${hook}`);
}

function entryFor(hook: GitHook, config: string): object {
  // Before pre-commit 3.2 the stage had another name, which later releases still read.
  const hasOldStageNames = /stages:\s*(\[[^\]]*|(\s*- .*\n)*\s*- )(?<![\w-])(commit|push)(?![\w-])/.test(config);
  return {
    id: hook === "pre-commit" ? "diffgate" : "diffgate-message",
    name: hook === "pre-commit" ? "diffgate" : "diffgate (commit message)",
    entry: `sh ${RUNNER} ${hook}`,
    language: "system",
    stages: [hook === "pre-commit" && hasOldStageNames ? "commit" : hook],
    // Without it, a commit of nothing but deletions is not checked.
    always_run: true,
    pass_filenames: hook === "commit-msg",
    // Without it, the warnings of a passing hook are hidden.
    verbose: true,
  };
}

/** pre-commit and prek, which read the same configuration. */
export const preCommit: HookManager = {
  title: "pre-commit",
  switches: "SKIP in the environment, or `stages` that leave this hook out",
  isUsed: (plan) => configOf(plan) !== undefined,
  wrote: (script) => script.includes("hook-impl"),

  additions(plan, hook) {
    const path = configOf(plan);
    if (!path) return [];
    function add(text: string): string {
      const settings = new Settings(path as string, text);
      if (settings.find(calls(hook)).length > 0) return text;
      return settings.with(["repos", END], { repo: "local", hooks: [entryFor(hook, text)] }).text;
    }
    const remove = (text: string) => new Settings(path, text).without(calls(""), 1).text;
    return [{ path, purpose: "pre-commit's configuration", add, remove }];
  },

  advice(plan) {
    const path = configOf(plan) ?? "";
    const isEdited = plan.steps.some((step) => step.path === plan.target(path));
    if (!isEdited && tryGit(plan.site.repo, ["diff-files", "--name-only", "-p", "--", path]) === "") return undefined;
    return `pre-commit refuses to run while its configuration is not staged. Run: git add ${path}`;
  },

  rehearse(plan, hook, script) {
    const path = configOf(plan);
    const settings = path ? readSettings(plan, path) : undefined;
    const [entry] = settings?.find(calls(hook)) ?? [];
    if (!entry) return undefined;
    const config = JSON.stringify({ repos: [{ repo: "local", hooks: [settings?.get(...entry)] }] });
    const withConfig = script
      .replace(/ --config=("[^"]*"|[^\s)]+)/, "")
      .replace(/--hook-type=/, () => `--config="\${0%/*}/config.yaml" --hook-type=`);
    return { files: { [hook]: withConfig, "config.yaml": config } };
  },
};
