import { existsSync, readdirSync, rmdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { DiffgateError } from "../errors.ts";
import { describeFileError } from "../files.ts";
import { git } from "../git/run.ts";
import { writeEntry } from "./entry.ts";
import type { Plan, Step } from "./plan.ts";
import { belongsTo } from "./site.ts";

/** Carries out a plan: all of it or, if a write fails, none. */
export function applyPlan(plan: Plan): void {
  const done: Step[] = [];
  const { steps } = plan;
  let current = "the git configuration";
  try {
    for (const step of steps) {
      current = plan.nameOf(step.path);
      writeEntry(step.path, step.after);
      done.unshift(step);
    }
    current = "the git configuration";
    for (const { args } of plan.configChanges) git(plan.site.repo, ["config", "--local", ...args]);
  } catch (error) {
    for (const step of done) writeEntry(step.path, step.before);
    throw new DiffgateError(
      "bad_settings",
      `cannot write ${current}: ${describeFileError(error)}. Nothing was changed.`,
    );
  } finally {
    for (const { path } of steps) removeEmptyFolders(plan, dirname(path));
  }
}

function isEmptyFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory() && readdirSync(path).length === 0;
}

function removeEmptyFolders(plan: Plan, folder: string): void {
  if (!belongsTo(plan.site, folder) || !isEmptyFolder(folder) || plan.receipt.isTheirs(folder)) return;
  rmdirSync(folder);
  removeEmptyFolders(plan, dirname(folder));
}

/** Notes the empty folders that the plan writes into, which uninstalling would otherwise take for its own. */
export function recordEmptyFolders(plan: Plan): void {
  for (const { path } of plan.steps) {
    let folder = dirname(path);
    while (!existsSync(folder)) folder = dirname(folder);
    if (isEmptyFolder(folder)) plan.receipt.recordTheirs(folder);
  }
}
