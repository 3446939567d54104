import type { Plan } from "../plan.ts";

const CONFIG = /(^|\/)(\.lintstagedrc(\.\w+)?|lint-staged\.config\.\w+|package\.json)$/;
const CALL = /\bdiffgate(\s+(check|hook)\b|\/hooks\/)/;

/** lint-staged runs no task for a commit of only deletions, and stages its fixes only after the last task. */
export function lintStagedWarnings(plan: Plan): string[] {
  const candidates = new Set(["package.json", ".lintstagedrc", ".lintstagedrc.json", ...plan.trackedFiles]);
  return [...candidates]
    .filter((path) => CONFIG.test(path) && CALL.test(tasksIn(path, plan.peek(path))))
    .map(
      (path) =>
        `${path} runs diffgate as a lint-staged task, where it misses deletions and formatters' fixes. ` +
        "Remove that task: the pre-commit hook runs diffgate after lint-staged.",
    );
}

function tasksIn(path: string, text: string): string {
  if (!path.endsWith("package.json")) return text;
  return /"lint-staged"\s*:\s*\{(?:"(?:\\.|[^"\\])*"|[^"}])*/.exec(text)?.[0] ?? "";
}
