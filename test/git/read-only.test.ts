import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { gated, HELPER, PARSE, writeClaims } from "../support/gated.ts";

function contents(folder: string, skip: RegExp) {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => !skip.test(file))
    .sort()
    .map((file) => [file, fs.readFileSync(file, "latin1")]);
}

function busyRepository() {
  const repo = gated({ "notes.txt": "base\n" });
  repo.git("config", "core.splitIndex", "true");
  repo.git("checkout", "-qb", "topic");
  repo.seed({ "notes.txt": "theirs\n" });
  repo.git("checkout", "-q", "main");
  repo.seed({ "notes.txt": "ours\n" });
  repo.run("git", ["merge", "topic"]);
  repo.stage({ "notes.txt": "both\n" });
  repo.write({ "src/a.ts": PARSE + HELPER, "untracked.ts": HELPER, ".git/COMMIT_EDITMSG": "Add `helper()`\n" });
  writeClaims(repo, "add helper");
  return repo;
}

it("no check changes the work tree, index, refs or object store", () => {
  const repo = busyRepository();
  const diff = repo.git("diff", "HEAD");
  const before = contents(repo.root, /\.git\/diffgate\//);
  for (const args of [
    ["check"],
    ["check", "--staged"],
    ["check", "--base", "topic"],
    ["check", "--base", "topic", "--head", "main"],
    ["check", "--diff", "-"],
    ["claim", "--list"],
    ["diff"],
    ["audit", "HEAD^..HEAD"],
  ]) {
    expect(repo.diffgate(args, { input: `${diff}\n` }).code, args.join(" ")).toBe(0);
  }
  expect(repo.diffContract([]).code).toBe(0);
  expect(contents(repo.root, /\.git\/diffgate\//)).toEqual(before);
  expect(fs.readdirSync(repo.env.TMPDIR)).toEqual([]);
});

it("a git hook writes nothing outside its state folder", () => {
  const repo = busyRepository();
  const before = contents(repo.top, /\.git\/diffgate\//);
  const env = { TMPDIR: path.join(repo.top, "no-such-folder") };
  expect(repo.diffgate(["hook", "pre-commit"], { env }).stderr).toContain("Kept for a later commit");
  expect(repo.diffgate(["hook", "commit-msg", ".git/COMMIT_EDITMSG"], { env }).code).toBe(0);
  expect(contents(repo.top, /\.git\/diffgate\//)).toEqual(before);
  expect(fs.existsSync(env.TMPDIR)).toBe(false);
});
