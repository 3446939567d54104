import { cpSync, existsSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { lstatQuietly, writeAtomically } from "../files.ts";
import { type Location, stateDir } from "../git/locate.ts";
import { withIndexOf } from "../git/private-index.ts";
import type { PrivateRepository } from "../git/repository.ts";
import { records } from "../git/run.ts";
import { LIMITS } from "../limits.ts";
import { shellWord } from "../text/escape.ts";

/** How to undo a change to one file: put back `copy` or, where that is null, remove the file. */
export interface Undo {
  path: string;
  copy: string | null;
  /** The change was staged in the turn, and has to leave the index too. */
  unstage?: boolean;
}

/** Each turn has one folder, with the files as they were `before` it and as the `rejected` work left them. */
function placeFor(location: Location, turnAt: number, side: "before" | "rejected", path = ""): string {
  return join(stateDir(location), "saved", turnAt.toString(36), side, path.replaceAll("../", ""));
}

function existedBefore(file: string, time: number): boolean {
  const stats = lstatQuietly(file);
  // Not every file system records a birth.
  return stats !== undefined && (stats.birthtimeMs || stats.ctimeMs) < time;
}

function isRunnable(stats: Stats | undefined): boolean {
  return stats?.isFile() === true && (stats.mode & 0o100) !== 0;
}

function keepRejected(location: Location, turnAt: number, path: string): void {
  const file = join(location.root, path);
  const stats = lstatQuietly(file);
  if (stats?.isFile() && stats.size <= LIMITS.inputBytes) cpSync(file, placeFor(location, turnAt, "rejected", path));
}

/** Git writes the copies, so they have the line ends, filters and mode of a checkout. */
export function saveFromTree(repo: PrivateRepository, turnAt: number, tree: string, paths: readonly string[]): Undo[] {
  if (paths.length === 0) return [];
  const prefix = `${placeFor(repo, turnAt, "before")}/`;
  const stored = withIndexOf(repo, tree, (run) => {
    const all = new Set(records(run(["ls-files", "-z"])));
    const present = paths.filter((path) => all.has(path));
    run(
      ["checkout-index", "--force", `--prefix=${prefix}`, "-z", "--stdin"],
      present.map((path) => `${path}\0`).join(""),
    );
    return all;
  });
  return paths.flatMap((path) => {
    keepRejected(repo, turnAt, path);
    const copy = stored.has(path) ? join(prefix, path) : null;
    // Neither a submodule nor a file that was there all along, ignored by git, can be put right this way.
    if (copy === null ? existedBefore(join(repo.root, path), turnAt) : lstatQuietly(copy)?.isDirectory()) return [];
    return [{ path, copy }];
  });
}

export function saveFromText(location: Location, turnAt: number, path: string, text: string | null | undefined): Undo {
  keepRejected(location, turnAt, path);
  if (text === null || text === undefined) return { path, copy: null };
  const copy = placeFor(location, turnAt, "before", path);
  // The earlier mode is not known, so the file keeps the one it has.
  const runs = dirname(path).endsWith("hooks") || isRunnable(lstatQuietly(join(location.root, path)));
  writeAtomically(copy, text, runs ? 0o755 : undefined);
  return { path, copy };
}

export function isUndone({ root }: Location, { path, copy }: Undo): boolean {
  const file = join(root, path);
  if (copy === null) return !existsSync(file);
  if (isRunnable(lstatQuietly(file)) && !isRunnable(lstatQuietly(copy))) return false;
  try {
    return readFileSync(file).equals(readFileSync(copy));
  } catch {
    return false;
  }
}

/**
 * The shell command that does it. It writes through no link, and only reads the copy: Claude Code takes any `cp` that
 * names the git directory for an edit there.
 */
export function undoCommand(root: string, { path, copy, unstage }: Undo): string {
  const reset = `git -C ${shellWord(root)} --literal-pathspecs reset -q -- ${shellWord(path)}`;
  return restoreCommand(join(root, path), copy) + (unstage ? ` && ${reset}` : "");
}

function restoreCommand(file: string, copy: string | null): string {
  const target = shellWord(file);
  if (copy === null) return `rm ${target}`;
  const [saved, present] = [lstatQuietly(copy), lstatQuietly(file)];
  const steps = [
    !existsSync(dirname(file)) && `mkdir -p ${shellWord(dirname(file))}`,
    present && (present.isSymbolicLink() || saved?.isSymbolicLink()) && `rm ${target}`,
    saved?.isSymbolicLink()
      ? `ln -s -- ${shellWord(readlinkSync(copy))} ${target}`
      : `cat ${shellWord(copy)} > ${target}`,
    isRunnable(saved) && !isRunnable(present) && `chmod +x ${target}`,
    saved?.isFile() && !isRunnable(saved) && isRunnable(present) && `chmod a-x ${target}`,
  ];
  return steps.filter(Boolean).join(" && ");
}
