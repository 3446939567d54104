import { describe, expect, test } from "vitest";
import { repository, sandbox } from "../support/sandbox.ts";

const BEFORE = "class A:\n    def run(self):\n        return foo(1)\n\ndef foo(x):\n    return x + 1\n";
const AFTER = `${BEFORE.replaceAll("foo", "bar")}\ndef helper():\n    print("hi")\n`;
const PAIR = ["--before", "a.py", "--after", "a.py.new"];

function box(files = {}) {
  const box = sandbox();
  box.write({ "a.py": BEFORE, "a.py.new": AFTER, ...files });
  return box;
}

describe("verify", () => {
  test.each([
    ["rename foo→bar", 0],
    ["rename foo→bar in module_x", 0],
    ["renamed `foo` to `bar` in src/a.py; add helper()", 0],
    ["rename foo to bar in other.py", 1],
    ["add helper in A", 1],
    ["add helper in Missing", 1],
    ["delete run", 1],
  ])("%s exits %i", (claim, code) => {
    expect(box().diffgate(["verify", ...PAIR, "-c", claim])).toMatchObject({ code, stderr: "" });
  });

  test("copies with made-up names stand for the file that the claim names", () => {
    const args = [
      "verify",
      "--before",
      "old.py",
      "--after",
      "new.py",
      "--claim",
      "rename foo to bar in app/x.py",
      "--json",
    ];
    const { json } = box({ "old.py": BEFORE, "new.py": AFTER }).diffgate(args);
    expect(json.claims).toMatchObject([{ status: "verified", path: "app/x.py" }]);
  });

  test("--json has the verdict, the mismatches and the structural diff, and no git is started", () => {
    const { code, json } = box().diffgate(["verify", ...PAIR, "--claim", "add helper in A", "--json"], {
      env: { PATH: "" },
    });
    expect(code).toBe(1);
    expect(json).toMatchObject({
      passed: false,
      mismatches: [
        { kind: "add", symbol: "helper", new_symbol: "", scope: "A", reason: expect.stringContaining("a.py:8") },
      ],
    });
    expect(json.structural_diff.added).toContainEqual(
      expect.objectContaining({ name: "helper", kind: "function", scope: "", signature: "()", line: 8 }),
    );
  });

  test("the text report speaks of claims and not of a contract", () => {
    const { stdout } = box().diffgate(["verify", ...PAIR, "--claim", "add helper in A"]);
    expect(stdout).toMatch(/claimed +add helper in A\n +found .*a\.py:8/);
    expect(stdout).not.toMatch(/radius|risk/i);
  });

  test.each([
    ["an array", [{ kind: "rename", symbol: "foo->bar", unknown: 1 }]],
    ["an object, whose language outranks --lang", { language: "PY", claimed_actions: ["rename foo to bar"] }],
  ])("a claim file may be %s", (_, claims) => {
    const lang = Array.isArray(claims) ? "auto" : "go";
    const input = `\uFEFF// claims\r\n${JSON.stringify(claims)}`;
    const { json } = box().diffgate(["verify", ...PAIR, "--lang", lang, "--claim-file", "-", "--json"], { input });
    expect(json.claims).toMatchObject([{ status: "verified" }]);
  });

  test("a claim file's files are found beside it and judged together", () => {
    const user = "from a import foo\n\nprint(foo(2))\n";
    const files = [
      {
        before: "../a.py",
        after: "..\\a.py.new",
        path: "a.py",
        claimed_actions: [{ kind: "rename", symbol: "foo", new_symbol: "bar" }],
      },
      { before: "b.py", after: "b2.py", claimed_actions: [] },
    ];
    const edit = box({ "edit/claims.json": { files }, "edit/b.py": user, "edit/b2.py": user });
    const run = () => edit.diffgate(["verify", "--claim-file", "edit/claims.json", "--json"]);
    expect(run()).toMatchObject({
      code: 1,
      json: { mismatches: [{ reason: expect.stringMatching(/^\[a\.py\] .*b2\.py/) }] },
    });
    edit.write({ "edit/b2.py": user.replaceAll("foo", "bar") });
    expect(run().code).toBe(0);
    const input = JSON.stringify({ base_dir: "edit", files });
    expect(edit.diffgate(["verify", "--claim-file", "-"], { input }).code).toBe(0);
  });

  test("the contract's strict_renames applies", () => {
    const half = box({ "a.py.new": BEFORE.replace("def foo", "def bar") });
    const run = () => half.diffgate(["verify", ...PAIR, "-c", "rename foo to bar"]).code;
    expect(run()).toBe(1);
    half.write({ ".diff-contract.json": { strict_renames: false } });
    expect(run()).toBe(0);
  });

  const entry = { before: "a.py", after: "a.py.new", claimed_actions: ["add helper"] };
  test.each([
    [[...PAIR], "", "either --claim or --claim-file"],
    [[...PAIR, "-c", "add f", "--claim-file", "-"], "", "either --claim or --claim-file"],
    [["--before", "a.py", "-c", "add f"], "", "--after FILE is missing"],
    [["--before", "gone.py", "--after", "a.py", "-c", "add f"], "", "cannot read gone.py"],
    [["--before", "a.txt", "--after", "a.txt", "-c", "add f"], "", "cannot tell the language of a.txt"],
    [["--before", "a.py", "--after", "latin.py", "-c", "add f"], "", "latin.py is not UTF-8"],
    [[...PAIR, "--lang", "pyhton", "-c", "add f"], "", 'Did you mean "python"?'],
    [[...PAIR, "--claim-file", "-"], "[]", "holds no claims"],
    [[...PAIR, "--claim-file", "-"], '[{"kind": "explode", "symbol": "f"}]', '"explode" is not a kind'],
    [["--claim-file", "-"], '{"files": []}', "holds no claims"],
    [["--claim-file", "-"], '{"files": [{"before": "a.py", "claimed_actions": []}]}', 'file 1: "after" is missing'],
    [["--claim-file", "-"], JSON.stringify({ files: [entry, { ...entry, after: "a.py" }] }), 'two files as "a.py"'],
    [[...PAIR, "--claim-file", "-"], JSON.stringify({ files: [entry] }), "lists its own files"],
  ])("%j with %j cannot be judged: %s", (args, input, message) => {
    const bad = box({ "a.txt": "text\n", "latin.py": Buffer.from("# caf\xe9\n", "latin1") });
    const result = bad.diffgate(["verify", ...args, "--json"], { input });
    expect(result).toMatchObject({ code: 2, json: { error: { message: expect.stringContaining(message) } } });
  });
});

