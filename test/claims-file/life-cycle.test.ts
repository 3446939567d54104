import { describe, expect, it } from "vitest";
import { AGENT, gated, HELPER, installGitHooks, PARSE, RENAMED, writeClaims } from "../support/gated.ts";

const USER = 'import { parse } from "./a";\nexport const row = parse("x");\n';

describe("a recorded claim", () => {
  it("that is false rejects the commit until the work is done", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n" });
    writeClaims(repo, "add helper");
    const rejected = repo.commit();
    expect(rejected.code).toBe(1);
    expect(rejected.stderr).toContain("git commit --no-verify");
    expect(repo.commit([], AGENT).stderr).not.toContain("no-verify");
    repo.stage({ "src/a.ts": PARSE + HELPER });
    const accepted = repo.commit();
    expect(accepted.code).toBe(0);
    expect(accepted.output.trim().split("\n")).toHaveLength(1);
    expect(repo.git("ls-files")).not.toContain("claims.json");
  });

  it.each([
    ["git checkout -q main", true],
    ["git stash -q && git stash pop -q --index && git switch -q main", false],
    ["git branch -m trunk && git branch -m next", true],
    ["git branch -m trunk", false],
  ])("outlives %s (seen by diffgate before: %s)", (command, seen) => {
    const repo = gated();
    // The reflog counts whole seconds.
    repo.run("sleep", ["1.1"]);
    repo.stage({ "notes.txt": "x\n" });
    writeClaims(repo, "add helper");
    if (seen) expect(repo.commit().code).toBe(1);
    expect(repo.run("sh", ["-c", command]).code).toBe(0);
    expect(repo.commit().code).toBe(1);
  });

  it("survives a later hook that rejects the commit", () => {
    const repo = gated();
    repo.stage({ "src/a.ts": PARSE + HELPER });
    writeClaims(repo, "add helper");
    expect(repo.run("git", ["commit", "-m", ""]).code).toBe(1);
    expect(repo.commit().stderr).toContain("1 claim verified");
  });

  it("that is true only in the work tree waits for its commit, which retires it", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n" });
    repo.write({ "src/a.ts": PARSE + HELPER });
    writeClaims(repo, "add helper");
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining("not staged: src/a.ts") });
    expect(repo.commit(["-a"]).stderr).toContain("1 claim verified");
    repo.stage({ "notes.txt": "y\n" });
    expect(repo.commit().stderr).not.toContain("claim");
  });

  it("with nothing staged is rejected as changed but not staged", () => {
    const repo = gated();
    repo.write({ "src/a.ts": PARSE + HELPER });
    writeClaims(repo, "add helper");
    expect(repo.commit(["--allow-empty"])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/not staged: src\/a.ts.*Stage the rest of the work, or withdraw/s),
    });
  });

  it.each([
    ["src/a.ts", "src/user.ts"],
    ["src/user.ts", "src/a.ts"],
  ])("is rejected when only %s of it is staged, naming %s", (staged, rest) => {
    const repo = gated({ "src/user.ts": USER });
    repo.write({ "src/a.ts": RENAMED, "src/user.ts": USER.replaceAll("parse", "parseRow") });
    expect(repo.diffgate(["claim", "rename parse to parseRow"]).code).toBe(0);
    repo.git("add", staged);
    for (const result of [repo.commit(), repo.commit()]) {
      expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(`not staged: ${rest}.`) });
    }
  });

  it.each([
    ["renamed again", (repo) => repo.write({ "src/a.ts": PARSE.replace("parse", "readRow") })],
    ["undone", (repo) => repo.write({ "src/a.ts": PARSE })],
    ["stashed", (repo) => repo.git("stash")],
  ])("that was verified and then %s is set aside", (_, overtake) => {
    const repo = gated();
    repo.write({ "src/a.ts": RENAMED });
    expect(repo.diffgate(["claim", "rename parse to parseRow"]).code).toBe(0);
    overtake(repo);
    repo.stage({ "notes.txt": "x\n" });
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining("Set aside") });
  });
});

