import { applyPlan } from "../../install/apply.ts";
import { describeChanges, describeRemarks } from "../../install/describe.ts";
import { planUninstall } from "../../install/uninstall.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print } from "../output.ts";

export const command = defineCommand({
  description: "Removes what install-hooks added and restores what was there. Whatever you have changed since is kept.",
  options: { "dry-run": { type: "boolean", help: "Show what would change, and write nothing" } },
  examples: ["diffgate uninstall-hooks", "diffgate uninstall-hooks --dry-run"],
  run({ "dry-run": dryRun }) {
    const plan = planUninstall(process.cwd());
    if (!dryRun) applyPlan(plan);
    const changes = describeChanges(plan, { isDone: !dryRun });
    print(
      [...(changes.length === 0 ? ["Not installed: nothing to remove."] : changes), ...describeRemarks(plan)].join(
        "\n",
      ),
    );
    return EXIT.passed;
  },
});
