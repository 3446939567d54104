import { describe, expect, it } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import { judgeClaims } from "../../src/claims/judge.ts";
import { findDeclarations } from "../../src/claims/lookup.ts";
import { LIMITS } from "../../src/limits.ts";
import { changeOf, itJudges, judge, OK, STALE } from "./edits.ts";

const RENAMED = "def «load→read»(p):\n    return open(p)\n";
const ADDED = "class A:\n    x = 1\n«→def helper():\n    return 1\n»";

describe("where a claim says that it happened", () =>
  itJudges(".py", {
    "a file": [OK, "add helper in src/util.py", { "src/util.py": ADDED }],
    "a file's tail": [OK, "add helper in util.py", { "src/util.py": ADDED }],
    "an absolute path": [OK, "add helper in /home/me/app/src/util.py", { "src/util.py": ADDED }],
    "an absolute path on Windows": [OK, "modify C:\\app\\src\\util.py", { "src/util.py": ADDED }],
    "an absolute folder": [OK, "add helper in /home/me/app/src", { "src/util.py": ADDED }],
    "the absolute path of another file": [
      "wrong_place",
      "add helper in /app/lib/util.py",
      { "util.py": ADDED, "lib/util.py": "x = 1\n" },
    ],
    "a path from another folder": [OK, "add helper in ../src/util.py", { "src/util.py": ADDED }],
    "a mentioned file": [OK, "add helper in @src/util.py", { "src/util.py": ADDED }],
    "a file with its extension left off": [OK, "update README", { "README.md": "«a→b»" }],
    "a folder beside a file of that name": [
      "not_done",
      "modify src/util",
      { "src/util.py": ADDED, "src/util/a.py": "x" },
    ],
    "an accent spelled another way": [OK, "add helper in caf\u00e9.py", { "cafe\u0301.py": ADDED }],
    "a file with no extension": [OK, "add justfile", { justfile: "«→build:»" }],
    "a file with a rare extension": [OK, "update app.properties", { "conf/app.properties": "a=«1→2»" }],
    "a dotfile": [OK, "delete .tool-versions", { ".tool-versions": "«node 20→»" }],
    "such a file that was only edited": ["not_done", "add justfile", { justfile: "«a→b»:" }],
    "a file's name as an entry": ["unverifiable", "add keys.json to .gitignore", { ".gitignore": "a\n«→keys.json\n»" }],
    "a module": [OK, "add helper in pkg.util", { "src/pkg/util.py": ADDED }],
    "a package": [OK, "add helper in pkg", { "src/pkg/__init__.py": ADDED }],
    "a package that hands it on": [
      OK,
      "add helper in pkg",
      { "_impl/util.py": ADDED, "pkg/__init__.py": "«→from _impl.util import helper»" },
    ],
    "another file": ["wrong_place", "add helper in other.py", { "util.py": ADDED, "other.py": "x = 1\n" }],
    "another module": ["wrong_place", "add helper in other", { "util.py": ADDED, "other.py": "x = 1\n" }],
    "a class that shares its file's name": ["wrong_place", "add helper in A", { "A.py": ADDED }],
    "a class that does not exist": ["wrong_place", "add helper in Missing", ADDED],
    "a word that names nothing": ["unverifiable", "add helper in somewhere", ADDED],
    "a module and a class": [
      OK,
      "add f in util.A",
      { "util.py": "class A:\n    x = 1\n«→    def f(self):\n        go()\n»" },
    ],
    "an inner class alone": [OK, "add y in B", "class A:\n    class B:\n        x = 1\n«→        y = 2\n»"],
    "the outer class for the inner": [
      "wrong_place",
      "add y in A",
      "class A:\n    class B:\n        x = 1\n«→        y = 2\n»",
    ],
    "a parameter of a function": [OK, "add limit in f", "def f(a«→, limit»):\n    return a\n"],
    "a local with no place given": ["unverifiable", "add limit", "def f(a):\n«→    limit = 1\n»    return a\n"],
  }));

