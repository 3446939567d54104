import type { Entry } from "./diff.ts";
import type { Repository } from "./repository.ts";
import { git, records, spawnGit, tryGit } from "./run.ts";

/** Every file of a tree, or of the index. */
export function listEntries(repo: Repository, tree?: string): Entry[] {
  const args = tree ? ["ls-tree", "-r", "-z", "--full-tree", tree] : ["ls-files", "--stage", "-z"];
  return records(git(repo, args)).map((record) => {
    const tab = record.indexOf("\t");
    const fields = record.slice(0, tab).split(" ");
    return { path: record.slice(tab + 1), mode: fields[0] ?? "", id: fields[tree ? 2 : 1] ?? "" };
  });
}

export interface Search {
  words: readonly string[];
  /** With their dot. */
  extensions?: readonly string[];
}

export type Haystack = { tree: string } | "index" | "tracked files" | "all files";

const HAYSTACKS = { index: ["--cached"], "tracked files": [], "all files": ["--untracked"] };

/** The files that hold any of the words; undefined if git could not read them all. */
export function grep(repo: Repository, haystack: Haystack, { words, extensions = [] }: Search): string[] | undefined {
  if (words.length === 0) return [];
  const where = typeof haystack === "string" ? HAYSTACKS[haystack] : [haystack.tree];
  const plain = words.every((word) => /^\w+$/.test(word));
  const run = (syntax: string, patterns: string) => {
    const flags = ["-l", "-z", "--no-color", "--no-recurse-submodules", syntax, ...(plain ? ["-w"] : []), "-f", "-"];
    const pathspecs = extensions.map((extension) => `:(icase)*${extension}`);
    const env = { GIT_LITERAL_PATHSPECS: undefined };
    const { status, stdout } = spawnGit(repo, ["grep", ...flags, ...where, "--", ...pathspecs], {
      input: patterns,
      env,
    });
    return status === 0 || status === 1 ? records(stdout.toString()) : undefined;
  };
  // Git scans each file once per fixed word, but only once for one pattern. Not every build has -P.
  const together = plain && words.length > 1 ? run("-P", `\\b(?:${words.join("|")})\\b\n`) : undefined;
  const found = together ?? run("-F", `${words.join("\n")}\n`);
  return typeof haystack === "string" ? found : found?.map((path) => path.slice(haystack.tree.length + 1));
}

/** How the checkout departs from the index: the files edited since staging, and whether any are left out. */
export function checkoutState(
  repo: Repository,
  { modified }: { modified: boolean },
): { edited: string[]; sparse: boolean } {
  const tagged = records(git(repo, ["ls-files", "-z", "-t", "--cached", ...(modified ? ["--modified"] : [])]));
  return {
    edited: tagged.filter((record) => record[0] === "C").map((record) => record.slice(2)),
    sparse: tagged.some((record) => record[0] === "S"),
  };
}

/** Those of `paths` that git ignores. */
export function ignoredPaths(repo: Repository, paths: readonly string[]): string[] {
  const options = { input: paths.join("\0"), env: { GIT_LITERAL_PATHSPECS: undefined } };
  return records(tryGit(repo, ["check-ignore", "-z", "--stdin"], options) ?? "");
}
