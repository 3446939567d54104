import { relative } from "node:path";
import type { Client } from "../agents/clients/client.ts";
import { CLAIMS_FILE } from "../change/change.ts";
import { CONTRACT_FILE } from "../contract/contract.ts";
import { packagePath } from "../package.ts";
import { forwardSlashes, realPath } from "../paths.ts";
import { findContractFile } from "../state/contract.ts";
import { addTo, isSameButForLayout } from "./addition.ts";
import { chooseClients, hooksAddition, isRegistered, sharedSettings, sharedSettingsRemedy } from "./agent-settings.ts";
import { recordEmptyFolders } from "./apply.ts";
import { addGitHooks } from "./git-hooks.ts";
import { MCP_ADDITIONS } from "./mcp-settings.ts";
import {
  IGNORE_CLAIMS,
  ignoredAmong,
  ignoredFileWarnings,
  ownFiles,
  PACKAGE_FOLDER_FILE,
  packageFolder,
} from "./own-files.ts";
import { Plan } from "./plan.ts";
import { RECEIPT_FILE } from "./receipt.ts";
import { shipped } from "./shipped.ts";
import { openSite, privatePath, RUNNER } from "./site.ts";

export interface InstallOptions {
  /** The value of `--agents`. */
  agents?: string;
  mcp?: boolean;
  gitConfig?: boolean;
}

function addOwnFiles(plan: Plan, cwd: string): void {
  if (!plan.exists(RUNNER)) {
    for (const path of [CONTRACT_FILE, CLAIMS_FILE])
      if (plan.exists(path)) plan.receipt.recordTheirs(plan.target(path));
  }
  // A starter would hide a contract that is kept elsewhere.
  const hasContract = findContractFile(plan.site.root) !== undefined;
  for (const { path, content, purpose, mode, isStarter } of ownFiles()) {
    if (isStarter && (plan.entry(path) || (path === CONTRACT_FILE && hasContract))) continue;
    if (mode || !isSameButForLayout(plan.peek(path), content)) plan.write(path, content, purpose, mode);
    plan.receipt.recordEdit(plan.target(path), { before: null, after: content });
  }
  addTo(plan, IGNORE_CLAIMS);
  const folder = packageFolder(plan, forwardSlashes(relative(plan.site.root, realPath(cwd))));
  if (folder) plan.write(PACKAGE_FOLDER_FILE, `${folder}\n`, "where the project's copy of diffgate is");
}

/** Machine paths, which no tracked file may hold, and a copy of the runner for branches that lack it. */
function addPrivateFiles(plan: Plan): void {
  const { site } = plan;
  const record = ["1", process.execPath, packagePath("dist", "diffgate.cjs")].map(forwardSlashes);
  plan.write(privatePath(site, "run.sh"), shipped("hooks", "run.sh"));
  plan.write(privatePath(site, "program"), `${record.join("\n")}\n`, "where Node and diffgate are on this machine");
  recordEmptyFolders(plan);
  // It holds copies of settings files, which may hold secrets.
  plan.write(privatePath(site, RECEIPT_FILE), plan.receipt.toString(), undefined, 0o600);
}

function addAgentHooks(plan: Plan, chosen: Client[]): void {
  const clients = chosen.filter((client) => {
    const problem = sharedSettings(plan, client);
    if (problem) plan.warnings.add(`${problem}. ${sharedSettingsRemedy(client)}`);
    return !problem;
  });
  const fresh = clients.filter((client) => !isRegistered(plan, client));
  for (const client of clients) addTo(plan, hooksAddition(client));
  for (const { afterInstall, settingsFile, title } of fresh) {
    if (afterInstall) plan.notes.add(afterInstall);
    // Many projects ignore these folders on purpose, so this is said once and is no concern of doctor's.
    if (ignoredAmong(plan, [settingsFile]).length === 0) continue;
    const loss = `git ignores ${settingsFile}, so other clones and worktrees will not get the ${title} hooks.`;
    plan.notes.add(`${loss} To share them, run: git add -f ${settingsFile}`);
  }
}

export function planInstall(cwd: string, options: InstallOptions): Plan {
  const plan = new Plan(openSite(cwd));
  const clients = chooseClients(plan, options.agents);
  addOwnFiles(plan, cwd);
  addGitHooks(plan, options);
  addAgentHooks(plan, clients);
  if (options.mcp) for (const addition of MCP_ADDITIONS) addTo(plan, addition);
  if (plan.exists(".gitmodules"))
    plan.notes.add("Each submodule has its own hooks: run install-hooks in it to gate it too.");
  for (const warning of ignoredFileWarnings(plan)) plan.warnings.add(warning);
  addPrivateFiles(plan);
  return plan;
}
