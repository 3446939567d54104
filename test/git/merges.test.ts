import { describe, expect, it } from "vitest";
import { AGENT, gated, gitIsAtLeast, HELPER, PARSE, writeClaims } from "../support/gated.ts";

/** `topic` edits a forbidden file and adds another; `main` moves on with `ours`. */
function diverged(ours = { "main.txt": "main\n" }, theirs = {}, { contract = {}, initArgs = [] } = {}) {
  const repo = gated({ "notes.txt": "base\n" }, contract, initArgs);
  repo.git("checkout", "-qb", "topic");
  repo.seed({ "secret/key.txt": "topic\n", "secret/new.txt": "new\n", ...theirs });
  repo.git("checkout", "-q", "main");
  repo.seed(ours);
  return repo;
}

const conflicted = (options?) => {
  const repo = diverged({ "notes.txt": "ours\n" }, { "notes.txt": "theirs\n" }, options);
  expect(repo.run("git", ["merge", "topic"]).code).toBe(1);
  return repo;
};

describe("a merge", () => {
  it("under way is not blamed on the work tree, though other edits are", () => {
    const repo = conflicted();
    repo.write({ "notes.txt": "resolved\n" });
    expect(repo.diffgate(["check"]).code).toBe(0);
    repo.write({ "secret/new.txt": "edited\n" });
    expect(repo.diffgate(["check", "--json"]).json.contract.violations).toMatchObject([{ path: "secret/new.txt" }]);
  });

  it("is not held to size, risk or tests for resolving its conflicts, but is for other edits", () => {
    const side = (name: string) => ({ "yarn.lock": `${name}\n`, "src/a.ts": PARSE.replace("trim", name) });
    const repo = diverged(side("trimStart"), side("trimEnd"), { contract: { expect: "small", requireTests: true } });
    expect(repo.run("git", ["merge", "topic"]).code).toBe(1);
    repo.stage({ ...side("normalize"), "src/b.ts": HELPER });
    expect(repo.commit().stderr).toContain("none was added or updated for src/b.ts.");
    repo.stage({ "src/b.ts": null });
    expect(repo.commit().code).toBe(0);
  });

  it("may describe the merged branch in its message", () => {
    const repo = diverged(undefined, { "src/a.ts": PARSE.replace("trim", "trimEnd") });
    expect(repo.run("git", ["merge", "topic", "-m", "Bring in topic\n\nFixed `parse` in src/a.ts."], AGENT).code).toBe(
      0,
    );
  });

  it("keeps a claim about unstaged work for a later commit", () => {
    const repo = diverged();
    repo.write({ "src/b.ts": HELPER });
    writeClaims(repo, "add helper");
    repo.git("merge", "--no-commit", "topic");
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.stringContaining("Kept for a later commit") });
  });

  it("that is clean is not gated", () => {
    const repo = diverged();
    writeClaims(repo, "add neverWritten");
    expect(repo.run("git", ["merge", "--no-edit", "topic"]).code).toBe(0);
  });

  it("answers only for its resolution, also when amended", () => {
    const repo = conflicted({ contract: { expect: "tiny" } });
    repo.stage({ "notes.txt": "both\n" });
    const result = repo.commit();
    expect(result.stderr).toContain("1 file changed against the automatic merge");
    expect(result.code).toBe(0);
    repo.stage({ "notes.txt": "both, mended\n" });
    expect(repo.commit(["--amend"]).code).toBe(0);
  });

  it("is caught dropping an incoming forbidden file", () => {
    const repo = conflicted();
    repo.stage({ "notes.txt": "both\n", "secret/new.txt": null });
    expect(repo.commit().stderr).toContain("secret/new.txt");
  });

  it("is caught keeping its markers", () => {
    const repo = conflicted();
    repo.stage();
    const result = repo.commit([], AGENT);
    expect(result.stderr).toContain("conflict_markers");
    expect(result.code).toBe(1);
  });

  it("may resolve a conflict in a forbidden file, with a warning", () => {
    const repo = diverged({ "secret/key.txt": "main\n" });
    repo.run("git", ["merge", "topic"]);
    repo.stage({ "secret/key.txt": "both\n" });
    const result = repo.commit();
    expect(result.stderr).toContain("left it in conflict");
    expect(result.code).toBe(0);
  });

  it("has its claims judged against a parent's version of a conflicted file", () => {
    const repo = diverged({ "src/a.ts": PARSE.replace("','", "';'") }, { "src/a.ts": PARSE.replace("','", "'|'") });
    repo.run("git", ["merge", "topic"]);
    repo.stage({ "src/a.ts": PARSE + HELPER });
    writeClaims(repo, "add helper", "modify parse");
    expect(repo.commit().stderr).toContain("2 claims verified");
  });

  it("of several branches is judged where it differs from every parent", () => {
    const repo = diverged();
    repo.git("checkout", "-qb", "third", "main^");
    repo.seed({ "third.txt": "third\n" });
    repo.git("checkout", "-q", "main");
    repo.git("merge", "--no-commit", "topic", "third");
    repo.stage({ "secret/extra.txt": "extra\n" });
    const { stderr } = repo.commit();
    expect(stderr).toContain("secret/extra.txt");
    expect(stderr).not.toContain("secret/key.txt");
    expect(stderr).toContain("differ from every parent");
  });

  it("that is squashed is an ordinary commit, and a size failure names the squash", () => {
    const repo = diverged(undefined, { "a/1": "1\n", "b/2": "2\n" }, { contract: { forbid: [], expect: "tiny" } });
    repo.git("merge", "--squash", "topic");
    expect(repo.commit().stderr).toMatch(/radius_exceeded[\s\S]*squash/);
  });
});

