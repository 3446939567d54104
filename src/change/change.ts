export type Side = "before" | "after";

/** Paths are relative to the repository's root and use `/`. */
export interface ChangedFile {
  status: "added" | "modified" | "deleted" | "renamed";
  /** Where the file is now; for a deleted file, where it was. */
  path: string;
  /** Where the file was; the same as `path` unless it was renamed. */
  oldPath: string;
  /** New and unknown to git, so it does not count toward size. */
  untracked?: boolean;
  /** A language id that outranks the file's extension. */
  language?: string;
}

/** Text has no BOM and has LF line ends. `unreadable` completes "the file is …": "binary", "a symbolic link". */
export type Content =
  | { text: string; unreadable?: undefined; lacks?: undefined }
  | {
      text?: undefined;
      unreadable: string;
      /** True if the word is surely not in it. */
      lacks?(word: string): boolean;
    };

/** One side of a change: the whole repository, changed or not. */
export interface Snapshot {
  /** Undefined if there is no such file. */
  read(path: string): Content | undefined;
  /** Fetches many files at once, so that `read` does not pay for each. */
  preload(paths: readonly string[]): void;
  /** The files that may hold any of the words, sorted: every file that does, and perhaps a few that do not. */
  search(words: readonly string[], extensions?: readonly string[]): string[];
  paths(): readonly string[];
}

/** A run of changed lines. Lines count from 1; a side with no lines gives the line that follows the gap. */
export interface Hunk {
  beforeLine: number;
  afterLine: number;
  removed: string[];
  added: string[];
}

export interface Change {
  /** Sorted by path. */
  files: readonly ChangedFile[];
  before: Snapshot;
  after: Snapshot;
  /** Empty for a file that is not text. */
  hunks(file: ChangedFile): readonly Hunk[];
  /** What the change is measured against, for reports: "HEAD", "the start of the turn". */
  base: string;
  /** Whether the disk folds letter case. */
  ignoreCase?: boolean;
  /** Whether git ignores the path and, on the disk, it is `present` or not as asked. Never so for a range. */
  hides?(path: string, present: boolean): boolean;
  /** What a reader should know about how the change was read. */
  notes?: readonly string[];
  /** Paths that a merge left in conflict; the committer had no choice but to touch them. */
  conflicted?: ReadonlySet<string>;
  /** Set when the change is a squashed branch, which explains its size. */
  squashed?: boolean;
  /** Set when the change is an amended commit as a whole. */
  amends?: boolean;
  /** Set when the change is only what a merge commit adds to its parents. */
  merges?: boolean;
}

/** One side of a changed file; undefined where the file does not exist. */
export function contentOf(change: Change, file: ChangedFile, side: Side): Content | undefined {
  if (side === "before") return file.status === "added" ? undefined : change.before.read(file.oldPath);
  return file.status === "deleted" ? undefined : change.after.read(file.path);
}

export function preloadFiles(change: Change, files: readonly ChangedFile[]): void {
  change.before.preload(files.filter((file) => file.status !== "added").map((file) => file.oldPath));
  change.after.preload(files.filter((file) => file.status !== "deleted").map((file) => file.path));
}

/** Both ends of a rename. */
export function pathsOf(file: ChangedFile): string[] {
  return file.oldPath === file.path ? [file.path] : [file.oldPath, file.path];
}

export function narrowChange(change: Change, keep: (file: ChangedFile) => boolean): Change {
  return { ...change, files: change.files.filter(keep) };
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

/** It describes a change and is never part of one. */
export const CLAIMS_FILE = ".diffgate/claims.json";
