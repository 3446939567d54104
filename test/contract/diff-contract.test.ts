import { expect, test } from "vitest";
import { repository, sandbox } from "../support/sandbox.ts";

function edited(files = {}) {
  const repo = repository({ "package.json": {}, "src/auth/login.ts": "a\n", "README.md": "a\n", ...files });
  repo.write({ "src/auth/login.ts": "b\nc\n", "notes.txt": "new\n" });
  return repo;
}

test("reports in text, from any folder, and exits 0 whatever it finds", () => {
  const result = edited().diffContract(["--task", "Fix a typo", "--forbid", "src/auth/"], { cwd: "src" });
  expect(result.code).toBe(0);
  expect(result.output).toMatchInlineSnapshot(`
    "Task: Fix a typo
    Contract: failed with 2 violations (surprise: larger than expected)
    Expected radius: small
    Actual radius: large
    Size: 1 file, +2 -1, 1 directory

    Violations:
      [high] forbidden_path_changed: src/auth/login.ts is forbidden by "src/auth/".
      [medium] radius_exceeded: The change is large where small was expected: the risk auth_security_changed (src/auth/login.ts); the risk source_without_tests.

    Risk flags:
      [high] auth_security_changed: src/auth/login.ts concerns authentication or security.
      [medium] source_without_tests: Source changed (src/auth/login.ts) and no test was added or updated.
      [low] untracked_files: 1 untracked file is not counted in the size: notes.txt.

    Review focus:
      src/auth/login.ts

    Next checks:
      git diff HEAD -- src/auth/login.ts
      git status --short --untracked-files=all
      npm test
    "
  `);
});

test("prints the contract object alone, and writes Markdown beside it", () => {
  const repo = edited();
  const { json } = repo.diffContract(["--json", "--expect", "large", "--write", "../out/report.md"]);
  expect(json).toMatchObject({
    task: null,
    expected: "large",
    actual: "large",
    surprise: false,
    contractPassed: true,
    violations: [],
    summary: { files: 1, additions: 2, deletions: 1, directories: 1 },
    reviewFocus: ["src/auth/login.ts"],
  });
  expect(repo.read("../out/report.md")).toContain(
    "## Risk flags\n\n- **high** `auth_security_changed`: src/auth/login.ts",
  );
});

test("its own report is no part of the next run's change", () => {
  const repo = repository({ "src/a.txt": "" });
  const run = () => repo.diffContract(["--allow", "src", "--write", "report.md", "--fail-on-violation"]).code;
  expect([run(), repo.exists("report.md"), run()]).toEqual([0, true, 0]);
});

test("flags add to the file's lists and replace its values", () => {
  const repo = edited({ ".diffgaterc.yml": "expect: large\ntask: Old\nallow: [docs]\nforbid: ['*.{txt,log}']\n" });
  const { json } = repo.diffContract(["--json", "--task=New", "--allow", "src", "--forbid", "x", "--require-tests"]);
  expect(json).toMatchObject({ task: "New", expected: "large" });
  expect(json.violations.map(({ code, path }) => [code, path])).toEqual([
    ["forbidden_path_changed", "notes.txt"],
    ["tests_required", null],
  ]);
});

test("a named contract is found from the current folder, and is no part of the change", () => {
  const repo = repository({ "src/a.txt": "" });
  repo.write({ "rules.json": { task: "Named", allow: ["src"] } });
  const { json } = repo.diffContract(["--json", "--config", "../rules.json"], { cwd: "src" });
  expect(json).toMatchObject({ task: "Named", expected: "small", actual: "tiny", violations: [], riskFlags: [] });
});

test("never runs a repository's code", () => {
  const code = 'require("node:fs").writeFileSync("ran", "");';
  const files = { ".config/config.js": code, "diffgate.config.js": code, ".diffgaterc.cjs": code };
  const repo = repository({ ...files, ".config/diffgaterc.yaml": "task: Data" });
  expect(repo.diffContract(["--json"]).json.task).toBe("Data");
  expect(repo.exists("ran")).toBe(false);
});

test("colours only where colour is wanted", () => {
  const repo = edited();
  expect(repo.diffContract([], { env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[31m");
  expect(repo.diffContract([], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\u001b");
});

test.each([
  [["--fail-on-violation"], 2, "radius_exceeded"],
  [["--fail-on-surprise", "--expect", "large", "--allow", "src"], 2, "path_not_allowed"],
  [["--fail-on-violation", "--expect", "LARGE"], 0, "Contract: passed"],
  [["--expect", "smal"], 3, 'Did you mean "small"?'],
  [["--forbidd", "a"], 3, 'Did you mean "--forbid"?'],
  [["--forbid", "../a"], 3, '--forbid: the glob "../a" leaves the repository'],
  [["--forbid", "!a"], 3, "belongs in the contract file"],
  [["--contract", "none.json"], 3, "there is no such file"],
  [["--contract", "README.md"], 3, "README.md must hold an object"],
  [["--write", "src"], 3, "it is a folder"],
])("%j exits %i", (args, code, text) => {
  const result = edited().diffContract(args);
  expect(result.output).toContain(text);
  expect(result.code).toBe(code);
});

test("outside a repository only --help and --version work", () => {
  const box = sandbox();
  expect(box.diffContract(["--json"])).toMatchObject({ code: 3, json: { error: { code: "not_a_repository" } } });
  expect(box.diffContract(["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^diff-contract \d/),
  });
  expect(box.diffContract(["--help"])).toMatchObject({ code: 0, stdout: expect.stringContaining("Examples:") });
});

test("exits 1 when git fails", () => {
  const repo = edited();
  repo.write({ ".git/index": "not an index" });
  expect(repo.diffContract([])).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("index") });
});
