import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isBelow } from "../../paths.ts";
import type { Plan } from "../plan.ts";
import { callsGate, gateLinesOnly, scriptAddition } from "../shell-script.ts";
import type { HookManager } from "./manager.ts";

function ownsFolder({ site }: Plan): boolean {
  const isGenerated = basename(site.hooksDir) === "_";
  return isBelow(site.hooksDir, site.root) && (isGenerated || basename(site.hooksDir) === ".husky");
}

/** The tracked scripts. husky 9 points git at the generated `_` below them; husky 8, at the scripts themselves. */
function scriptsFolder(plan: Plan): string | undefined {
  const { root, hooksDir } = plan.site;
  if (ownsFolder(plan)) return basename(hooksDir) === "_" ? dirname(hooksDir) : hooksDir;
  return existsSync(join(root, ".husky")) ? join(root, ".husky") : undefined;
}

export const husky: HookManager = {
  title: "husky",
  switches: "HUSKY=0 in the environment or in ~/.config/husky/init.sh",
  isUsed: (plan) => scriptsFolder(plan) !== undefined,
  wrote: (script) => /^\. .*\/(h|_\/husky\.sh)"$/m.test(script),
  ownsFolder,
  setUp: "Install the project's packages here, or run: npm run prepare",

  additions(plan, hook) {
    const folder = scriptsFolder(plan);
    if (!folder) return [];
    const blank = folder === plan.site.hooksDir ? "#!/bin/sh\n" : "";
    return [{ ...scriptAddition(join(folder, hook), hook, "last"), blank, mode: 0o755 }];
  },

  rehearse(plan, hook, script) {
    const { hooksDir } = plan.site;
    const isGenerated = basename(hooksDir) === "_";
    const caller = join(isGenerated ? dirname(hooksDir) : hooksDir, hook);
    if (!callsGate(plan.peek(caller))) return undefined;
    const own = gateLinesOnly(plan.peek(caller));
    if (!isGenerated) return { caller, files: { [hook]: own } };
    return { caller, files: { [hook]: script, h: plan.peek(join(hooksDir, "h")), [`../${hook}`]: own } };
  },
};
