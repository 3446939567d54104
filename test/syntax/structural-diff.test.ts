import { expect, it } from "vitest";
import { brokenSyntax, outlineOf, parsedFiles } from "../../src/syntax/changed-files.ts";
import { languageNamed, languageOfPath } from "../../src/syntax/languages/index.ts";
import { structuralDiff } from "../../src/syntax/structural-diff.ts";
import { changeOf } from "../claims/edits.ts";

it("sorts each symbol into what became of it", async () => {
  const diff = await structuralDiff(
    changeOf({
      "a.py": [
        "def same(x):\n    return «x→(x)»",
        "def «old→new»(rows):\n    return sum(row.price for row in rows)",
        "«def gone():\n    print('bye')→LIMIT = 3»",
        "«def travels(p):\n    return open(p).read()→»",
        "class A:\n    def wider(self«→, n»):\n        go()\n    def edited(self):\n        return «1→2»\n",
      ].join("\n"),
      "b.py": "«→def travels(p):\n    return open(p).read()\n»",
    }),
  );
  const pairs = (list: typeof diff.moved) =>
    list.map(({ before, after }) => `${before.path} ${before.name} > ${after.path} ${after.name}`);
  expect(diff.added).toEqual([{ name: "LIMIT", kind: "constant", scope: "", signature: "", line: 5, path: "a.py" }]);
  expect(diff.deleted.map(({ name }) => name)).toEqual(["gone"]);
  expect(pairs(diff.renamed)).toEqual(["a.py old > a.py new"]);
  expect(pairs(diff.moved)).toEqual(["a.py travels > b.py travels"]);
  expect(diff.signature_changed.map(({ after }) => after)).toMatchObject([
    { kind: "method", scope: "A", signature: "(self, n)" },
  ]);
  expect(diff.body_changed.map(({ after }) => after.name)).toEqual(["A", "edited"]);
  expect(diff.unchanged_count).toBe(1);
});

it("does not report the members of a renamed class", async () => {
  const diff = await structuralDiff(changeOf({ "a.ts": "class «Cart→Bag» { n = 0; total() { return this.n; } }" }));
  expect(diff).toMatchObject({
    added: [],
    deleted: [],
    moved: [],
    renamed: [{ after: { name: "Bag" } }],
    unchanged_count: 2,
  });
});

it("outlines what a programmer would list, and no locals", async () => {
  const change = changeOf({
    "a.ts":
      "«→const K = 1;\nenum E { A }\nclass C {\n  m(p) {\n    const x = 1, inner = () => x;\n  }\n  s() { throw new Error('TODO'); }\n}»",
  });
  const outline = await outlineOf(change, change.files[0], "after");
  expect(
    outline?.symbols.map(
      ({ kind, scope, name, line, endLine, stub }) =>
        `${kind} ${[...scope, name].join(".")} ${line}-${endLine}${stub ? " stub" : ""}`,
    ),
  ).toEqual([
    "variable K 1-1",
    "enum E 2-2",
    "variant E.A 2-2",
    "class C 3-8",
    "method C.m 4-6",
    "function C.m.inner 5-5",
    "method C.s 7-7 stub",
  ]);
});

it.each([
  ["a.go", "package p\n«→func f() {\n»", 2],
  ["a.ts", "let a;\n«→const b = ;\n»", 2],
  ["a.py", "x = 1\n«→Here is the updated version of the code:\n»", 2],
  ["a.java", "class A {}\n«→<<<<<<< HEAD\n»", 2],
  ["a.c", "int f() {\n  return g(1«)→»;\n}\n", 2],
  ["a.ts", "let a = (;\n«→let b = 1;\n»", undefined],
  ["a.py", "x = [\n    1,\n      «2→3»,\n]\ny = 1 + \\\n    2\n", undefined],
  ["a.py", "if a:«→  # why»\n\n    # note\n    b()\nelse: c()\n", undefined],
  ["a.rs", "fn f<'a>(x: &'a u8) {«→ let c = '{'; let s = r#\"(\"\"#; »}", undefined],
  ["a.md", "«→(»", undefined],
])("broken syntax in %s: %j", async (path, text, line) => {
  const change = changeOf({ [path]: text });
  expect((await brokenSyntax(change, change.files[0]))?.line).toBe(line);
});

it("parses nothing to clear a sound edit", async () => {
  const change = changeOf({ "a.ts": "let a = «1→2»;" });
  await brokenSyntax(change, change.files[0]);
  expect(parsedFiles(change)).toEqual([]);
});

it("knows languages by extension and alias, in any case", () => {
  expect(["a.H", "a.c", "x/y.d.ts", "a.py.txt", "Makefile"].map((path) => languageOfPath(path)?.id)).toEqual([
    "cpp",
    "c",
    "typescript",
    undefined,
    undefined,
  ]);
  expect(["PY", "c#", "swift"].map((name) => languageNamed(name)?.id)).toEqual(["python", "csharp", undefined]);
});
