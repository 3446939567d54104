import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "../change/change.ts";
import { isAmending } from "../git/amend.ts";
import type { PrivateRepository, Repository, ScratchObjects } from "../git/repository.ts";
import { emptyTree, parentsOf, resolveCommit } from "../git/revisions.ts";
import { mergeChange, mergeParents } from "./merge.ts";
import { indexChange } from "./tree.ts";
import { NO_COMMIT_YET, workTreeChange } from "./work-tree.ts";

/** What the coming commit adds to its parents. */
export function stagedChange(repo: Repository, scratch: ScratchObjects): Change {
  const parents = mergeParents(repo);
  if (parents) return stagedMerge(scratch.open(), parents);
  if (isAmending(repo)) return { ...amendChange(repo, scratch), amends: true };
  return { ...changeFromHead(repo), squashed: existsSync(join(repo.gitDir, "SQUASH_MSG")) };
}

/** What the coming commit would add to its parents if the whole work tree were staged. */
export function uncommittedChange(repo: PrivateRepository): Change {
  const parents = mergeParents(repo);
  if (!parents) return workTreeChange(repo);
  return mergeChange(repo, parents, (tree, label) => workTreeChange(repo, { tree, label }));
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
  if (parents.length > 1) return stagedMerge(scratch.open(), parents);
  return indexChange(repo, parents[0] ?? emptyTree(repo), "the parent of the amended commit");
}

function stagedMerge(repo: Repository, parents: string[]): Change {
  return mergeChange(repo, parents, (tree, label) => indexChange(repo, tree, label));
}
