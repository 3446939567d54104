import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isDiffgateError } from "../../src/errors.ts";
import { patchChange } from "../../src/sources/patch.ts";
import { HELPER, PARSE, RENAMED } from "../support/gated.ts";
import { repository } from "../support/sandbox.ts";

const LONG = Array.from({ length: 30 }, (_, at) => `line ${at}\n`).join("");
const BEFORE = {
  "a/x.ts": PARSE,
  "gone.ts": "gone\n",
  "old name.txt": LONG,
  "é.txt": "\uFEFFone\r\ntwo",
  "run.sh": "true\n",
  "pic.png": Buffer.from([0, 1]),
};
const AFTER = {
  "a/x.ts": PARSE + HELPER,
  "gone.ts": null,
  "old name.txt": null,
  "new name.txt": `${LONG}end\n`,
  "é.txt": "\uFEFFuno\r\ntwo\r\n",
  "b/new.ts": "fresh\n",
  "empty.txt": "",
  "pic.png": Buffer.from([0, 2]),
};

function edited() {
  const repo = repository(BEFORE);
  fs.chmodSync(repo.path("run.sh"), 0o755);
  repo.stage(AFTER);
  const diff = (...args: string[]) => repo.run("git", [...args, "--cached"]).stdout;
  return {
    repo,
    diff,
    rebuild: (text: string) => sides(patchChange({ root: repo.root, gitDir: repo.path(".git") }, text, repo.root)),
  };
}

function sides(change) {
  return change.files.map(({ status, oldPath, path }) => [
    status,
    path,
    change.before.read(oldPath)?.text,
    change.after.read(path)?.text,
  ]);
}

const EXPECTED = [
  ["modified", "a/x.ts", PARSE, PARSE + HELPER],
  ["added", "b/new.ts", undefined, "fresh\n"],
  ["added", "empty.txt", undefined, ""],
  ["deleted", "gone.ts", "gone\n", undefined],
  ["renamed", "new name.txt", LONG, `${LONG}end\n`],
  ["modified", "pic.png", undefined, undefined],
  ["modified", "run.sh", "true\n", "true\n"],
  ["modified", "é.txt", "one\ntwo", "uno\ntwo\n"],
];

describe("both sides of a unified diff are rebuilt", () => {
  it("in every style that git prints, applied or not, with blob ids or without", () => {
    const { repo, diff, rebuild } = edited();
    const styles = [
      ["diff"],
      ["diff", "--no-prefix"],
      ["-c", "diff.mnemonicPrefix=true", "diff"],
      ["diff", "--color"],
      ["diff", "--color", "--stat", "-p"],
      ["diff", "--binary"],
      ["diff", "-U1"],
      ["diff", "-U0"],
    ];
    const texts = styles.map((style) => diff(...style));
    texts.push(texts[0].replace(/^index .*\n/gm, ""), `\uFEFF${texts[0].replace(/\r?\n/g, "\r\n")}`);
    for (const text of texts) expect(rebuild(text), text).toEqual(EXPECTED);
    repo.git("reset", "--hard");
    for (const text of texts) expect(rebuild(text), text).toEqual(EXPECTED);
  });

  it("from a series of patches", () => {
    const { repo, rebuild } = edited();
    repo.git("reset", "--hard");
    repo.seed({ "a/x.ts": RENAMED });
    repo.seed({ "a/x.ts": RENAMED + HELPER });
    expect(rebuild(repo.run("git", ["format-patch", "-2", "--stdout"]).stdout)).toEqual([
      ["modified", "a/x.ts", PARSE, RENAMED + HELPER],
    ]);
  });

  it("from plain diff -u and diff -ruN", () => {
    const { repo, rebuild } = edited();
    repo.write({
      "x.orig": PARSE,
      "../old/a/x.ts": PARSE,
      "../new/a/x.ts": PARSE + HELPER,
      "../new/b/new.ts": "fresh\n",
    });
    expect(rebuild(repo.run("diff", ["-u", "x.orig", "a/x.ts"]).stdout)).toEqual(EXPECTED.slice(0, 1));
    expect(rebuild(repo.run("diff", ["-ruN", "old", "new"], { cwd: ".." }).stdout)).toEqual(EXPECTED.slice(0, 2));
  });
});

it("is judged through the command, with the rest of the repository searched", () => {
  const repo = repository({ "a.ts": PARSE, "user.ts": 'import { parse } from "./a";\nparse("");\n' });
  repo.write({ "a.ts": RENAMED + HELPER });
  const judge = (claim: string) => repo.run("sh", ["-c", 'git diff | diffgate check --diff - --claim "$0"', claim]);
  expect(judge("add helper").code).toBe(0);
  expect(judge("rename parse to parseRow")).toMatchObject({ code: 1, stdout: expect.stringContaining("user.ts:1") });
  expect(repo.diffgate(["check", "--diff", "-", "--claim", "add helper"]).code).toBe(1);
});

