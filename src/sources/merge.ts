import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Change, narrowChange } from "../change/change.ts";
import { hunksBetween } from "../change/hunks.ts";
import { overlay } from "../change/in-memory.ts";
import type { Repository } from "../git/repository.ts";
import { automaticMerge } from "../git/revisions.ts";
import { treeSnapshot } from "./snapshots.ts";

/** The index or the work tree, against a tree. */
type Measure = (tree: string, label: string) => Change;

/** Undefined unless a merge is under way. */
export function mergeParents({ gitDir }: Repository): string[] | undefined {
  const file = join(gitDir, "MERGE_HEAD");
  return existsSync(file) ? ["HEAD", ...readFileSync(file, "utf8").trim().split(/\s+/)] : undefined;
}

/** The committer answers only for departures from what git would have merged by itself. */
export function mergeChange(repo: Repository, parents: string[], measure: Measure): Change {
  const merged = automaticMerge(repo, parents);
  if (!merged) return differingFromEveryParent(parents, measure);

  const { tree, conflicts } = merged;
  const change = measure(tree, "the automatic merge");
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

function differingFromEveryParent([first = "HEAD", ...others]: string[], measure: Measure): Change {
  const differing = others.map((parent) => new Set(measure(parent, parent).files.map((file) => file.path)));
  const change = measure(first, "the parents of the merge");
  return {
    ...narrowChange(change, (file) => differing.every((paths) => paths.has(file.path))),
    merges: true,
    notes: ["Git cannot repeat this merge by itself, so only the files that differ from every parent were judged."],
  };
}
