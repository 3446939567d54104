import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Change, narrowChange } from "../change/change.ts";
import { hunksBetween } from "../change/hunks.ts";
import { overlay } from "../change/in-memory.ts";
import { isAmending } from "../git/amend.ts";
import type { Repository, ScratchObjects } from "../git/repository.ts";
import { automaticMerge, emptyTree, parentsOf, resolveCommit } from "../git/revisions.ts";
import { treeSnapshot } from "./snapshots.ts";
import { indexChange } from "./tree.ts";
import { NO_COMMIT_YET } from "./work-tree.ts";

/** What the coming commit adds to its parents. */
export function stagedChange(repo: Repository, scratch: ScratchObjects): Change {
  const mergeHeads = join(repo.gitDir, "MERGE_HEAD");
  if (existsSync(mergeHeads)) {
    return mergeChange(scratch.open(), ["HEAD", ...readFileSync(mergeHeads, "utf8").trim().split(/\s+/)]);
  }
  if (isAmending(repo)) return { ...amendChange(repo, scratch), amends: true };
  return { ...changeFromHead(repo), squashed: existsSync(join(repo.gitDir, "SQUASH_MSG")) };
}

export function changeFromHead(repo: Repository): Change {
  try {
    return indexChange(repo, "HEAD", "HEAD");
  } catch (error) {
    if (resolveCommit(repo, "HEAD")) throw error;
    return indexChange(repo, emptyTree(repo), NO_COMMIT_YET);
  }
}

/** An amend or a merge is not measured from HEAD, but whoever describes it may have that measure in mind. */
export function otherMeasures(repo: Repository, staged: Change): Change[] {
  return staged.amends || staged.merges ? [changeFromHead(repo)] : [];
}

/** Whether git is applying an earlier commit again. Today's claims and prose are not about that one. */
export function isReplaying(repo: Repository): boolean {
  const rebasing = ["rebase-merge", "rebase-apply"].some((folder) => existsSync(join(repo.gitDir, folder)));
  const isFileBased = !existsSync(join(repo.gitDir, "reftable"));
  const isSet = (ref: string) => (isFileBased ? existsSync(join(repo.gitDir, ref)) : resolveCommit(repo, ref));
  return rebasing || ["CHERRY_PICK_HEAD", "REVERT_HEAD"].some(isSet);
}

function amendChange(repo: Repository, scratch: ScratchObjects): Change {
  const parents = parentsOf(repo, "HEAD");
  if (!parents.every((parent) => resolveCommit(repo, parent))) {
    const note = "This shallow clone lacks the amended commit's parent, so only what the amend adds was judged.";
    return { ...changeFromHead(repo), notes: [note] };
  }
  if (parents.length > 1) return mergeChange(scratch.open(), parents);
  return indexChange(repo, parents[0] ?? emptyTree(repo), "the parent of the amended commit");
}

/** The committer answers only for departures from what git would have merged by itself. */
function mergeChange(repo: Repository, parents: string[]): Change {
  const merged = automaticMerge(repo, parents);
  if (!merged) return differingFromEveryParent(repo, parents);

  const { tree, conflicts } = merged;
  const change = indexChange(repo, tree, "the automatic merge");
  // The automatic result holds markers in these files, so they are read from a parent that has them.
  const sides = parents.map((parent) => treeSnapshot(repo, parent));
  sides[0]?.preload(conflicts);
  const unmarked = new Map(conflicts.map((path) => [path, sides[0]?.read(path) ?? sides[1]?.read(path)]));
  return {
    ...change,
    merges: true,
    before: overlay(change.before, unmarked),
    conflicted: new Set(conflicts),
    hunks(file) {
      const after = unmarked.has(file.path) ? change.after.read(file.path)?.text : undefined;
      const markersRemain = after !== undefined && /^<{7} /m.test(after);
      return markersRemain ? hunksBetween(unmarked.get(file.path)?.text ?? "", after) : change.hunks(file);
    },
  };
}

function differingFromEveryParent(repo: Repository, [first = "HEAD", ...others]: string[]): Change {
  const differing = others.map((parent) => new Set(indexChange(repo, parent, parent).files.map((file) => file.path)));
  const change = indexChange(repo, first, "the parents of the merge");
  return {
    ...narrowChange(change, (file) => differing.every((paths) => paths.has(file.path))),
    merges: true,
    notes: ["Git cannot repeat this merge by itself, so only the files that differ from every parent were judged."],
  };
}
