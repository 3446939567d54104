import { join } from "node:path";
import { type Change, type ChangedFile, narrowChange, pathsOf } from "../change/change.ts";
import { lstatQuietly } from "../files.ts";
import { excludeSources } from "../git/excludes.ts";
import type { PrivateRepository } from "../git/repository.ts";
import { emptyTree, resolveCommit } from "../git/revisions.ts";
import { git, records } from "../git/run.ts";
import { snapshotWorkTree, type WorkTree } from "../git/work-tree.ts";
import { once } from "../lazy.ts";
import { treeChange } from "../sources/tree.ts";
import { type Authorship, authorshipOf } from "./authorship.ts";
import { type History, historySince, incomingCommits } from "./history.ts";
import { reflogSize } from "./objects.ts";
import type { Session } from "./session.ts";
import { isMidway, stashesOf } from "./set-aside.ts";
import type { Baseline, Turn } from "./turn.ts";

/** The work tree now, measured from each point that matters. Each measure is taken on first use. */
export interface Work extends Authorship {
  repo: PrivateRepository;
  now: WorkTree;
  /** The tree that the turn is measured from, and that saved copies come from. */
  baseline: string;
  /** What the agent changed in the turn. */
  change: Change;
  /** What anyone changed in the turn. */
  everything: Change;
  sinceHead(): Change;
  sinceSession(): Change;
  /** The agent's commits, which may hold what the work tree no longer does. */
  commits: { id: string; change(): Change }[];
  /** Whether the path is as a pull, merge, rebase, branch switch, abort or popped stash left it. */
  cameByGit(path: string): boolean;
}

export function changeUpTo(repo: PrivateRepository, now: WorkTree, before: string | undefined, base: string): Change {
  return treeChange(repo, before ?? emptyTree(repo), now.tree, { base, untracked: now.untracked, checkedOut: true });
}

function differingPaths(repo: PrivateRepository, before: string, after: string): Set<string> {
  const args = [
    "diff-tree",
    "-r",
    "-z",
    "--name-only",
    "--no-renames",
    "--ignore-submodules=none",
    before,
    after,
    "--",
  ];
  return new Set(before === after ? [] : records(git(repo, args)));
}

function historyOf(repo: PrivateRepository, turn: Turn, { head }: WorkTree): History {
  const size = reflogSize(repo);
  const stayed = head === turn.start.head && size === turn.start.reflogSize && incomingCommits(repo).length === 0;
  if (stayed || head === undefined) return { baseline: turn.start.tree, conflicted: [], commits: [] };
  return historySince(repo, turn.start, head);
}

/** A file that only a change to the ignore rules brought to light was there all along. */
function uncoveredFiles(repo: PrivateRepository, change: Change, since: number): (file: ChangedFile) => boolean {
  const rulesChanged = once(
    () =>
      change.files.flatMap(pathsOf).some((path) => /(^|\/)\.gitignore$/.test(path)) ||
      excludeSources(repo).some((file) => (lstatQuietly(file)?.ctimeMs ?? 0) >= since),
  );
  return ({ status, path }) =>
    status === "added" && (lstatQuietly(join(repo.root, path))?.ctimeMs ?? since) < since && rulesChanged();
}

/** An untracked file that git has come to ignore leaves the snapshot, though not the disk. */
function coveredFiles(repo: PrivateRepository, start: Baseline): (file: ChangedFile) => boolean {
  const wasDirty = once(() => differingPaths(repo, start.head ?? emptyTree(repo), start.tree));
  return ({ status, path }) =>
    status === "deleted" && lstatQuietly(join(repo.root, path))?.isDirectory() === false && wasDirty().has(path);
}

/** Paths that are as git put them back: by giving up a merge that an earlier turn left, or by popping an older stash. */
function restoredPaths(repo: PrivateRepository, start: Baseline, now: WorkTree): Set<string> {
  const asIn = (tree: string, paths: Iterable<string>) => {
    const differing = differingPaths(repo, tree, now.tree);
    return [...paths].filter((path) => !differing.has(path));
  };
  const aborted =
    start.midway && start.head && !isMidway(repo) ? asIn(start.head, differingPaths(repo, start.head, start.tree)) : [];
  const kept = stashesOf(repo);
  const popped = (start.stashes ?? [])
    .filter((id) => !kept.includes(id) && resolveCommit(repo, id))
    .flatMap((id) => {
      const untracked = resolveCommit(repo, `${id}^3`);
      return [
        ...asIn(id, differingPaths(repo, `${id}^`, id)),
        ...(untracked ? asIn(untracked, differingPaths(repo, emptyTree(repo), untracked)) : []),
      ];
    });
  return new Set([...aborted, ...popped]);
}

export function workOf(repo: PrivateRepository, session: Session, turn: Turn): Work {
  const now = snapshotWorkTree(repo);
  const { arrived, baseline, conflicted, commits } = historyOf(repo, turn, now);
  const authorship = authorshipOf(session, turn);

  // An untracked file counts toward size only if the agent made it.
  const whole = changeUpTo(repo, now, baseline, "the start of the turn");
  const untracked = new Set(now.untracked);
  const files = whole.files.map((file) => ({
    ...file,
    untracked: file.status === "modified" && untracked.has(file.path),
  }));
  const everything: Change = { ...whole, files, conflicted: new Set(conflicted) };

  const sinceStart = once(() => differingPaths(repo, turn.start.tree, now.tree));
  const sinceArrival = once(() => differingPaths(repo, arrived ?? now.tree, now.tree));
  const unmerged = once(() => new Set(records(git(repo, ["diff-files", "-z", "--name-only", "--diff-filter=U"]))));
  const changed = once(() => new Set(files.flatMap(pathsOf)));
  const restored = once(() => restoredPaths(repo, turn.start, now));
  const cameByGit = (path: string) =>
    restored().has(path) ||
    (arrived !== undefined &&
      sinceStart().has(path) &&
      (!changed().has(path) || !sinceArrival().has(path) || unmerged().has(path)));
  const isUncovered = uncoveredFiles(repo, everything, turn.start.at);
  const isCovered = coveredFiles(repo, turn.start);
  const isOwn = (path: string) =>
    authorship.isAgents(path) && !cameByGit(path) && (arrived === undefined || sinceStart().has(path));

  return {
    ...authorship,
    repo,
    now,
    baseline,
    everything,
    change: narrowChange(everything, (file) => pathsOf(file).some(isOwn) && !isUncovered(file) && !isCovered(file)),
    sinceHead: once(() => changeUpTo(repo, now, now.head, "HEAD")),
    sinceSession: once(() => changeUpTo(repo, now, turn.sessionStart.tree, "the start of the session")),
    commits: (authorship.usedShell ? commits : []).map(({ before, after }) => ({
      id: after,
      change: once(() => {
        // What was dirty before the turn is not the agent's, even if its commit swept it up.
        const fresh = differingPaths(repo, turn.start.tree, after);
        const isFresh = (path: string) => fresh.has(path) && authorship.isAgents(path) && !conflicted.includes(path);
        return narrowChange(treeChange(repo, before, after, { base: everything.base }), ({ path }) => isFresh(path));
      }),
    })),
    cameByGit,
  };
}

/** A recorded claim holds if it is true of any of these. */
export function measuresForClaims(work: Work): Change[] {
  const fromHead = work.baseline === work.now.head ? [] : [work.sinceHead()];
  return [work.everything, ...fromHead, ...work.commits.map((commit) => commit.change())];
}
