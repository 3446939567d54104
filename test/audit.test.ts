import { expect, test } from "vitest";
import { repository } from "./support/sandbox.ts";

const PARSE = "def parse(text):\n    words = text.split()\n    return [word.lower() for word in words]\n";

function history() {
  const repo = repository({ "lib.py": PARSE, "main.py": "from lib import parse\n\nprint(parse('a'))\n" });
  repo.seed({ "notes.md": "Notes\n" }, "Add notes.md");
  repo.seed({ "lib.py": PARSE.replace("parse", "load") }, "Rename `parse` to `load` (\u001b[31m)");
  repo.seed({ "main.py": "from lib import load\n\nprint(load('a'))\n" }, "Update main.py");
  return repo;
}

test("names each rejected commit with its reason, then sums up", () => {
  const repo = history();
  const result = repo.diffgate(["audit", "HEAD~3..HEAD"]);
  expect(result.code).toBe(1);
  expect(result.stdout).toContain(`${repo.git("rev-parse", "--short=10", "HEAD~1")} Rename`);
  expect(result.stdout).toContain("main.py:1");
  expect(result.stdout).toContain("3 commits judged, 1 rejected");
  expect(result.stdout).toContain("2 verified, 1 refuted");
  expect(result.stdout).not.toContain("\u001b");
  expect(result.stderr).toBe("");
  expect(repo.diffgate(["audit", "HEAD~1..HEAD"]).code).toBe(0);
});

test("applies today's contract and the flags to the whole history, as JSON", () => {
  const repo = history();
  repo.write({ ".diff-contract.json": { forbid: ["notes.md"], requireClaims: true } });
  const { json, code } = repo.diffgate(["audit", "HEAD", "--forbid", "main.py", "--as", "agent", "--json"]);
  expect(code).toBe(1);
  expect(json.summary).toMatchObject({ commits: 4, rejected: 4 });
  expect(json.summary.rejections).toEqual({ claim_refuted: 1, forbidden_path_changed: 3 });
  expect(json.commits.map(({ subject }) => subject.split(" ")[0])).toEqual(["Seed", "Add", "Rename", "Update"]);
});

test("history is a person's, even when an agent runs the audit", () => {
  const repo = repository({ "a.txt": "one\n" });
  repo.seed({ "a.txt": "<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> topic\n" });
  const asPerson = repo.diffgate(["audit", "HEAD~1..HEAD"], { env: { CLAUDECODE: "1" } });
  expect(asPerson).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Warnings: conflict_markers in 1 commit"),
  });
  expect(repo.diffgate(["audit", "HEAD~1..HEAD", "--as", "agent"]).code).toBe(1);
});

test.each([
  [[], "one range"],
  [["nope..HEAD"], "not a range of commits"],
])("refuses %j", (args, message) => {
  const result = repository({ "a.txt": "one\n" }).diffgate(["audit", ...args]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ["HEAD~50..HEAD", "give just: HEAD"],
  ["main^^^^^^..", "give just: HEAD"],
  ["HEAD~9..main", "give just: main"],
  ["mian~1..HEAD", "An example"],
  ["HEAD~1..mian", "An example"],
])("the range %s gets a remedy that works", (range, remedy) => {
  expect(history().diffgate(["audit", range])).toMatchObject({ code: 2, stderr: expect.stringContaining(remedy) });
});
