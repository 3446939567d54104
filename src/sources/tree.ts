import {
  byPath,
  type Change,
  type ChangedFile,
  CLAIMS_FILE,
  contentOf,
  type Hunk,
  preloadFiles,
} from "../change/change.ts";
import { hunksBetween } from "../change/hunks.ts";
import { lstatQuietly } from "../files.ts";
import { type Comparison, type Diff, type DiffRecord, diff, type Entry } from "../git/diff.ts";
import { ignoredPaths } from "../git/listing.ts";
import { foldsCase } from "../git/locate.ts";
import type { Repository } from "../git/repository.ts";
import { once } from "../lazy.ts";
import { listSome } from "../text/words.ts";
import { ABSENT, storedSnapshot } from "./snapshots.ts";

export interface TreeChangeOptions {
  base: string;
  /** Files that git does not track. They are held to path rules but do not count toward size. */
  untracked?: readonly string[];
  /** The after tree is the work tree as it is now. */
  checkedOut?: boolean;
}

export function treeChange(repo: Repository, before: string, after: string, options: TreeChangeOptions): Change {
  const comparison = { before, after };
  return changeFromDiff(repo, comparison, before === after ? NO_DIFF : diff(repo, comparison), options);
}

/** The index, which during a commit is the one that git is committing. */
export function indexChange(repo: Repository, before: string, base: string): Change {
  return changeFromDiff(repo, { before }, diff(repo, { before }), { base });
}

const NO_DIFF: Diff = { records: [], hunks: () => [] };
const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };
const REGULAR_OR_NONE = /^(100|000)/;

function changeFromDiff(repo: Repository, comparison: Comparison, diff: Diff, options: TreeChangeOptions): Change {
  const untracked = new Set(options.untracked);
  const known = { before: new Map<string, Entry | undefined>(), after: new Map<string, Entry | undefined>() };
  const records = new Map<string, DiffRecord>();
  const files: ChangedFile[] = [];
  const unmerged: string[] = [];
  for (const record of diff.records) {
    const { before, after } = record;
    if (record.status === "U") unmerged.push(after.path);
    if (record.status === "U" || (before.path === CLAIMS_FILE && after.path === CLAIMS_FILE)) continue;
    const status = STATUSES[record.status] ?? "modified";
    known.before.set(after.path, undefined).set(before.path, status === "added" ? undefined : before);
    known.after.set(before.path, undefined).set(after.path, status === "deleted" ? undefined : after);
    records.set(after.path, record);
    const file: ChangedFile = { status, path: after.path, oldPath: before.path };
    files.push(status === "added" && untracked.has(after.path) ? { ...file, untracked: true } : file);
  }

  const notes = unmerged.length > 0 ? [`Still in conflict, and not judged: ${listSome(unmerged)}.`] : [];
  const unindexed = [
    ...untracked,
    ...files.filter((file) => file.status !== "deleted" && file.status !== "modified").map((file) => file.path),
  ];
  const hunksByPath = new Map<string, Hunk[]>();
  const preloadUndiffed = once(() =>
    preloadFiles(
      change,
      files.filter((file) => !hunksFromGit(file)),
    ),
  );
  const change: Change = {
    files: files.sort(byPath),
    before: storedSnapshot(repo, { tree: comparison.before, known: known.before }),
    after: storedSnapshot(repo, {
      tree: comparison.after,
      known: known.after,
      untracked: options.checkedOut ? unindexed : undefined,
    }),
    base: options.base,
    ignoreCase: foldsCase(repo),
    hides: (path, present) =>
      (options.checkedOut || !comparison.after) &&
      (lstatQuietly(`${repo.root}/${path}`) !== undefined) === present &&
      ignoredPaths(repo, [path]).length > 0,
    notes,
    hunks(file) {
      const hunks = hunksByPath.get(file.path) ?? hunksFromGit(file) ?? hunksFromBlobs(file);
      hunksByPath.set(file.path, hunks);
      return hunks;
    },
  };

  function hunksFromGit(file: ChangedFile): Hunk[] | undefined {
    const record = records.get(file.path);
    if (!record || ![record.before, record.after].every(({ mode }) => REGULAR_OR_NONE.test(mode))) return [];
    return diff.hunks(record);
  }

  function hunksFromBlobs(file: ChangedFile): Hunk[] {
    preloadUndiffed();
    const [before, after] = [contentOf(change, file, "before"), contentOf(change, file, "after")];
    const unreadable = before?.unreadable ?? after?.unreadable;
    if (unreadable?.startsWith(ABSENT)) notes.push(`The lines of ${file.path} were not counted: it is ${unreadable}.`);
    return unreadable ? [] : hunksBetween(before?.text ?? "", after?.text ?? "");
  }

  return change;
}
