import { statSync } from "node:fs";
import { join } from "node:path";
import { type Location, stateDir } from "../git/locate.ts";
import { withIndexOf } from "../git/private-index.ts";
import { openRepository, type PrivateRepository, withPrivateObjects } from "../git/repository.ts";
import type { OldText } from "./old-texts.ts";
import { readText } from "./session.ts";

export function objectsFolder(location: Location): string {
  return join(stateDir(location), "objects");
}

/** The worktree with the object store that all its turns share. */
export function openTurnObjects(location: Location): PrivateRepository {
  return withPrivateObjects(openRepository(location.root), objectsFolder(location));
}

/** -1 where git keeps no such file, as with reftable. */
export function reflogSize({ gitDir }: Location): number {
  return statSync(join(gitDir, "logs/HEAD"), { throwIfNoEntry: false })?.size ?? -1;
}

/** Payloads give old text with LF line ends, whatever the file has. */
export function withLineEndsOf(file: string, text: string): string {
  return readText(file)?.includes("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
}

/** `tree` with some files put back as they were. Those that it lacks are ignored by git, or were deleted. */
export function rewindTree(repo: PrivateRepository, tree: string, oldTexts: readonly OldText[]): string {
  if (oldTexts.length === 0) return tree;
  return withIndexOf(repo, tree, (run) => {
    for (const { path, text } of oldTexts) {
      const file = join(repo.root, path);
      const [mode] = run(["ls-files", "--stage", "--", path]).split(" ");
      if (text === null) run(["update-index", "--force-remove", "--", path]);
      else if (mode || readText(file) === undefined) {
        const id = run(["hash-object", "-w", "--stdin", `--path=${path}`], withLineEndsOf(file, text));
        run(["update-index", "--add", "--replace", "--cacheinfo", mode || "100644", id, path]);
      }
    }
    return run(["write-tree", "--missing-ok"]);
  });
}
