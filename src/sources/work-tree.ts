import type { Change } from "../change/change.ts";
import type { PrivateRepository } from "../git/repository.ts";
import { emptyTree } from "../git/revisions.ts";
import { snapshotWorkTree } from "../git/work-tree.ts";
import { treeChange } from "./tree.ts";

export const NO_COMMIT_YET = "the empty repository";

/** The work tree with its untracked files, against HEAD or against `from`. */
export function workTreeChange(repo: PrivateRepository, from?: { tree: string; label: string }): Change {
  const { tree, head, untracked } = snapshotWorkTree(repo);
  const base = from?.label ?? (head ? "HEAD" : NO_COMMIT_YET);
  return treeChange(repo, from?.tree ?? head ?? emptyTree(repo), tree, { base, untracked, checkedOut: true });
}
