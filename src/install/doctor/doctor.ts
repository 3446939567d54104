import { CLIENTS } from "../../agents/clients/index.ts";
import { GIT_HOOKS } from "../../contract/gate-files.ts";
import { isDiffgateError } from "../../errors.ts";
import { managerInCharge } from "../git-hooks.ts";
import { lintStagedWarnings } from "../managers/lint-staged.ts";
import { Plan } from "../plan.ts";
import { openSite, privatePath, RUNNER } from "../site.ts";
import { diagnoseAgentHooks } from "./agent-hooks.ts";
import { type Diagnosis, problem, REINSTALL, warning } from "./diagnosis.ts";
import { diagnoseClaimsFile, diagnoseContract, diagnoseRecord, diagnoseScripts } from "./files.ts";
import { diagnoseGitHook } from "./git-hook.ts";

function diagnoseNeighbours(plan: Plan): Diagnosis[] {
  const manager = managerInCharge(plan);
  const advice = manager?.advice?.(plan);
  return [
    ...(manager && advice ? [warning(manager.title, advice)] : []),
    ...lintStagedWarnings(plan).map((message) => warning("lint-staged", message)),
  ];
}

/** A file that cannot be read is one more finding, and does not end the examination. */
function examine(subject: string, diagnose: () => Diagnosis[]): Diagnosis[] {
  try {
    return diagnose();
  } catch (error) {
    if (!isDiffgateError(error)) throw error;
    return [problem(subject, error.message)];
  }
}

/** Works out what would really run in this worktree. Changes nothing. */
export function diagnose(cwd: string): Diagnosis[] {
  const plan = new Plan(openSite(cwd));
  const diagnoses = [
    ...GIT_HOOKS.flatMap((hook) => examine(hook, () => diagnoseGitHook(plan, hook))),
    ...examine("hook managers", () => diagnoseNeighbours(plan)),
    ...CLIENTS.flatMap((client) => examine(client.title, () => diagnoseAgentHooks(plan, client))),
    ...examine("scripts", () => diagnoseScripts(plan)),
    ...examine("program", () => diagnoseRecord(plan)),
    ...examine("contract", () => diagnoseContract(plan)),
    ...examine("claims", () => diagnoseClaimsFile(plan)),
  ];
  const hasNoTrace = !plan.exists(RUNNER) && !plan.exists(privatePath(plan.site, "program"));
  if (!hasNoTrace) return diagnoses;
  // Everything that is missing has the one cause.
  const others = diagnoses.filter(({ remedy }) => !remedy?.startsWith(REINSTALL));
  return [problem("hooks", "diffgate is not installed in this repository", REINSTALL), ...others];
}
