import { describe, expect, test } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import { holdingForbid } from "../../src/contract/find.ts";
import { contractReport, contractViolations } from "../../src/contract/judge.ts";
import { parseContract } from "../../src/contract/schema.ts";
import { sandbox } from "../support/sandbox.ts";

const lines = (count: number) => "line\n".repeat(count);
const add = (path: string, after = "a\n") => ({ path, before: null, after });
const edit = (path: string, before = "a\n", after = "b\n") => ({ path, before, after });
const remove = (path: string, before = "a\n") => ({ path, before, after: null });
const move = (oldPath: string, path: string) => ({ oldPath, path, before: "a\n", after: "a\n" });

function judge(versions, keys = {}, { untracked = [], ...options } = {}) {
  const change = changeFromVersions(versions, { base: "HEAD" });
  for (const file of change.files) file.untracked = untracked.includes(file.path);
  const contract = parseContract(keys, "contract");
  return contractReport(change, contract, contractViolations(change, contract, options), options);
}
const codes = (flags) => flags.map(({ code, path }) => (path ? `${code} ${path}` : code));

describe("path rules", () => {
  test.each([
    ["a deletion", [remove("auth/a")], { forbid: ["auth/"] }, ["forbidden_path_changed auth/a"]],
    ["a move out", [move("auth/a", "lib/a")], { forbid: ["auth"] }, ["forbidden_path_changed auth/a"]],
    ["a move in", [move("lib/a", "auth/a")], { forbid: ["auth"] }, ["forbidden_path_changed auth/a"]],
    [
      "forbid over allow and ignore",
      [edit("a")],
      { forbid: ["a"], allow: ["a"], ignore: ["a"] },
      ["forbidden_path_changed a"],
    ],
    ["forbid alone is reported", [edit("a")], { forbid: ["a"], allow: ["b"] }, ["forbidden_path_changed a"]],
    ["outside allow", [edit("src/a"), edit("lib/src/a")], { allow: ["src"] }, ["path_not_allowed lib/src/a"]],
    ["a move from outside allow", [move("lib/a", "src/a")], { allow: ["src"] }, ["path_not_allowed lib/a"]],
    ["ignored", [edit("x.snap")], { allow: ["src"], ignore: ["*.snap"] }, []],
    ["the gate's files", [edit(".diff-contract.json"), add(".claude/settings.json")], { allow: ["src"] }, []],
    ["a forbidden gate file", [edit(".diffgaterc")], { forbid: [".*"] }, ["forbidden_path_changed .diffgaterc"]],
    ["the claims file", [add(".diffgate/claims.json")], { forbid: ["**"] }, []],
  ])("%s", (_, versions, keys, expected) => {
    expect(codes(judge(versions, keys).violations)).toEqual(expected);
  });

  test("fold case where the disk does, and read no content", () => {
    const change = { files: [{ status: "modified", path: "Src/Auth/a", oldPath: "Src/Auth/a" }] };
    const contract = parseContract({ forbid: ["src/auth"] }, "contract");
    expect(contractViolations(change, contract)).toEqual([]);
    expect(contractViolations({ ...change, ignoreCase: true }, contract)).toHaveLength(1);
  });

  test("no exception in the working copy undoes the committed list", () => {
    const [working, committed] = [["auth", "!auth/a"], ["auth"]].map((forbid) => parseContract({ forbid }, "c"));
    const [violation] = contractViolations(changeFromVersions([edit("auth/a")]), holdingForbid(working, committed));
    expect(violation.message).toBe('auth/a is forbidden by "auth" in the committed contract.');
  });
});

describe("radius", () => {
  const files = (count: number, folders = 1) =>
    Array.from({ length: count }, (_, at) => add(`d${at % folders}/${at}.txt`));

  test.each([
    ["tiny", 2, 50, 1],
    ["small", 5, 200, 2],
    ["medium", 15, 800, 5],
  ])("%s ends at %i files, %i lines and %i directories", (radius, count, size, folders) => {
    const actual = (extra: number) =>
      [files(count + extra), [add("a.txt", lines(size + extra))], files(folders + extra, folders + extra)].map(
        (versions) => judge(versions).actual,
      );
    const next = { tiny: "small", small: "medium", medium: "large" }[radius];
    expect(actual(0)).toEqual([radius, radius, radius]);
    expect(actual(1)).toEqual([next, next, next]);
  });

  test("has no cap by default", () => {
    expect(judge(files(20))).toMatchObject({ expected: null, actual: "large", surprise: false, contractPassed: true });
  });

  test("a violation names what raised it", () => {
    const report = judge([...files(6), edit("d0/yarn.lock")], { expect: "small" });
    expect(report).toMatchObject({ surprise: true, contractPassed: false });
    expect(report.violations).toEqual([
      {
        severity: "medium",
        code: "radius_exceeded",
        path: null,
        message:
          "The change is large where small was expected: 7 files (at most 5); the risk lockfile_changed (d0/yarn.lock).",
      },
    ]);
  });

  test("an accepted risk is shown and raises nothing", () => {
    const report = judge([edit("yarn.lock")], { acceptRisks: ["lockfile_changed"] });
    expect([report.actual, ...codes(report.riskFlags)]).toEqual(["tiny", "lockfile_changed yarn.lock"]);
  });

  test("ignored, untracked and gate files are not counted", () => {
    const versions = [edit("a/a.txt"), edit("yarn.lock"), add("b/new.ts", lines(900)), add(".diffgate/hooks/run.sh")];
    const report = judge(versions, { ignore: ["*.lock"] }, { untracked: ["b/new.ts"] });
    expect(report.summary).toEqual({ files: 1, additions: 1, deletions: 1, directories: 1 });
    expect([report.actual, ...codes(report.riskFlags)]).toEqual(["tiny", "untracked_files"]);
  });
});

