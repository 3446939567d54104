import { execaSync } from "execa";
import type { Client } from "../../agents/clients/client.ts";
import { hookCommand } from "../../agents/clients/index.ts";
import { hasFolder, isCurrent, isRegistered, sharedSettings, sharedSettingsRemedy } from "../agent-settings.ts";
import { readSettings } from "../formats/settings.ts";
import type { Plan } from "../plan.ts";
import { type Diagnosis, problem, warning } from "./diagnosis.ts";
import { diagnoseProbe, probe } from "./probe.ts";

/** The project's settings files in which one switch turns all hooks off. */
function disablingFile(plan: Plan, client: Client): string | undefined {
  const files = [client.settingsFile, client.settingsFile.replace(/\.json$/, ".local.json")];
  return files.find((path) => {
    const settings = plan.exists(path) ? readSettings(plan, path) : undefined;
    return settings?.get("disableAllHooks") === true || settings?.get("hooksConfig", "enabled") === false;
  });
}

/** Runs a command line as the client would. */
function diagnoseCommand(plan: Plan, client: Client, command: string): Diagnosis {
  const { root } = plan.site;
  const result = probe((env) => {
    const options = { cwd: root, env: { ...env, CLAUDE_PROJECT_DIR: root }, input: "{}", timeout: 30_000 };
    const run = execaSync("sh", ["-c", command], { ...options, reject: false });
    return { failed: run.failed, output: run.code === "ENOENT" ? "sh was not found on PATH." : run.stderr };
  });
  return diagnoseProbe(client.title, `from ${client.settingsFile}`, result);
}

export function diagnoseAgentHooks(plan: Plan, client: Client): Diagnosis[] {
  const { title, settingsFile, requiredSettings = {} } = client;
  const remedy = `Run: diffgate install-hooks --agents ${client.name}`;
  const shared = sharedSettings(plan, client);
  if (shared) return [warning(title, shared, sharedSettingsRemedy(client))];
  if (!isRegistered(plan, client)) {
    return hasFolder(plan, client) ? [warning(title, `${settingsFile} has no hooks of diffgate's`, remedy)] : [];
  }
  const settings = readSettings(plan, settingsFile);
  if (!isCurrent(settings, client) || Object.keys(requiredSettings).some((key) => settings.get(key) === undefined)) {
    return [problem(title, `the hooks in ${settingsFile} are incomplete or out of date`, remedy)];
  }
  const disabling = disablingFile(plan, client);
  if (disabling) return [problem(title, `${disabling} turns all hooks off`, "Remove that setting.")];
  const commands = new Set(client.registrations.map((registration) => hookCommand(client, registration)));
  const results = [...commands].map((command) => diagnoseCommand(plan, client, command));
  const worst = results.find(({ status }) => status !== "ok");
  return worst ? [worst] : results.slice(0, 1).map((result) => ({ ...result, remedy: client.afterInstall }));
}
