import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../files.ts";
import { indexFile, type PrivateRepository } from "./repository.ts";
import { gitBytes, records } from "./run.ts";

/** Names are in Latin-1, one character a byte, so that one that is not UTF-8 goes back to git intact. */
export interface Status {
  head: string | undefined;
  branch: string | undefined;
  /** All that git printed; it holds the id of everything staged. */
  raw: string;
  clean: boolean;
  staged: string[];
  edited: string[];
  deleted: string[];
  untracked: string[];
}

const STATUS = ["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames"];
const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10 };

export function readStatus(repo: PrivateRepository): Status {
  const raw = gitBytes(repo, [...STATUS, "--untracked-files=all", "--ignore-submodules=dirty"]).toString("latin1");
  const status: Status = {
    head: undefined,
    branch: undefined,
    raw,
    clean: true,
    staged: [],
    edited: [],
    deleted: [],
    untracked: [],
  };
  for (const record of records(raw)) {
    const fields = record.split(" ");
    const [type = "", state = "", value] = fields;
    if (type === "#") {
      if (state === "branch.oid" && value !== "(initial)") status.head = value;
      if (state === "branch.head" && value !== "(detached)") status.branch = value && asUtf8(value);
      continue;
    }
    // Another repository or worktree that lies inside this one is no part of it.
    if (type === "?" && record.endsWith("/")) continue;
    status.clean = false;
    const path = fields.slice(FIELDS_BEFORE_PATH[type] ?? 1).join(" ");
    if (type === "1" && state[0] !== ".") status.staged.push(path);
    if (type === "?") status.untracked.push(path);
    else if (type === "1" && state[1] === "D") status.deleted.push(path);
    else if (state[1] !== ".") status.edited.push(path);
  }
  return status;
}

export function asUtf8(latin1: string): string {
  return Buffer.from(latin1, "latin1").toString();
}

/**
 * Index entries that `git status` does not look at, each after its `ls-files -v` tag: `S` or `s` for skip-worktree,
 * another small letter for assume-unchanged. Listed again only when the index has been rewritten.
 */
export function hiddenEntries(repo: PrivateRepository): string[] {
  const index = statSync(indexFile(repo), { throwIfNoEntry: false });
  if (!index) return [];
  const list = () =>
    gitBytes(repo, ["ls-files", "-z", "-v"])
      .toString("latin1")
      .match(/(?<=^|\0)[Sa-z] [^\0]+/g) ?? [];
  return records(
    remember(repo, "hidden-entries", `${index.ino} ${index.size} ${index.ctimeMs}`, () => list().join("\0")),
  );
}

/** Keeps one answer beside the private objects, for as long as `key` stays the same. */
export function remember(repo: PrivateRepository, name: string, key: string, compute: () => string): string {
  const file = join(repo.objectDir, name);
  const heading = `${key.length}\n${key}\n`;
  const kept = statSync(file, { throwIfNoEntry: false }) ? readFileSync(file, "latin1") : "";
  if (kept.startsWith(heading)) return kept.slice(heading.length);
  const answer = compute();
  writeAtomically(file, Buffer.from(heading + answer, "latin1"));
  return answer;
}
