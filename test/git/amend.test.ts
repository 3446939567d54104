import { describe, expect, it } from "vitest";
import { commitFlags, parseGitCommand } from "../../src/git/command-line.ts";
import { gated, HELPER, PARSE, writeClaims } from "../support/gated.ts";

const lines = (count: number) => Array.from({ length: count }, (_, at) => `line ${at}\n`).join("");

describe.skipIf(process.platform === "win32")("an amend", () => {
  it.each([[["commit", "--amend", "--no-edit"]], [["commit", "--amen", "-m", "Again"]], [["fix"]]])(
    "cannot bring a large change in by slices: git %j",
    (args) => {
      const repo = gated({}, { expect: "tiny" });
      repo.git("config", "alias.fix", "commit --amend --no-edit");
      repo.seed({ "notes.txt": lines(40) });
      repo.stage({ "notes.txt": lines(80) });
      const result = repo.run("git", args);
      expect(result.stderr).toContain("radius_exceeded");
      expect(result.stderr).toContain("the parent of the amended commit");
    },
  );

  it("is not suspected from message text or a reused date", () => {
    const repo = gated({}, { expect: "tiny" });
    repo.seed({ "notes.txt": lines(40) });
    repo.stage({ "notes.txt": lines(80) });
    expect(repo.run("git", ["commit", "-m", "--amend"]).code).toBe(0);
    repo.stage({ "notes.txt": lines(120) });
    expect(repo.run("git", ["commit", "-C", "HEAD"]).code).toBe(0);
  });

  it("may claim the whole commit, and take a forbidden edit back out", () => {
    const repo = gated();
    repo.seed({ "src/a.ts": PARSE + HELPER, "secret/key.txt": "two\n" });
    repo.stage({ "secret/key.txt": "one\n" });
    writeClaims(repo, "add helper");
    const result = repo.commit(["--amend"]);
    expect(result.stderr).toContain("1 claim verified");
    expect(result.code).toBe(0);
  });

  it("of the message alone is not held to the contract again, even for the root commit", () => {
    const repo = gated();
    expect(repo.commit(["--amend"]).code).toBe(0);
    repo.stage({ "secret/key.txt": "two\n" });
    expect(repo.commit(["--amend"]).code).toBe(1);
  });

  it("may claim only what it does to the amended commit", () => {
    const repo = gated();
    repo.seed({ "src/b.ts": HELPER });
    repo.stage({ "src/b.ts": HELPER.replace("helper", "answer") });
    writeClaims(repo, "rename helper to answer");
    expect(repo.commit(["--amend"])).toMatchObject({ code: 0, stderr: expect.stringContaining("1 claim verified") });
  });

  it("of the message alone passes beside a true claim, and not beside a false one", () => {
    const repo = gated();
    repo.seed({ "src/b.ts": HELPER, "secret/key.txt": "two\n" });
    writeClaims(repo, "add neverWritten");
    expect(repo.commit(["--amend"]).code).toBe(1);
    writeClaims(repo, "add helper");
    expect(repo.commit(["--amend"]).code).toBe(0);
  });

  it("cannot drop a glob that the amended commit added and edit that path", () => {
    const repo = gated({ "db/a.sql": "one\n" });
    repo.seed({ ".diff-contract.json": { forbid: ["secret/**", "db/**"] } });
    repo.stage({ ".diff-contract.json": { forbid: ["secret/**"] }, "db/a.sql": "two\n" });
    expect(repo.commit(["--amend"])).toMatchObject({ code: 1, stderr: expect.stringContaining("db/a.sql is forb") });
    repo.stage({ "db/a.sql": "one\n", "notes.txt": "x\n" });
    expect(repo.commit(["--amend"]).code).toBe(0);
  });

  it("of the commit that added a glob may keep that commit's files, but not change them", () => {
    const repo = gated();
    repo.seed({ ".diff-contract.json": { forbid: ["secret/**", "db/**"] }, "db/a.sql": "one\n" });
    repo.stage({ "notes.txt": "x\n" });
    expect(repo.commit(["--amend"]).code).toBe(0);
    repo.stage({ "db/a.sql": "two\n" });
    expect(repo.commit(["--amend"]).code).toBe(1);
  });

  it("of the commit that dropped a glob cannot edit that path", () => {
    const repo = gated();
    repo.seed({ ".diff-contract.json": {} });
    repo.stage({ "secret/key.txt": "two\n" });
    expect(repo.commit(["--amend"]).code).toBe(1);
  });

  it("of files answers for the whole commit", () => {
    const repo = gated();
    repo.seed({ "secret/key.txt": "two\n" });
    repo.stage({ "src/a.ts": PARSE + HELPER });
    expect(repo.commit(["--amend"]).stderr).toContain("secret/key.txt");
  });
});

it.each([
  ["commit -anm x", ["no-verify"]],
  ["commit -am -n", []],
  ["commit -mn", []],
  ["-c a=b -C dir commit --no-veri", ["no-verify"]],
  ["commit --no-verify --verify", ["verify"]],
  ["commit --mess --amend", []],
  ["commit --message=x --am", ["amend"]],
  ["commit -- --amend", []],
])("reads the flags of git %s", (line, flags) => {
  const { subcommand, args } = parseGitCommand(line.split(" "));
  expect(subcommand).toBe("commit");
  expect([...commitFlags(args)]).toEqual(flags);
});
