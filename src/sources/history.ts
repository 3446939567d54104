import type { Change } from "../change/change.ts";
import { DiffgateError } from "../errors.ts";
import type { Repository } from "../git/repository.ts";
import { emptyTree, isShallow, parentsOf, resolveCommit, shortId } from "../git/revisions.ts";
import { spawnGit } from "../git/run.ts";
import { once } from "../lazy.ts";
import { treeChange } from "./tree.ts";

export interface PastCommit {
  commit: string;
  /** Undefined for a root commit. */
  parent: string | undefined;
  subject: string;
  message: string;
  /** Read on first use. */
  readonly change: Change;
}

function rangeRemedy(repo: Repository, range: string): string {
  if (isShallow(repo)) return "This clone is shallow; run: git fetch --unshallow";
  const tip = /^(.+?)[~^][\d~^]*\.\./.exec(range)?.[1];
  const end = range.split(/\.{2,3}/)[1] || "HEAD";
  if (tip && resolveCommit(repo, tip) && resolveCommit(repo, end)) {
    return `The history is not that long. For all of it, give just: ${end}`;
  }
  return "An example: HEAD~50..HEAD";
}

/** Oldest first. Merges are left out, as is the oldest commit of a shallow clone, whose parent is absent. */
export function commitChanges(repo: Repository, range: string): PastCommit[] {
  const format = ["--no-commit-header", "--encoding=UTF-8", "--format=%x00%H %P%n%B"];
  const args = ["rev-list", "--reverse", "--no-merges", ...format, "--end-of-options", range, "--"];
  const { status, stdout } = spawnGit(repo, args);
  if (status !== 0) {
    const remedy = rangeRemedy(repo, range);
    throw new DiffgateError("bad_revision", `"${range}" is not a range of commits in this repository. ${remedy}`);
  }
  return stdout
    .toString()
    .split("\0")
    .slice(1)
    .flatMap((record) => {
      const [ids = "", ...lines] = record.trimEnd().split("\n");
      const [commit = "", parent] = ids.trim().split(" ");
      if (!parent && parentsOf(repo, commit).length > 0) return [];
      const change = once(() => treeChange(repo, parent ?? emptyTree(repo), commit, { base: `${shortId(commit)}^` }));
      return {
        commit,
        parent,
        subject: lines[0] ?? "",
        message: lines.join("\n"),
        get change() {
          return change();
        },
      };
    });
}