it.each([
  ["--- a/a/x.ts\n+++ b/a/x.ts\n@@ -1 +1 @@\n-no such line\n+nor this\n", "neither as a pending change"],
  ["--- a/../x\n+++ b/../x\n@@ -1 +1 @@\n-a\n+b\n", "not a path inside the repository"],
  ["--- a/a/x.ts\n+++ b/a/x.ts\n@@ -1,5 +1,5 @@\n-a\n+b\n", "line count"],
  ["@@ -1 +1 @@\n-a\n+b\n", "name its file"],
  ["diff --cc a.ts\n", "combined diff"],
])("refuses %j", (text, cause) => {
  expect(() => edited().rebuild(text)).toThrow(cause);
});

it("a damaged diff gives a change or a clear error", () => {
  const { diff, rebuild } = edited();
  const lines = diff("diff").split("\n");
  const noise = fc.oneof(
    fc.constantFrom(...lines, "@@ -99999999999,1 +1,0 @@", "--- ", "+++ ", "diff --git "),
    fc.string({ unit: "binary" }),
  );
  const edits = fc.array(fc.tuple(fc.nat(lines.length), fc.nat(2), fc.array(noise, { maxLength: 2 })), {
    maxLength: 4,
  });
  const isHandled = (changes) => {
    const damaged = [...lines];
    for (const [at, count, inserted] of changes) damaged.splice(at, count, ...inserted);
    try {
      return Array.isArray(rebuild(damaged.join("\n")));
    } catch (error) {
      return isDiffgateError(error) && error.code === "bad_diff";
    }
  };
  fc.assert(fc.property(edits, isHandled), { seed: 7, numRuns: 400 });
});

it("refuses a diff whose paths start at the current folder, which would slip past the globs", () => {
  const repo = repository({ "secret/key.txt": "one\n" });
  repo.write({ "secret/key.txt": "two\n" });
  const check = (flag: string) => {
    const input = repo.run("git", ["diff", flag], { cwd: "secret" }).stdout;
    return repo.diffgate(["check", "--diff", "-", "--forbid", "secret/**"], { cwd: "secret", input });
  };
  expect(check("--relative")).toMatchObject({ code: 2, stderr: expect.stringContaining("git diff --no-relative") });
  expect(check("--no-relative").code).toBe(1);
});

describe("a forbidden path does not slip through", () => {
  function judge(command: string, files = {}) {
    const repo = repository({ "secret/key.txt": "one\n", "secret/a and b.bin": "\0a", "notes.txt": "one\n" });
    repo.run("sh", ["-c", "mkdir ../old ../new && cp -R * ../old && cp -R * ../new"]);
    repo.write({ "../new/notes.txt": "two\n", ...files });
    return repo.run("sh", ["-c", `(${command}) | diffgate check --diff - --forbid "secret/**"`]);
  }

  it.each([
    "diff -u secret/key.txt key.new",
    "git diff --no-index secret/key.txt key.new",
    "diff -u secret/key.txt - <key.new",
  ])("as the older name in %s", (command) => {
    expect(judge(command, { "key.new": "two\n" })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("secret/key.txt is forbidden"),
    });
  });

  it("as a file that plain diff only mentions", () => {
    expect(judge("cd .. && diff -ru old new").code).toBe(0);
    expect(judge("cd .. && diff -ru old new", { "../new/secret/a and b.bin": "\0b" }).stdout).toContain(
      "secret/a and b.bin is forbidden",
    );
    expect(judge("cd .. && diff -ru old new", { "../new/secret/more.txt": "" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("diff -ruN"),
    });
  });

  it("as a submodule under diff.submodule", () => {
    const command = `git update-index --add --cacheinfo 160000,${"1".repeat(40)},secret/lib && git add notes.txt &&
      git -c diff.submodule=log diff --cached`;
    expect(judge(command, { "notes.txt": "two\n" }).stdout).toContain("secret/lib is forbidden");
  });

  it.each(["--src-prefix=old/x/ --dst-prefix=new/x/", "--src-prefix=x/ --dst-prefix=x/", "--relative=secret"])(
    "under the names of git diff %s",
    (flags) => {
      expect(judge(`git diff ${flags}`, { "secret/key.txt": "two\n" })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("it calls secret/key.txt"),
      });
    },
  );
});
