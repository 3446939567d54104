import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Content, Snapshot } from "../change/change.ts";
import { contentFromBytes, SUBMODULE, SYMLINK, TOO_LARGE } from "../change/content.ts";
import { describeFileError, errnoOf } from "../files.ts";
import type { Entry } from "../git/diff.ts";
import { checkoutState, grep, listEntries, type Search } from "../git/listing.ts";
import { type Blob, readBlobs } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { git, records } from "../git/run.ts";
import { UNSTORED } from "../git/work-tree.ts";
import { once } from "../lazy.ts";
import { LIMITS } from "../limits.ts";

export const ABSENT = "not in this partial clone";

/** Git walks the trees again for each name, so past this many a listing of their ids is quicker. */
const MOST_FOUND_BY_NAME = 300;

export interface StoredSide {
  /** Without it, the index. */
  tree?: string;
  /** What a diff has already told: an entry, or undefined for a path that does not exist. */
  known?: ReadonlyMap<string, Entry | undefined>;
  /** The tree is the work tree, and these files of it are not in the index. */
  untracked?: readonly string[];
}

/** A side that git holds. Content is read by object id, never from the disk. */
export function storedSnapshot(repo: Repository, side: StoredSide): Snapshot {
  const { tree, known } = side;
  const entries = once(() => new Map(listEntries(repo, tree).map((entry) => [entry.path, entry])));
  const contents = new Map<string, () => Content | undefined>();

  function preload(paths: readonly string[]): void {
    const wanted = new Map<string, Entry | undefined>();
    const isMany = paths.length > MOST_FOUND_BY_NAME;
    for (const path of paths) {
      if (contents.has(path)) continue;
      // `cat-file` takes one name a line, so a name with a line break has to go by id.
      const listing = known?.has(path) ? known : isMany || /[\r\n]/.test(path) ? entries() : undefined;
      const entry = listing?.get(path);
      const special = entry && specialContent(entry);
      if (special || (listing && !entry)) contents.set(path, () => special);
      else wanted.set(path, entry);
    }
    const blobs = readBlobs(
      repo,
      [...wanted].map(([path, entry]) => entry?.id ?? `${tree ?? ":0"}:${path}`),
    );
    for (const [at, [path, entry]] of [...wanted].entries()) {
      contents.set(
        path,
        once(() => blobContent(blobs[at] ?? "unknown", entry)),
      );
    }
  }

  const snapshot: Snapshot = {
    preload,
    read(path) {
      preload([path]);
      return contents.get(path)?.();
    },
    paths: once(() => [...entries().keys()]),
    search: (words, extensions) => [...new Set(searchStored(repo, side, snapshot, { words, extensions }))].sort(),
  };
  return snapshot;
}

export function treeSnapshot(repo: Repository, tree: string): Snapshot {
  return storedSnapshot(repo, { tree });
}

function specialContent({ mode, id }: Entry): Content | undefined {
  if (mode === "120000") return SYMLINK;
  if (mode === "160000") return id.startsWith(UNSTORED) ? TOO_LARGE : SUBMODULE;
  return undefined;
}

function blobContent(blob: Blob, entry: Entry | undefined): Content | undefined {
  if (typeof blob !== "string") return contentFromBytes(blob);
  if (blob === "too_large") return TOO_LARGE;
  if (entry) return { unreadable: `${ABSENT} (to fetch it, run: git cat-file -e ${entry.id})` };
  return blob === "absent" ? { unreadable: ABSENT } : undefined;
}

const checkoutStates = new WeakMap<StoredSide, ReturnType<typeof checkoutState>>();

/** Searching a checkout is several times faster than inflating its blobs, so only the files that differ are read. */
function searchStored(repo: Repository, side: StoredSide, snapshot: Snapshot, search: Search): string[] {
  const { tree, untracked } = side;
  const { words, extensions } = search;
  const eligible = (paths: readonly string[]) =>
    paths.filter((path) => !extensions || extensions.some((extension) => path.toLowerCase().endsWith(extension)));
  const inObjects = () => grep(repo, tree ? { tree } : "index", search) ?? eligible(snapshot.paths());
  if (tree && !untracked) return inObjects();

  const state = checkoutStates.get(side) ?? checkoutState(repo, { modified: !tree });
  checkoutStates.set(side, state);
  const onDisk = state.sparse ? undefined : grep(repo, "tracked files", search);
  if (!onDisk) return inObjects();
  const differing = eligible(untracked ?? state.edited);
  snapshot.preload(differing);
  return [...onDisk, ...differing.filter((path) => words.some((word) => snapshot.read(path)?.text?.includes(word)))];
}

/** The work tree as it is. No link is followed. */
export function diskSnapshot(repo: Repository): Snapshot {
  const contents = new Map<string, Content | undefined>();
  const paths = once(() => {
    const listed = records(git(repo, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
    const deleted = new Set(records(git(repo, ["ls-files", "-z", "--deleted"])));
    return [...new Set(listed)].filter((path) => !deleted.has(path) && !path.endsWith("/")).sort();
  });
  return {
    read(path) {
      if (!contents.has(path)) contents.set(path, readFromDisk(repo.root, path));
      return contents.get(path);
    },
    preload() {},
    paths,
    search: (words, extensions) => (grep(repo, "all files", { words, extensions }) ?? [...paths()]).sort(),
  };
}

export function readFromDisk(root: string, path: string): Content | undefined {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    const folder = join(realpathSync.native(dirname(file)), "/");
    if (stats.isSymbolicLink() || !folder.startsWith(join(root, "/"))) return SYMLINK;
    if (!stats.isFile()) return undefined;
    return stats.size > LIMITS.sourceBytes ? TOO_LARGE : contentFromBytes(readFileSync(file));
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errnoOf(error))) return undefined;
    return { unreadable: `not readable (${describeFileError(error)})` };
  }
}
