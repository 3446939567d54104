import { rmSync } from "node:fs";
import { join } from "node:path";
import type { PrivateRepository } from "./repository.ts";
import { git } from "./run.ts";

type RunOnIndex = (args: string[], input?: string | Buffer) => string;

const SETTINGS = [
  ...["core.splitIndex=false", "core.fsmonitor=false", "core.hooksPath=/dev/null", "core.safecrlf=false"],
  ...["core.fsync=none", "core.looseCompression=1", "index.skipHash=true", "core.sparseCheckout=false"],
].flatMap((setting) => ["-c", setting]);

/** Runs git commands on a throw-away index, whose file does not exist yet. */
export function withPrivateIndex<T>(repo: PrivateRepository, use: (run: RunOnIndex, index: string) => T): T {
  const index = join(repo.objectDir, `index-${process.pid}`);
  try {
    return use((args, input) => git(repo, [...SETTINGS, ...args], { input, env: { GIT_INDEX_FILE: index } }), index);
  } finally {
    for (const file of [index, `${index}.lock`]) rmSync(file, { force: true });
  }
}

/** The same, on an index that starts as `tree`. */
export function withIndexOf<T>(repo: PrivateRepository, tree: string, use: (run: RunOnIndex) => T): T {
  return withPrivateIndex(repo, (run) => {
    run(["read-tree", "--no-sparse-checkout", tree]);
    return use(run);
  });
}