describe("claims about files", () =>
  itJudges(".py", {
    added: [OK, "add b.py", { "src/b.py": "«→x = 1»" }],
    "not new": ["already_so", "add b.py", { "b.py": "x = «1→2»" }],
    deleted: [OK, "delete b.py", { "b.py": "«x = 1→»" }],
    "by its module's name": [OK, "rename api to hooks", { "api.py": "«x = 1→»", "hooks.py": "«→x = 1»" }],
    "still there": ["not_done", "delete b.py", { "a.py": "x = «1→2»", "b.py": "x = 1" }],
    "a folder deleted": [OK, "delete old/", { "old/a.py": "«x = 1→»", "old/b.py": "«y = 1→»" }],
    "a folder half deleted": ["not_done", "delete old/", { "old/a.py": "«x = 1→»", "old/b.py": "y = 1" }],
    renamed: [OK, "rename a.py to b.py", { "a.py": "«x = 1→»", "b.py": "«→x = 1»" }],
    copied: ["not_done", "rename a.py to b.py", { "a.py": "x = 1", "b.py": "«→x = 1»" }],
    modified: [OK, "modify a.py", { "a.py": "x = «1→2»" }],
    "only comments": ["not_done", "modify a.py", { "a.py": "x = 1«→  # one»" }],
    "statements reordered": [OK, "modify a.py", { "a.py": "«a()\nb()→b()\na()»\n" }],
    "with no grammar": [OK, "modify notes.md", { "notes.md": "«a→b»" }],
    "never there": ["never_existed", "modify c.py", { "a.py": "x = «1→2»" }],
    broken: ["syntax_broken", "modify a.py", { "a.py": "x = «1→f(2»\n" }],
  }));

describe("code that is not parsed", () =>
  itJudges(".py", {
    "the text allows it": ["unverifiable", "add helper", { "a.swift": "let x = 1\n«→func helper() {}»" }],
    "the text rules it out": ["not_done", "add helper", { "a.swift": "let x = «1→2»" }],
    "a deletion that the text rules out": ["never_existed", "delete helper", { "a.swift": "func helper() { «1→2» }" }],
    "a mention in the docs": ["not_done", "add helper", { "README.md": "Use «it→helper»." }],
    "a value in data": ["not_done", "add helper", { "a.json": '{\n"a": "«it→helper»"}' }],
    "a key in data": ["unverifiable", "add timeout", { "a.yml": "a: 1\n«→timeout: 2»" }],
    "a binary file": ["unverifiable", "add helper in a.py", { "a.py": "x\0«→helper»" }],
  }));

describe("uses that do not count", () => {
  const use = "from io2 import load\n";
  itJudges(".py", {
    "the project's own": [STALE, "rename load to read", { "io2.py": RENAMED, "b.py": use }],
    vendored: [OK, "rename load to read", { "io2.py": RENAMED, "vendor/b.py": use }],
    "in the docs": [OK, "rename load to read", { "io2.py": RENAMED, "docs/b.py": use }],
    generated: [
      OK,
      "rename load to read",
      { "io2.py": RENAMED, "b.py": `# Generated by a tool. DO NOT EDIT.\n${use}` },
    ],
    "in another language": [OK, "rename load to read", { "io2.py": RENAMED, "b.rb": "load('a')\n" }],
  });

  it.each([{ strictRenames: false }, { isIgnored: (path: string) => path === "b.py" }])("with %o", async (options) => {
    expect((await judge("rename load to read", { "io2.py": RENAMED, "b.py": use }, options)).status).toBe(OK);
  });
});

