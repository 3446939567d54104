import { join, resolve } from "node:path";
import { commonDir } from "./locate.ts";
import type { Repository } from "./repository.ts";
import { tryGit } from "./run.ts";

/** The files outside the work tree that decide what git ignores. Their folders show when one was removed. */
export function excludeSources(repo: Repository): string[] {
  const { XDG_CONFIG_HOME, HOME = "" } = process.env;
  const personal = join(XDG_CONFIG_HOME || join(HOME, ".config"), "git");
  const named = tryGit(repo, ["config", "--path", "--get", "core.excludesFile"]);
  return [
    ...["info", "info/exclude", "config"].map((name) => join(commonDir(repo), name)),
    ...[personal, join(personal, "ignore"), join(personal, "config"), join(HOME, ".gitconfig")],
    ...(named ? [resolve(repo.root, named)] : []),
  ];
}