describe("diff", () => {
  test("of two files lists what changed, and exits 0", () => {
    expect(box().diffgate(["diff", ...PAIR])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^added +function helper\(\) +a\.py:8\nrenamed +function foo → bar +a\.py:5\n/),
    });
  });

  test("counts the symbols of equal files, reads /dev/null as no file, and refuses a file over the limit", () => {
    const files = box({ "big.py": "x = 1\n".repeat(800_000) });
    const diff = (before, after) => files.diffgate(["diff", "--before", before, "--after", after, "--json"]).json;
    expect(diff("a.py", "a.py")).toMatchObject({ added: [], unchanged_count: 3 });
    expect(diff("/dev/null", "a.py").added).toHaveLength(3);
    expect(diff("a.py", "big.py").error.message).toBe("big.py is over the limit of 4 MiB.");
  });

  test("takes the change flags of check", () => {
    const repo = repository({ "a.py": BEFORE });
    repo.stage({ "b.py": "def staged():\n    return 1\n" });
    repo.write({ "c.go": "package c\n\nfunc Loose() int { return 2 }\n" });
    const added = (...args) =>
      repo.diffgate(["diff", "--json", ...args]).json.added.map(({ name, path }) => `${path} ${name}`);
    expect(added()).toEqual(["b.py staged", "c.go Loose"]);
    repo.write({ "latin.py": Buffer.from("# caf\xe9\n", "latin1") });
    expect(repo.diffgate(["diff"]).stderr).toBe("diffgate: latin.py is left out: it is not UTF-8 text.\n");
    expect(added("--staged")).toEqual(["b.py staged"]);
    expect(repo.diffgate(["diff", "--staged", ...PAIR]).stderr).toContain("--before cannot be combined with --staged");
  });
});