describe("reasons", () => {
  it.each([
    ["add helper in A", { "a.py": ADDED }, "`helper` was added at module level, a.py:3, not in `A`."],
    ["add helpr", { "a.py": ADDED }, "`helpr` is not declared in any changed file. Did you mean `helper`?"],
    [
      "delete f",
      { "a.py": ADDED, "b.py": "def f():\n    go()\n" },
      "`f` is still declared at module level, b.py:1, and that file did not change.",
    ],
  ])("%s", async (claim, files, reason) => {
    expect((await judge(claim, files)).reason).toBe(reason);
  });

  it("lists each stale use", async () => {
    const result = await judge("rename load to read", {
      "a.py": `${RENAMED}load(1)\n`,
      "b.py": "from a import load\n\nload(2)\n",
    });
    expect(result.evidence.map(({ path, line }) => `${path}:${line}`)).toEqual(["a.py:3", "b.py:1", "b.py:3"]);
  });

  it("names a language that is switched off", async () => {
    const result = await judge("add helper", { "a.py": ADDED }, { languages: ["go"] });
    expect(result).toMatchObject({ status: "unverifiable", reason: expect.stringContaining("leaves out python") });
  });

  it("refutes every claim about an empty change", async () => {
    expect((await judge("add helper", { "a.py": "def helper(): go()" })).refutation).toBe("empty_change");
  });
});

describe("a common name", () => {
  const cache = { "cache.py": "class Cache:\n    def «get→find»(self, k):\n        return k + 1\n" };
  const crowd = Object.fromEntries(
    Array.from({ length: LIMITS.referenceFiles + 5 }, (_, n) => [`m${n}.py`, "d = {}\nd.get(1)\n"]),
  );

  it("says that the limit was reached", async () => {
    const result = await judge("rename get to find", { ...cache, ...crowd });
    expect(result).toMatchObject({
      status: "unverifiable",
      reason: expect.stringMatching(/limit of 200 files.* 5 files unread/),
    });
  });

  it("reads first the files that name the class", async () => {
    const result = await judge("rename get to find", {
      ...cache,
      ...crowd,
      "z/z.py": "from cache import Cache\nCache().get(1)\n",
    });
    expect(result.evidence).toEqual([{ path: "z/z.py", line: 2 }]);
  });
});

describe("extreme input", () => {
  const depth = 20_000;
  it.each([
    ["nested brackets", `function f() { return ${"[".repeat(depth)}«1→2»${"]".repeat(depth)}; }`],
    ["a long chain", `function f() { return a${".f()".repeat(depth / 4)}«→.g()»; }`],
    ["nested functions", `${"function g() {".repeat(3000)}function f() { return «1→2»; }${"}".repeat(3000)}`],
    [
      "a minified line",
      `${Array.from({ length: 5000 }, (_, n) => `function g${n}(f){return f+"/"}`).join("")}function f(){return «1→2»}`,
    ],
  ])("%s", async (_, text) => {
    expect((await judge("modify f", { "a.js": text })).status).toBe(OK);
  });
});

it("finds a deleted name among many changed files", async () => {
  const others = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`m${n}.py`, "x = «1→2»\n"]));
  expect((await judge("delete f", { ...others, "a.py": "x = 1\n«def f():\n    go()\n→»" })).status).toBe(OK);
});

it("takes any module name for a blob whose file has no name", async () => {
  const change = changeFromVersions([
    { path: "blob", language: "python", before: "def a():\n    go()\n", after: "def b():\n    go()\n" },
  ]);
  const [result] = await judgeClaims(change, [{ kind: "rename", symbol: "a", new_symbol: "b", scope: "module_x" }]);
  expect(result.status).toBe(OK);
});

it("finds a name's declarations, and not its locals", async () => {
  const { after } = changeOf({
    "a.py": "class A:\n    def f(self):\n        f = 1\n",
    "b.go": "package b\nfunc f() {}",
  });
  expect(await findDeclarations(after, "f")).toEqual([
    { path: "a.py", line: 2, kind: "method", scope: ["A"] },
    { path: "b.go", line: 2, kind: "function", scope: [] },
  ]);
});
