import { existsSync } from "node:fs";
import { join } from "node:path";
import { CLIENTS } from "../agents/clients/index.ts";
import { CLAIMS_FILE } from "../change/change.ts";
import { stateDir } from "../git/locate.ts";
import { isSameButForLayout, removeFrom } from "./addition.ts";
import { hooksAddition } from "./agent-settings.ts";
import { removeGitHooks } from "./git-hooks.ts";
import { MCP_ADDITIONS } from "./mcp-settings.ts";
import { IGNORE_CLAIMS, ownFiles, PACKAGE_FOLDER_FILE } from "./own-files.ts";
import { Plan } from "./plan.ts";
import { RECEIPT_FILE } from "./receipt.ts";
import { openSite, privatePath, RUNNER } from "./site.ts";

function removeOwnFiles(plan: Plan): void {
  const wasInstalled = plan.exists(RUNNER) || plan.exists(privatePath(plan.site, RECEIPT_FILE));
  for (const { path, content, purpose, isStarter } of ownFiles()) {
    const target = plan.target(path);
    if (!plan.exists(path) || plan.receipt.isTheirs(target) || (isStarter && !wasInstalled)) continue;
    const written = [content, plan.receipt.editOf(target)?.after ?? content];
    if (written.some((text) => isSameButForLayout(text, plan.peek(path)))) plan.put(path, undefined, purpose);
    else plan.notes.add(`Kept ${path}, which has been changed.`);
  }
  plan.put(PACKAGE_FOLDER_FILE, undefined, "where the project's copy of diffgate is");
  if (wasInstalled && !plan.receipt.isTheirs(plan.target(CLAIMS_FILE))) {
    plan.put(CLAIMS_FILE, undefined, "recorded claims");
  }
  removeFrom(plan, IGNORE_CLAIMS);
}

/** A saved copy may be the only one of somebody's work, so the state folder is theirs to delete. */
function noteKeptState(plan: Plan): void {
  const folder = stateDir(plan.site.repo);
  if (plan.steps.length === 0 || !["stats", "saved"].some((name) => existsSync(join(folder, name)))) return;
  plan.notes.add(`Kept ${plan.nameOf(folder)}/, with the statistics and any saved copies of files. You may delete it.`);
}

export function planUninstall(cwd: string): Plan {
  const plan = new Plan(openSite(cwd));
  removeGitHooks(plan);
  for (const addition of [...CLIENTS.map(hooksAddition), ...MCP_ADDITIONS]) removeFrom(plan, addition);
  removeOwnFiles(plan);
  for (const name of ["run.sh", "program", "not-found", RECEIPT_FILE])
    plan.put(privatePath(plan.site, name), undefined);
  noteKeptState(plan);
  return plan;
}
