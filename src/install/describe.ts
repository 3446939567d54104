import { isBelow } from "../paths.ts";
import { printable, printableLines } from "../text/escape.ts";
import type { Plan } from "./plan.ts";

const VERBS = { create: "created", update: "updated", remove: "removed" };

/** One line for each thing that a plan changes. */
export function describeChanges(plan: Plan, { isDone }: { isDone: boolean }): string[] {
  const line = (verb: keyof typeof VERBS, what: string) =>
    `${isDone ? VERBS[verb] : `would ${verb}`}  ${printable(what)}`;
  const files = plan.steps.filter(({ purpose }) => purpose);
  const width = Math.max(0, ...files.map(({ path }) => plan.nameOf(path).length));
  return [
    ...files.map(({ path, before, after, purpose }) =>
      line(after ? (before ? "update" : "create") : "remove", `${plan.nameOf(path).padEnd(width)}  ${purpose}`),
    ),
    ...plan.configChanges.map(({ key }) => line("update", `git's configuration: ${key}`)),
  ];
}

/** A teammate's install changes only the git directory, and leaves nothing to commit. */
export function describeNextStep({ steps, site }: Plan): string {
  const isShared = steps.some(({ path }) => !isBelow(path, site.commonDir));
  return `${isShared ? "Commit these files to share the gate. " : ""}"diffgate doctor" checks that every hook fires.`;
}

export function describeRemarks(plan: Plan): string[] {
  return [...plan.notes, ...[...plan.warnings].map((warning) => `Warning: ${warning}`)].map(printableLines);
}
