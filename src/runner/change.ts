import type { Change } from "../change/change.ts";
import { DiffgateError } from "../errors.ts";
import { openRepository, type Repository, ScratchObjects } from "../git/repository.ts";
import { mergeBase, shortId } from "../git/revisions.ts";
import { stagedChange } from "../sources/commit.ts";
import { indexChange, treeChange } from "../sources/tree.ts";
import { workTreeChange } from "../sources/work-tree.ts";

/** Which change to judge. With nothing set, the work tree against HEAD. */
export interface ChangeRequest {
  cwd: string;
  staged?: boolean;
  base?: string;
  head?: string;
  /** The text of a unified diff. */
  diff?: string;
}

/** The change can be read only until `use` ends. */
export async function withChange<T>(
  request: ChangeRequest,
  use: (change: Change, repo: Repository, scratch: ScratchObjects) => Promise<T>,
): Promise<T> {
  const conflict = conflictIn(request);
  if (conflict) throw new DiffgateError("usage", conflict);
  const repo = openRepository(request.cwd);
  const scratch = new ScratchObjects(repo);
  return scratch.removeAfter(async () => use(await readChange(repo, scratch, request), repo, scratch));
}

function conflictIn({ staged, base, head, diff }: ChangeRequest): string | undefined {
  if (diff !== undefined && (staged || base !== undefined)) return "--diff cannot be combined with --staged or --base.";
  if (head !== undefined && base === undefined) return "--head needs --base.";
  if (head !== undefined && staged) return "--head cannot be combined with --staged.";
  return undefined;
}

async function readChange(repo: Repository, scratch: ScratchObjects, request: ChangeRequest): Promise<Change> {
  const { staged, base, head, diff } = request;
  if (diff !== undefined) return (await import("../sources/patch.ts")).patchChange(repo, diff);
  if (base === undefined) return staged ? stagedChange(repo, scratch) : workTreeChange(scratch.open());

  const tree = mergeBase(repo, base, head ?? "HEAD");
  const label = tree.startsWith(base) ? shortId(tree) : `${base} (${shortId(tree)})`;
  if (head !== undefined) return treeChange(repo, tree, head, { base: label });
  return staged ? indexChange(repo, tree, label) : workTreeChange(scratch.open(), { tree, label });
}
