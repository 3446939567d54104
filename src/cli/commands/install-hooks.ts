import { applyPlan } from "../../install/apply.ts";
import { describeChanges, describeNextStep, describeRemarks } from "../../install/describe.ts";
import { planInstall } from "../../install/install.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print } from "../output.ts";

export const command = defineCommand({
  description:
    "Sets diffgate up in this repository: git's pre-commit and commit-msg hooks, agents' hooks and a starter contract.\n" +
    "It adds to existing hooks and settings, and changes nothing when run again.",
  options: {
    agents: {
      type: "string",
      value: "LIST",
      help: "Any of claude,cursor,codex,gemini, or none (default: claude, cursor, and others whose folder exists)",
    },
    mcp: { type: "boolean", help: "Also register the MCP server in .mcp.json and .cursor/mcp.json" },
    "git-config": { type: "boolean", help: "Put the git hooks in git's configuration (Git 2.54 or later)" },
    "dry-run": { type: "boolean", help: "Show what would change, and write nothing" },
  },
  examples: ["diffgate install-hooks", "diffgate install-hooks --agents claude,codex --mcp --dry-run"],
  run({ agents, mcp, "git-config": gitConfig, "dry-run": dryRun }) {
    const plan = planInstall(process.cwd(), { agents, mcp, gitConfig });
    if (!dryRun) applyPlan(plan);
    const changes = describeChanges(plan, { isDone: !dryRun });
    const next = describeNextStep(plan);
    const summary = changes.length === 0 ? ["Already installed: nothing to change."] : changes;
    print([...summary, ...describeRemarks(plan), ...(changes.length > 0 && !dryRun ? [next] : [])].join("\n"));
    return EXIT.passed;
  },
});