it("is not misled by what a conflicted stash pop leaves behind", () => {
  const repo = gated();
  repo.write({ "secret/key.txt": "stashed\n" });
  repo.git("stash");
  repo.seed({ "secret/key.txt": "committed\n" });
  repo.run("git", ["stash", "pop"]);
  repo.stage({ "secret/key.txt": "stashed\n" });
  expect(repo.commit().code).toBe(1);
});

const refFormats = [[], ...(gitIsAtLeast(2, 45) ? [["--ref-format=reftable"]] : [])];

describe.each(refFormats.map((initArgs) => ({ initArgs })))("a replayed commit $initArgs", ({ initArgs }) => {
  it("is not held to today's claims, which is what the range check is for", () => {
    const repo = gated({ "notes.txt": "base\n" }, {}, initArgs);
    repo.git("checkout", "-qb", "topic");
    repo.seed({ "notes.txt": "theirs\n" }, "Add `neverWritten()`");
    repo.seed({ "secret/key.txt": "two\n" });
    repo.git("checkout", "-q", "main");
    const start = repo.seed({ "notes.txt": "ours\n" });
    repo.run("git", ["cherry-pick", "topic^"]);
    repo.stage({ "notes.txt": "both\n" });
    writeClaims(repo, "add neverWritten");
    expect(repo.run("git", ["cherry-pick", "--continue"], AGENT).code).toBe(0);
    repo.git("cherry-pick", "topic");
    expect(repo.diffgate(["check", "--base", start, "--head", "HEAD"]).code).toBe(1);
  });

  it("can be reworded in a rebase", () => {
    const repo = gated({}, {}, initArgs);
    repo.seed({ "secret/key.txt": "two\n" });
    writeClaims(repo, "add neverWritten");
    const env = { GIT_SEQUENCE_EDITOR: "sed -i.bak s/^pick/reword/" };
    expect(repo.run("git", ["rebase", "-i", "HEAD^"], { env }).code).toBe(0);
  });

  it("made past the hook does not haunt the next", () => {
    const repo = gated({}, {}, initArgs);
    writeClaims(repo, "add neverWritten");
    repo.stage({ "src/a.ts": PARSE + HELPER });
    expect(repo.commit().code).toBe(1);
    expect(repo.commit(["--no-verify"]).code).toBe(0);
    repo.stage({ "notes.txt": "next\n" });
    expect(repo.commit().code).toBe(0);
  });
});

it("requires no claim of a replayed commit, where none would be read", () => {
  const repo = gated({}, { requireClaims: true });
  repo.git("checkout", "-qb", "topic");
  repo.seed({ "src/a.ts": PARSE.replace("trim", "trimEnd") });
  repo.git("checkout", "-q", "main");
  repo.seed({ "src/a.ts": PARSE.replace("trim", "trimStart") });
  expect(repo.run("git", ["cherry-pick", "topic"]).code).toBe(1);
  repo.stage({ "src/a.ts": PARSE });
  expect(repo.run("git", ["cherry-pick", "--continue"], AGENT).code).toBe(0);
});
