import type { GitHook } from "../../contract/gate-files.ts";
import type { Addition } from "../addition.ts";
import type { Plan } from "../plan.ts";

/** How `doctor` makes git run a hook with everybody else's commands left out. */
export interface Rehearsal {
  /** Copies to run instead, by path from a scratch hooks folder. Without them, the real hook runs. */
  files?: Record<string, string>;
  args?: string[];
  /** The shell script that calls the gate, whose earlier lines might keep it from running. */
  caller?: string;
}

/** A tool that owns git's hook files and rewrites them, so that diffgate has to go into its configuration. */
export interface HookManager {
  title: string;
  /** What can make it skip a hook, for `doctor` to name. */
  switches: string;
  /** Whether the repository has its configuration. */
  isUsed(plan: Plan): boolean;
  /** Whether it generated this hook file. */
  wrote(script: string): boolean;
  /** Whether git's hooks folder is this tool's own, even if it is still empty. */
  ownsFolder?(plan: Plan): boolean;
  /** How to make it fill that folder. */
  setUp?: string;
  /** What makes it call the gate. */
  additions(plan: Plan, hook: GitHook): Addition[];
  /** What the person must still do, if anything. */
  advice?(plan: Plan): string | undefined;
  /** Undefined if it would not call the gate. */
  rehearse(plan: Plan, hook: GitHook, script: string): Rehearsal | undefined;
}