test.each([
  [[edit("src/a.ts")], ["source_without_tests"]],
  [[edit("src/a.ts"), edit("src/a.test.ts")], []],
  [[edit("src/a.test.ts")], ["tests_without_source"]],
  [[edit("README.md")], []],
  [[remove("a.txt", lines(100))], ["large_deletion a.txt"]],
  [[remove("a.txt", lines(99))], []],
  [[remove("a.txt", lines(60)), remove("b.txt", lines(60))], ["large_deletion"]],
  [[edit("a.txt", lines(300), "a\n"), add("b.txt", lines(290))], []],
  [[..."abcdef"].map((name) => add(`${name}/a.txt`)), ["many_directories"]],
  [[move("auth/a.txt", "lib/a.txt")], ["auth_security_changed auth/a.txt"]],
  [[add("kind.go", "// Code generated by stringer. DO NOT EDIT.\n"), edit("a_test.go")], ["generated_changed kind.go"]],
  [[add("gen.go", "const h = `\n// Code generated by us. DO NOT EDIT.\n`\n"), edit("a_test.go")], []],
])("risks of a whole change %#", (versions, expected) => {
  expect(codes(judge(versions).riskFlags)).toEqual(expected);
});

describe("requireTests", () => {
  const TEST = 'test("a", () => {\n  expect(a()).toBe(1);\n});\n';
  const RUST =
    "fn a() -> u8 { 1 }\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn one() { assert_eq!(a(), 1); }\n}\n";
  const source = edit("src/a.ts");

  test.each([
    ["source alone", [source], false],
    ["a new test", [source, add("a.test.ts", TEST)], true],
    ["an updated test", [source, edit("a.test.ts", TEST, TEST.replace("1", "2"))], true],
    ["a binary fixture", [source, add("testdata/a.bin", "\0")], true],
    ["a deleted test", [source, remove("a.test.ts", TEST)], false],
    ["a test cut out", [source, edit("a.test.ts", TEST + TEST, TEST)], false],
    ["a skipped test", [source, edit("a.test.ts", TEST, TEST.replace("test(", "test.skip("))], false],
    ["a moved test", [source, move("a.test.ts", "b.test.ts")], false],
    ["an empty test file", [source, add("a.test.ts", "")], false],
    ["a note among the tests", [source, add("test/README.md")], false],
    ["what a test run leaves", [source, add("test/__pycache__/a.pyc", "\0"), add("test/.DS_Store", "\0")], false],
    ["an empty source file", [add("src/pkg/__init__.py", "")], true],
    ["only a new mode", [{ ...edit("run.sh", "true\n", "true\n"), touched: true }], true],
    ["no source", [edit("README.md"), edit("vite.config.ts")], true],
    ["source only deleted or moved", [remove("src/a.ts"), move("src/b.ts", "src/c.ts")], true],
    ["Rust code above its tests", [edit("src/a.rs", RUST, RUST.replace("1", "2"))], false],
    ["Rust code and its tests", [edit("src/a.rs", RUST, RUST.replaceAll("1", "2"))], true],
    [
      "Rust code with a test ignored",
      [edit("src/a.rs", RUST, RUST.replace("1", "2").replace("#[test]", "#[test]\n    #[ignore]"))],
      false,
    ],
  ])("%s", (_, versions, passes) => {
    expect(codes(judge(versions, { requireTests: true }).violations)).toEqual(passes ? [] : ["tests_required"]);
  });

  test("is met by uncommitted tests from before the change", () => {
    const testsElsewhere = () => changeFromVersions([add("a.test.ts", TEST)]);
    expect(judge([source], { requireTests: true, expect: "tiny" }, { testsElsewhere }).violations).toEqual([]);
  });
});

test("review focus is riskiest first, then largest", () => {
  const versions = [add("a.md", lines(30)), add("b.ts"), add("c.ts", lines(9)), add("go.mod"), add("go.sum"), add("z")];
  expect(judge(versions, { forbid: ["z"] }).reviewFocus).toEqual(["z", "go.sum", "go.mod", "c.ts", "b.ts", "a.md"]);
});

test("next checks name the project's test command", () => {
  const report = judge([edit("a.ts"), edit("package.json", "{}", "{}"), edit("pnpm-lock.yaml", "", "")]);
  expect(report.nextChecks).toEqual(["git diff HEAD -- a.ts", "pnpm test"]);
});

test("a shell reads each path in the next checks as one word", () => {
  const paths = ["$(touch x) `y`", "-a;b", "[id].txt", "it's\nhere"];
  const [command] = judge(paths.map((path) => add(path))).nextChecks;
  const { stdout } = sandbox().run("sh", ["-c", `git() { printf '%s|' "$@"; }; ${command}`]);
  expect(stdout).toBe(`--literal-pathspecs|diff|HEAD|--|${paths.join("|")}|`);
});
