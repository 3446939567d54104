import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { commitFlags, parseGitCommand } from "./command-line.ts";
import type { Repository } from "./repository.ts";
import { tryGit } from "./run.ts";

type Inspect = (pid: number) => { parent: number; words: string[] };

const MOST_ANCESTORS = 16;

/** Git does not tell a hook that it is amending, but the command line of the git process above the hook does. */
export function isAmending(repo: Repository): boolean {
  if (existsSync("/proc/self/cmdline")) return ancestorAmends(inspectProc);
  // `ps` is slow and joins the arguments, so that message text could pass for a flag. An amend also keeps the date.
  const { GIT_AUTHOR_DATE } = process.env;
  if (process.platform === "win32" || !GIT_AUTHOR_DATE) return false;
  const headDate = tryGit(repo, ["rev-list", "-1", "--format=@%at ", "HEAD"])?.split("\n")[1];
  return headDate !== undefined && GIT_AUTHOR_DATE.startsWith(headDate) && ancestorAmends(inspectWithPs);
}

function ancestorAmends(inspect: Inspect): boolean {
  try {
    for (let pid = process.ppid, depth = 0; pid > 0 && depth < MOST_ANCESTORS; depth++) {
      const { parent, words } = inspect(pid);
      if (basename(words[0] ?? "") === "git") {
        const { subcommand, args } = parseGitCommand(words.slice(1));
        return subcommand === "commit" && commitFlags(args).has("amend");
      }
      pid = parent;
    }
  } catch {
    // An ancestor that is gone or hidden leaves the commit judged against HEAD.
  }
  return false;
}

const inspectProc: Inspect = (pid) => ({
  parent: Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]),
  words: readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0"),
});

const inspectWithPs: Inspect = (pid) => {
  const { execFileSync } = require("node:child_process") as typeof import("node:child_process");
  const line = execFileSync("ps", ["-ww", "-o", "ppid=", "-o", "args=", "-p", String(pid)], { encoding: "utf8" });
  const [parent, ...words] = line.trim().split(/\s+/);
  return { parent: Number(parent), words };
};
