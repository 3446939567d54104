import { resolve } from "node:path";
import { type Change, narrowChange } from "../change/change.ts";
import { DiffgateError } from "../errors.ts";
import { openRepository, type Repository, ScratchObjects } from "../git/repository.ts";
import { mergeBase, shortId } from "../git/revisions.ts";
import { stagedChange, uncommittedChange } from "../sources/commit.ts";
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
  /** Files that the command itself reads or writes. While git does not track them, they are no part of the change. */
  ownFiles?: readonly (string | undefined)[];
}

/** The change can be read only until `use` ends. */
export async function withChange<T>(
  request: ChangeRequest,
  use: (change: Change, repo: Repository, scratch: ScratchObjects) => Promise<T>,
): Promise<T> {
  const problem = problemIn(request);
  if (problem) throw new DiffgateError("usage", problem);
  const repo = openRepository(request.cwd);
  const scratch = new ScratchObjects(repo);
  const own = new Set(request.ownFiles?.flatMap((file) => (file ? [resolve(request.cwd, file)] : [])));
  return scratch.removeAfter(async () => {
    const whole = await readChange(repo, scratch, request);
    const change = narrowChange(whole, ({ path, untracked }) => !untracked || !own.has(resolve(repo.root, path)));
    return use(change, repo, scratch);
  });
}

function problemIn({ staged, base, head, diff }: ChangeRequest): string | undefined {
  if (base === "" || head === "") return `--${base === "" ? "base" : "head"} is empty. Name a branch or a commit.`;
  if (diff !== undefined && (staged || base !== undefined)) return "--diff cannot be combined with --staged or --base.";
  if (head !== undefined && base === undefined) return "--head needs --base.";
  if (head !== undefined && staged) return "--head cannot be combined with --staged.";
  return undefined;
}

async function readChange(repo: Repository, scratch: ScratchObjects, request: ChangeRequest): Promise<Change> {
  const { staged, base, head, diff } = request;
  if (diff !== undefined) return (await import("../sources/patch.ts")).patchChange(repo, diff, request.cwd);
  if (base === undefined) return staged ? stagedChange(repo, scratch) : uncommittedChange(scratch.open());

  const tree = mergeBase(repo, base, head ?? "HEAD");
  const label = tree.startsWith(base) ? shortId(tree) : `${base} (${shortId(tree)})`;
  if (head !== undefined) return treeChange(repo, tree, head, { base: label });
  return staged ? indexChange(repo, tree, label) : workTreeChange(scratch.open(), { tree, label });
}
