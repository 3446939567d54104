import { execFileSync } from "node:child_process";
import { repository } from "./sandbox.ts";

export const AGENT = { env: { CLAUDECODE: "1" } };
export const PARSE = "export function parse(text: string) {\n  return text.trim().split(',');\n}\n";
export const HELPER = "export function helper() {\n  return 42;\n}\n";
export const RENAMED = PARSE.replace("parse", "parseRow");

/** A repository with the git hooks installed and committed. */
export function gated(files = {}, contract = {}, initArgs: string[] = []) {
  const repo = repository(undefined, initArgs);
  repo.write({ "src/a.ts": PARSE, "secret/key.txt": "one\n", ...files });
  repo.write({ ".diff-contract.json": { forbid: ["secret/**"], ...contract } });
  installGitHooks(repo);
  repo.seed({});
  return repo;
}

export function installGitHooks(repo) {
  const installed = repo.diffgate(["install-hooks", "--agents", "none"]);
  if (installed.code !== 0) throw new Error(installed.output);
}

export function writeClaims(repo, ...claims: unknown[]) {
  repo.write({ ".diffgate/claims.json": claims });
}

export function gitIsAtLeast(major: number, minor: number): boolean {
  const [found = 0, foundMinor = 0] = execFileSync("git", ["--version"], { encoding: "utf8" })
    .match(/\d+/g)
    .map(Number);
  return found > major || (found === major && foundMinor >= minor);
}
