import { byPath, type Change, type ChangedFile, type Content, type Hunk, type Side, type Snapshot } from "./change.ts";
import { contentFromText } from "./content.ts";
import { hunksBetween } from "./hunks.ts";

/** Both versions of a file; null where it does not exist. */
export interface FileVersions {
  path: string;
  oldPath?: string;
  before: string | Content | null;
  after: string | Content | null;
  language?: string;
  /** Counts as changed even if the text is equal, as when only the mode or the line ends differ. */
  touched?: boolean;
}

const NOTHING: Snapshot = { read: () => undefined, preload() {}, search: () => [], paths: () => [] };

/** `beneath` with some files replaced, or removed where the value is undefined. */
export function overlay(beneath: Snapshot, files: ReadonlyMap<string, Content | undefined>): Snapshot {
  const uncovered = (paths: readonly string[]) => paths.filter((path) => !files.has(path));
  const present = () => [...files.keys()].filter((path) => files.get(path));
  return {
    read: (path) => (files.has(path) ? files.get(path) : beneath.read(path)),
    preload: (paths) => beneath.preload(uncovered(paths)),
    paths: () => [...uncovered(beneath.paths()), ...present()].sort(),
    search(words, extensions) {
      const holdsWord = (path: string) => words.some((word) => files.get(path)?.text?.includes(word));
      return [...uncovered(beneath.search(words, extensions)), ...present().filter(holdsWord)].sort();
    },
  };
}

/**
 * A change from contents that the caller holds. Files whose versions are equal can be searched but are not changed.
 * `surroundings` is the rest of the repository, taken to be the same on both sides.
 */
export function changeFromVersions(
  versions: readonly FileVersions[],
  { surroundings = NOTHING, base = "the earlier version" }: { surroundings?: Snapshot; base?: string } = {},
): Change {
  const sides: Record<Side, Map<string, Content | undefined>> = { before: new Map(), after: new Map() };
  const files: ChangedFile[] = [];
  for (const { path, oldPath = path } of versions) {
    for (const side of [sides.before, sides.after]) side.set(path, undefined).set(oldPath, undefined);
  }
  for (const { path, oldPath = path, language, touched, ...version } of versions) {
    const before = asContent(version.before);
    const after = asContent(version.after);
    if (before) sides.before.set(oldPath, before);
    if (after) sides.after.set(path, after);
    const status = statusOf(before, after, oldPath !== path) ?? (touched && after ? "modified" : undefined);
    if (status) files.push({ status, path, oldPath, language });
  }

  const known = new Map<string, Hunk[]>();
  return {
    files: files.sort(byPath),
    before: overlay(surroundings, sides.before),
    after: overlay(surroundings, sides.after),
    base,
    hunks(file) {
      const before = file.status === "added" ? "" : sides.before.get(file.oldPath)?.text;
      const after = file.status === "deleted" ? "" : sides.after.get(file.path)?.text;
      if (before === undefined || after === undefined) return [];
      const hunks = known.get(file.path) ?? hunksBetween(before, after);
      known.set(file.path, hunks);
      return hunks;
    },
  };
}

function asContent(version: string | Content | null): Content | undefined {
  return typeof version === "string" ? contentFromText(version) : (version ?? undefined);
}

function statusOf(before: Content | undefined, after: Content | undefined, moved: boolean) {
  if (!before) return after ? "added" : undefined;
  if (!after) return "deleted";
  if (moved) return "renamed";
  return before.text !== undefined && before.text === after.text ? undefined : "modified";
}