describe("a claim is retired", () => {
  function afterSkippedHook(seen: boolean) {
    const repo = gated();
    writeClaims(repo, "add neverWritten");
    repo.stage({ "notes.txt": "x\n" });
    if (seen) expect(repo.commit().code).toBe(1);
    expect(repo.commit(["--no-verify"]).code).toBe(0);
    repo.stage({ "src/a.ts": PARSE + HELPER });
    return repo;
  }

  it.each([true, false])("by a commit made with --no-verify (seen by diffgate before: %s)", (seen) => {
    const repo = afterSkippedHook(seen);
    repo.git("pack-refs", "--all");
    expect(repo.diffgate(["claim", "--list"]).stdout).toContain("1. retired: add neverWritten");
    expect(repo.commit().code).toBe(0);
  });

  it("even when a new claim is written beside it", () => {
    const repo = afterSkippedHook(true);
    writeClaims(repo, "add neverWritten", "add helper");
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining("1 claim verified") });
  });

  it("unless it is stated again", () => {
    const repo = afterSkippedHook(true);
    writeClaims(repo, "add neverWritten");
    expect(repo.commit().code).toBe(1);
  });

  it("and stays so when that commit is undone", () => {
    const repo = afterSkippedHook(true);
    repo.git("reset", "--soft", "HEAD^");
    expect(repo.commit().code).toBe(0);
  });

  it("and stays so after a checkout that goes nowhere", () => {
    const repo = afterSkippedHook(false);
    repo.git("checkout", "-q", "main");
    expect(repo.commit().code).toBe(0);
  });

  it.each(['["add neverWritten"]', "["])("if it came with a clone, in a committed file: %s", (text) => {
    const origin = gated();
    origin.write({ ".diffgate/claims.json": text });
    origin.git("add", "-f", ".diffgate/claims.json");
    origin.seed({});
    origin.git("clone", "-q", ".", "../clone");
    const repo = origin.at("../clone");
    installGitHooks(repo);
    repo.run("touch", [".diffgate/claims.json"]);
    repo.stage({ "src/a.ts": PARSE + HELPER });
    expect(repo.diffgate(["check", "--staged"]).code).toBe(0);
    writeClaims(repo, "add other");
    expect(repo.commit().code).toBe(1);
  });

  it("on another branch", () => {
    const repo = gated();
    expect(repo.diffgate(["claim", "add neverWritten"]).code).toBe(1);
    repo.git("checkout", "-qb", "other");
    repo.stage({ "notes.txt": "x\n" });
    expect(repo.commit().code).toBe(0);
  });
});

describe("a claims file that cannot be read", () => {
  it("rejects its own commit, naming the line and the fix, and no later one", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n", ".diffgate/claims.json": '[\n  "add helper"\n  "add other"\n]' });
    const result = repo.commit();
    expect(result.code).toBe(1);
    expect(result.stderr).toMatch(/claims.json:3: .*comma is missing.*diffgate claim --clear/);
    expect(repo.diffgate(["claim", "add more"]).code).toBe(2);
    expect(repo.read(".diffgate/claims.json")).toContain("add other");
    repo.commit(["--no-verify"]);
    repo.stage({ "notes.txt": "y\n" });
    expect(repo.commit().code).toBe(0);
    expect(repo.diffgate(["claim", "--clear"]).code).toBe(0);
    expect(JSON.parse(repo.read(".diffgate/claims.json"))).toEqual([]);
  });
});

describe("half of a move is rejected, naming the rest", () => {
  it.each([
    ["rename src/a.ts to src/b.ts", "src/a.ts", "src/b.ts"],
    ["rename a.ts to b.ts", "src/b.ts", "src/a.ts"],
    ["move parse from a.ts to b.ts", "src/a.ts", "src/b.ts"],
  ])("%s, with only %s staged", (claim, staged, rest) => {
    const repo = gated();
    repo.write({ "src/a.ts": null, "src/b.ts": PARSE });
    writeClaims(repo, claim);
    repo.git("add", staged);
    expect(repo.commit()).toMatchObject({ code: 1, output: expect.stringContaining(`not staged: ${rest}.`) });
    repo.stage();
    expect(repo.commit().code).toBe(0);
  });
});
