import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { automaticMerge, emptyTree, resolveCommit } from "../git/revisions.ts";
import { git, records, tryGit } from "../git/run.ts";
import { readText } from "./session.ts";
import type { Baseline } from "./turn.ts";

/** Where HEAD went during a turn, with the agent's own commits told apart from those that only arrived. */
export interface History {
  /** What HEAD would hold without the agent's commits, if that is not where the turn started. */
  arrived?: string;
  /** The baseline with the same arrivals. */
  baseline: string;
  /** Paths that had to be merged by hand. */
  conflicted: string[];
  /** Each line of the agent's commits: HEAD's, and those left on other branches. */
  commits: { before: string; after: string }[];
}

interface Step {
  id: string;
  parents: string[];
  /** The author's date and the subject, which a rebased copy keeps. */
  identity: string;
  action: string;
}

const WRITES_COMMIT = /^(commit|cherry-pick|revert|am)\b/;
const MOST_STEPS = 1000;

function readLog(repo: Repository, args: string[]): (Step & { second: number })[] {
  const format = "--format=%H%n%P%n%at %s%n%gd%n%gs";
  const log = tryGit(repo, [
    "log",
    "-z",
    "--no-show-signature",
    "--date=unix",
    `-${MOST_STEPS}`,
    format,
    ...args,
    "--",
  ]);
  return records(log ?? "").map((record) => {
    const [id = "", parents = "", identity = "", selector = "", action = ""] = record.split("\n");
    const second = Number(/\{(\d+)/.exec(selector)?.[1]);
    return { id, parents: parents.split(" ").filter(Boolean), identity, action, second };
  });
}

/** How many entries HEAD's reflog has gained, where it is a file. Its times are whole seconds, too coarse to tell. */
function entriesAdded({ gitDir }: Repository, { reflogSize }: Baseline): number {
  const file = join(gitDir, "logs/HEAD");
  if (reflogSize < 0 || !existsSync(file)) return 0;
  return readFileSync(file).toString("latin1", reflogSize).split("\n").length - 1;
}

function stepsSince(repo: Repository, start: Baseline, head: string): Step[] {
  const second = Math.floor(start.at / 1000);
  const log = readLog(repo, ["--walk-reflogs", "HEAD"]);
  if (log[0]?.id !== head) {
    // With no reflog, only a commit's date tells whether it is new.
    const fresh = readLog(repo, [`--since=@${second}`, head, ...(start.head ? [`^${start.head}`] : [])]);
    const arrival = { id: "", parents: [], identity: "", action: "unknown" };
    return [...fresh.map((step) => ({ ...step, action: "commit" })), arrival];
  }
  const end = log.findIndex((step) => step.id === start.head && step.second <= second);
  return end === -1
    ? log.filter((step) => step.second >= second)
    : log.slice(0, Math.max(end, entriesAdded(repo, start)));
}

/** The commits made in the turn, by id: new ones, their rebased copies, and merges. */
function madeHere(steps: readonly Step[]): Map<string, Step> {
  const written = new Set(steps.filter((step) => WRITES_COMMIT.test(step.action)).map((step) => step.identity));
  const isMade = (step: Step) => written.has(step.identity) || /: Merge made by/.test(step.action);
  return new Map(steps.filter(isMade).map((step) => [step.id, step]));
}

/** The commits that `tip` rests on, once those made here are taken away. Each of those is added to `passed`. */
function foundations(tip: string, made: ReadonlyMap<string, Step>, passed = new Set<string>()): string[] {
  const step = made.get(tip);
  if (!step) return [tip];
  if (passed.has(tip)) return [];
  passed.add(tip);
  return [...new Set(step.parents.flatMap((parent) => foundations(parent, made, passed)))];
}

/** What a merge or a rebase has put in the work tree but not yet committed. */
export function incomingCommits({ gitDir }: Repository): string[] {
  const read = (name: string) => readText(join(gitDir, name)) ?? "";
  const squashed = /^commit ([0-9a-f]{40,})$/m.exec(read("SQUASH_MSG"))?.[1] ?? "";
  const stopped = read("rebase-merge/amend") ? "" : read("rebase-merge/stopped-sha");
  return `${read("MERGE_HEAD")} ${squashed} ${stopped}`.match(/[0-9a-f]{7,}/g) ?? [];
}

const IDENTITY = Object.fromEntries(
  ["AUTHOR_NAME", "AUTHOR_EMAIL", "COMMITTER_NAME", "COMMITTER_EMAIL"].map((name) => [`GIT_${name}`, "diffgate"]),
);

function commitOf(repo: Repository, treeish: string, parents: readonly string[]): string {
  const args = ["commit-tree", "--no-gpg-sign", "-m", "turn", ...parents.flatMap((id) => ["-p", id])];
  return git(repo, [...args, `${treeish}^{tree}`], { env: IDENTITY });
}

/** Where git cannot merge at all, `theirs` stands for the result. */
function merge(repo: Repository, ours: string, theirs: string, conflicted: string[]): string {
  const { tree = theirs, conflicts = [] } = automaticMerge(repo, [ours, theirs]) ?? {};
  conflicted.push(...conflicts);
  return commitOf(repo, tree, [ours, theirs]);
}

export function historySince(repo: Repository, start: Baseline, head: string): History {
  const steps = stepsSince(repo, start, head);
  const made = madeHere(steps);
  const passed = new Set<string>();
  const incoming = incomingCommits(repo).flatMap((id) => resolveCommit(repo, id) ?? []);
  const tips = [...new Set([head, ...incoming].flatMap((tip) => foundations(tip, made, passed)))];
  const history: History = { baseline: start.tree, conflicted: [], commits: [] };

  // An amend also rests on an older commit, but brings nothing in.
  const travelled = incoming.length > 0 || steps.some(({ action }) => !/^commit(?! \(merge)/.test(action));
  if (travelled && tips.some((tip) => tip !== start.head)) {
    const arrived = tips.reduce((ours, theirs) => merge(repo, ours, theirs, history.conflicted));
    history.arrived = history.baseline = arrived;
    if (start.tree !== start.head) {
      const base = start.head ?? commitOf(repo, emptyTree(repo), []);
      const [dirty, moved] = [commitOf(repo, start.tree, [base]), commitOf(repo, arrived, [base])];
      history.baseline = merge(repo, dirty, moved, history.conflicted);
    }
  }

  if (made.has(head)) history.commits.push({ before: history.arrived ?? start.head ?? emptyTree(repo), after: head });
  if (travelled && made.size > passed.size) {
    for (const tip of git(repo, ["rev-parse", "--branches"]).split("\n")) {
      const [before] = made.has(tip) && !passed.has(tip) ? foundations(tip, made) : [];
      if (before) history.commits.push({ before, after: tip });
    }
  }
  return history;
}
