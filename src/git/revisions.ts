import { existsSync } from "node:fs";
import { join } from "node:path";
import { DiffgateError } from "../errors.ts";
import { shellWord } from "../text/escape.ts";
import { commonDir } from "./locate.ts";
import type { Repository } from "./repository.ts";
import { git, records, spawnGit, tryGit } from "./run.ts";

function resolve(repo: Repository, revision: string): string | undefined {
  return tryGit(repo, ["rev-parse", "--verify", "--quiet", "--end-of-options", revision]);
}

export function resolveCommit(repo: Repository, revision: string): string | undefined {
  return resolve(repo, `${revision}^{commit}`);
}

/** Asked for, since its id depends on the repository's hash function. */
export function emptyTree(repo: Repository): string {
  return git(repo, ["hash-object", "-t", "tree", "--stdin"], { input: "" });
}

export function isShallow(repo: Repository): boolean {
  return existsSync(join(commonDir(repo), "shallow"));
}

/** The parents that the commit itself names, whether or not a shallow clone has them. */
export function parentsOf(repo: Repository, commit: string): string[] {
  const [header = ""] = git(repo, ["cat-file", "commit", commit]).split("\n\n", 1);
  return header.split("\n").flatMap((line) => (line.startsWith("parent ") ? [line.slice("parent ".length)] : []));
}

export function shortId(id: string): string {
  return id.slice(0, 10);
}

export function mergeBase(repo: Repository, base: string, head: string): string {
  const found = tryGit(repo, ["merge-base", "--end-of-options", base, head]);
  if (found) return found;
  const unknown = [base, head].find((revision) => !resolveCommit(repo, revision));
  if (unknown === base && base === emptyTree(repo) && resolveCommit(repo, head)) return base;
  if (isShallow(repo)) {
    const problem = unknown ? `does not have "${unknown}"` : `stops before "${base}" and "${head}" meet`;
    const fetch = `git fetch --unshallow --no-tags origin ${shellWord(refspecFor(unknown ?? base))}`;
    throw new DiffgateError("shallow_clone", `this shallow clone ${problem}. Run: ${fetch}`);
  }
  if (!unknown) throw new DiffgateError("bad_revision", `"${base}" and "${head}" have no commit in common.`);
  const remedy = unknown.startsWith("origin/") ? ` Run: git fetch origin ${shellWord(refspecFor(unknown))}` : "";
  throw new DiffgateError("bad_revision", `"${unknown}" is not a commit in this repository.${remedy}`);
}

function refspecFor(revision: string): string {
  const name = revision.replace(/[~^].*/, "");
  if (name.startsWith("origin/")) return `+refs/heads/${name.slice("origin/".length)}:refs/remotes/${name}`;
  return /^([0-9a-f]{40,}|HEAD)$/.test(name) ? name : "+refs/heads/*:refs/remotes/origin/*";
}

/** What git would make of two commits by itself. Undefined where it cannot tell, as before Git 2.38. */
export function automaticMerge(
  repo: Repository,
  parents: readonly string[],
): { tree: string; conflicts: string[] } | undefined {
  if (parents.length !== 2) return undefined;
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "--allow-unrelated-histories", "-z"];
  const { status, stdout } = spawnGit(repo, [...args, ...parents]);
  const [tree, ...conflicts] = status === 0 || status === 1 ? records(stdout.toString()) : [];
  return tree ? { tree, conflicts } : undefined;
}
