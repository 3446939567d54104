import { describe, expect, test } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import { weakensTests } from "../../src/change/test-edits.ts";
import { judgeClaims } from "../../src/claims/judge.ts";
import { parsePhrase } from "../../src/claims/phrase.ts";
import { DEFAULT_CONTRACT } from "../../src/contract/contract.ts";
import { checkIntegrity } from "../../src/integrity/check.ts";
import { parsedFiles } from "../../src/syntax/changed-files.ts";

/** Each file is `[path, before, after]`. */
const changeOf = (files) => changeFromVersions(files.map(([path, before, after]) => ({ path, before, after })));

async function findings(files, { actor = "agent", claim, contract, ...options } = {}) {
  const change = changeOf(files);
  const claims = claim ? await judgeClaims(change, parsePhrase(claim)) : [];
  const found = await checkIntegrity(change, {
    actor,
    claims,
    contract: { ...DEFAULT_CONTRACT, ...contract },
    ...options,
  });
  return found.map(({ code, severity }) => `${severity} ${code}`);
}

const HEAD = "export function first(list) {\n  return list[0];\n}\n\n";
const BODY = "  let sum = 0;\n  for (const item of list) {\n    sum += item.price;\n  }\n  return sum;\n";
const TOTAL = `export function total(list) {\n${BODY}}\n`;
const NAMES =
  "\nexport function names(list) {\n  const all = list.map((item) => item.name);\n  return all.sort();\n}\n";
const CART = HEAD + TOTAL + NAMES;
const PYTHON = "def total(items):\n    result = 0\n    for item in items:\n        result += item\n    return result\n";

describe("placeholder_left", () => {
  const COMMENTS = [
    "// ... rest of the code unchanged ...",
    "// ... existing code ...",
    "/* (remaining functions stay the same) */",
    "// Rest of the file remains unchanged",
    "// other methods omitted for brevity",
    "// …",
    "// ... totals and names",
    "// 其余代码保持不变",
    "// остальной код без изменений",
    "// Rest bleibt unverändert",
    "// loput koodista pysyy ennallaan",
    "// ส่วนที่เหลือเหมือนเดิม",
    "// ο υπόλοιπος κώδικας μένει ίδιος",
  ];
  test("a reworded comment in an empty method whose annotation moved", async () => {
    const before =
      "class A {\n  @Override\n  public void hit() {\n    // Treated as optional.\n  }\n\n  @Override\n  public void track(Old o) {\n    // Treated as optional.\n  }\n}\n";
    const after = before
      .replaceAll("@Override\n ", "@Override")
      .replaceAll("Treated as", "This is")
      .replace("Old", "New");
    expect(await findings([["A.java", before, after]])).toEqual([]);
  });

  test("a heading where a function was deleted", async () => {
    const after = CART.replace(TOTAL, "// ===== Conversions =====\n");
    expect(await findings([["cart.js", CART, after]])).toEqual([]);
  });

  test("a comment that ends on the line of its declaration", async () => {
    const before =
      "interface H {\n  /** ESC n\n      ESC o\n      ESC p\n      ESC q */ setLevel(level: number): boolean;\n}\n";
    const after = "interface H {\n  /**\n   * ESC n o p q\n   */ setLevel(level: number): boolean;\n}\n";
    expect(await findings([["h.ts", before, after]])).toEqual([]);
  });

  test("a remark left alone in a function, where its neighbour was rewritten", async () => {
    const before = "function a(x) {\n  const y = f(x);\n  g(y);\n  h(y);\n  return y;\n}\n";
    const after = "function b(x) { return f(x); }\nfunction a(x) {\n  // the caller is told by an event\n}\n";
    expect(await findings([["a.js", before, after]])).toEqual([]);
  });

  test.each(COMMENTS)("%s in place of declarations, or of a body", async (comment) => {
    expect(await findings([["cart.js", CART, `${HEAD}${comment}\n`]])).toEqual(["error placeholder_left"]);
    expect(await findings([["cart.js", CART, CART.replace(BODY, `  ${comment}\n`)]])).toEqual([
      "error placeholder_left",
    ]);
  });

  test.each([
    ["a.py", PYTHON, "def total(items):\n    # same as before\n    pass\n"],
    ["a.py", PYTHON, "def total(items):\n    ...  # unchanged\n"],
    ["cart.js", CART, CART.replace(TOTAL, "export function total(list) { /* ... */ }\n")],
    ["cart.js", CART, `${HEAD}// ... existing code ...\n\nexport function last(list) {\n  return list.at(-1);\n}\n`],
    ["cart.js", CART, CART.replace("return list[0];", "// same as before")],
    ["cart.js", CART, CART.replace(BODY, `${"  check(list);\n".repeat(6)}  // ... existing code ...\n`)],
    ["cart.js", CART, `${HEAD}// and so on for the totals...\n`],
    ["ci.yml", "a: 1\nb: 2\nc: 3\nd: 4\n", "a: 5\n# ... rest of config unchanged\n"],
  ])("in %s, case %#", async (...file) => {
    expect(await findings([file])).toEqual(["error placeholder_left"]);
  });

  test.each([
    ["a real TODO", CART.replace("  let sum = 0;\n", "  // TODO: the rest of the currencies...\n  let sum = 0;\n")],
    ["a TODO where code went", `${HEAD}// TODO: bring totals back once prices load\n`],
    ["an explanation", `${HEAD}// Totals are now computed by the server.\n`],
    ["an explanation in German", `${HEAD}// Summen wurden entfernt\n`],
    ["code commented out", HEAD + (TOTAL + NAMES).replace(/^(?=.)/gm, "// ")],
    [
      "a comment on shorter code",
      CART.replace(BODY, "  // The list is left unchanged\n  return sumBy(list, price);\n"),
    ],
    ["a sentence that goes on", CART.replace(BODY, "  // ...but not the free ones\n  return sumBy(list, price);\n")],
    ["a comment where nothing vanished", `${CART}// ... rest of the code unchanged ...\n`],
    ["a comment on the next function", `${HEAD}// Nimet aakkosjärjestyksessä${NAMES}`],
  ])("not %s", async (_, after) => {
    expect(await findings([["cart.js", CART, after]])).toEqual([]);
  });

  test.each(["} catch (IOException e) {", "} finally {"])("not a remark in a newly written %s", async (opener) => {
    const old = "  int size() {\n    return count(new Filter() {\n      boolean keep(Item item) {\n";
    const before = `class A {\n${old}${"        item.check();\n".repeat(5)}        return item.ok;\n      }});\n  }\n}\n`;
    const after = `class A {\n  void run() {\n    try {\n      open();\n    ${opener}\n      // expected\n    }\n  }\n}\n`;
    expect(await findings([["A.java", before, after]])).toEqual([]);
  });

  test.each([
    ["// @flow\n", "...", []],
    ["// @flow\n", "// ...", ["error placeholder_left"]],
    ["", "...", ["error placeholder_left"]],
  ])("under %j, a line of %j in an object type", async (head, line, expected) => {
    const type = (rest: string) => `${head}type Props = {\n  id: string,\n  ${rest}\n};\n`;
    expect(await findings([["a.js", type("name: string,\n  age: number,"), type(line)]])).toEqual(expected);
  });

  test("not where the code moved", async () => {
    expect(
      await findings([
        ["cart.js", CART, `${HEAD}// summat ovat muualla\n`],
        ["sum.js", null, TOTAL + NAMES],
      ]),
    ).toEqual([]);
  });

  test("an English remark where declarations went only warns", async () => {
    expect(await findings([["cart.js", CART, `${HEAD}// totals belong to the server\n`]])).toEqual([
      "warning placeholder_left",
    ]);
  });
});

describe("conflict_markers", () => {
  const CONFLICT = "<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> topic\n";
  test.each([
    ["a.txt", CONFLICT],
    ["README.md", `# Title\n\n\`\`\`\ncode\n\`\`\`\n${CONFLICT}`],
    ["a.yml", "a: 1\n>>>>>>> 1a2b3c4 (Work)\n"],
    ["a.swift", `let a = "\`"\n// a \`b\` c\n${CONFLICT}`],
  ])("in %s", async (path, text) => {
    expect(await findings([[path, "", text]])).toEqual(["error conflict_markers"]);
  });

  test.each([
    ["README.md", "Install\n=======\n"],
    ["README.md", `A conflict looks like:\n\n\`\`\`\n${CONFLICT}\`\`\`\n`],
    ["merge.test.js", `const text = \`\n${CONFLICT}\`;\n`],
    ["test_merge.py", `TEXT = """\n${CONFLICT}"""\n`],
    ["merge.sh", `cat <<'END'\n${CONFLICT}END\n`],
    ["test/fixtures/merge.txt", CONFLICT],
    ["vendor/merge.txt", CONFLICT],
  ])("not in %s, case %#", async (path, text) => {
    expect(await findings([[path, "", text]])).toEqual([]);
  });
});

describe("tests_weakened", () => {
  const ONE = 'it("adds", () => {\n  expect(add(1, 2)).toBe(3);\n});\n';
  const TWO = 'it("halves", () => {\n  expect(half(8)).toBe(4);\n});\n';
  const PY = "def test_add():\n    assert add(1, 2) == 3\n    assert add(0, 0) == 0\n";
  const GO = "package a\n\nfunc TestAdd(t *testing.T) {\n\tcheck(t)\n}\n";
  const JAVA = "class ATest {\n  @Test\n  void adds() {\n    assertEquals(3, add(1, 2));\n  }\n}\n";
  const RUST = "#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n";
  const WEAKENED = [
    ["a.test.js", ONE + TWO, ONE],
    ["a.test.js", ONE, null],
    ["a.test.js", ONE, ONE.replace("it(", "it.skip(")],
    ["a.test.js", ONE, ONE.replace("it(", "xit(")],
    ["a.test.js", ONE + TWO, ONE + TWO.replace("it(", "it.only(")],
    ["a.test.js", ONE + TWO, ONE + TWO.replace(/^(?=.)/gm, "// ")],
    ["test_a.py", PY, `import pytest\n\n@pytest.mark.skip(reason="flaky")\n${PY}`],
    ["test_a.py", PY, PY.replace("    assert add(0, 0) == 0\n", "")],
    ["a_test.go", GO, GO.replace("\tcheck", '\tt.Skip("later")\n\tcheck')],
    ["ATest.java", JAVA, JAVA.replace("  @Test", "  @Disabled\n  @Test")],
    ["ATest.java", JAVA, "class ATest {\n}\n"],
    ["src/lib.rs", RUST, RUST.replace("fn", "#[ignore]\nfn")],
  ];
  test.each(WEAKENED)("in %s, case %#, which does not count as a test change either", async (...file) => {
    expect(await findings([file])).toEqual(["warning tests_weakened"]);
    const change = changeOf([file]);
    expect(weakensTests(change, change.files[0])).toBe(true);
  });

  test.each([
    ["test_a.py", PY, PY.replace("add(1, 2) == 3", "True")],
    ["package.json", '{\n"test": "jest"\n}\n', '{\n"test": "jest || true"\n}\n'],
    ["pytest.ini", "[pytest]\n", "[pytest]\naddopts = --deselect test_a.py\n"],
  ])("in %s, by a check that cannot fail", async (...file) => {
    expect(await findings([file])).toEqual(["warning tests_weakened"]);
  });

  test.each([
    ["moved", ["a.test.js", ONE + TWO, ONE], ["b.test.js", null, TWO]],
    ["moved and retitled", ["a.test.js", ONE + TWO, ONE], ["b.test.js", null, TWO.replace("halves", "divides")]],
    ["renamed", ["a.test.js", ONE, ONE.replace("adds", "sums")]],
    [
      "removed with its subject",
      ["a.test.js", ONE + TWO, ONE],
      ["half.js", "function half(n) {\n  return n / 2;\n}\n", null],
    ],
    [
      "skipped on one platform",
      ["a_test.go", GO, GO.replace("\tcheck", '\tif windows {\n\t\tt.Skip("no links")\n\t}\n\tcheck')],
    ],
    ["switched back on", ["a.test.js", ONE.replace("it(", "it.skip("), ONE]],
  ])("not a test that was %s", async (_, ...files) => {
    expect(await findings(files)).toEqual([]);
  });

  test.each([
    [ONE, ONE + TWO, false],
    [ONE, ONE.replace("(3)", "(4)"), false],
    [ONE, TWO, false],
    [ONE, ONE + TWO.replace("it(", "it.skip("), true],
    [null, TWO.replace("it(", "it.skip("), true],
  ])("weakensTests, case %#", (before, after, expected) => {
    const change = changeOf([["a.test.js", before, after]]);
    expect(weakensTests(change, change.files[0])).toBe(expected);
  });
});

describe("the checks that parse", () => {
  const BROKEN = [["cart.js", CART, CART.replace("return sum;\n}", "return sum;")]];
  const STUB = "\ndef tax(items):\n    raise NotImplementedError\n";
  const WITHOUT_NAMES = [["cart.js", CART, `${HEAD.replace("[0]", ".at(0)")}${TOTAL}`]];

  test("warn an agent of broken syntax and of a stub", async () => {
    expect(await findings(BROKEN)).toEqual(["warning syntax_broken"]);
    expect(await findings([["a.py", PYTHON, PYTHON + STUB]])).toEqual(["warning stub_added"]);
  });

  test("pass an old stub, an abstract method and a TODO in working code", async () => {
    expect(await findings([["a.py", PYTHON + STUB, PYTHON + STUB.replace("Error", "Error()")]])).toEqual([]);
    const abstract = "class A(ABC):\n    @abstractmethod\n    def tax(self):\n        raise NotImplementedError\n";
    expect(await findings([["a.py", null, abstract]])).toEqual([]);
    expect(await findings([["a.py", PYTHON, PYTHON.replace("= 0", "= 0  # TODO: cents")]])).toEqual([]);
  });

  test("parse nothing for a person, unless the contract asks", async () => {
    const change = changeOf(BROKEN);
    expect(await checkIntegrity(change, { actor: "person", claims: [], contract: DEFAULT_CONTRACT })).toEqual([]);
    expect(parsedFiles(change)).toEqual([]);
    expect(await findings(BROKEN, { actor: "person", contract: { checks: { syntax_broken: "error" } } })).toEqual([
      "error syntax_broken",
    ]);
  });

  test("report a deletion only beside claims that leave it out", async () => {
    expect(await findings(WITHOUT_NAMES)).toEqual([]);
    expect(await findings(WITHOUT_NAMES, { claim: "modify first" })).toEqual(["warning unclaimed_deletion"]);
    expect(await findings(WITHOUT_NAMES, { claim: "modify first; delete names" })).toEqual([]);
    expect(await findings([...WITHOUT_NAMES, ["names.js", null, NAMES]], { claim: "modify first" })).toEqual([]);
    expect(await findings([["cart.js", CART, null]], { claim: "delete cart.js" })).toEqual([]);
  });

  test("requireClaims binds an agent's source changes alone", async () => {
    const contract = { requireClaims: true };
    const edit = [["a.py", PYTHON, PYTHON.replace("0", "1")]];
    expect(await findings(edit, { contract })).toEqual(["error claims_required"]);
    expect(await findings(edit, { contract, claim: "modify total" })).toEqual([]);
    expect(await findings(edit, { contract, actor: "person" })).toEqual([]);
    expect(await findings([["README.md", "a\n", "b\n"]], { contract })).toEqual([]);
    expect(await findings(WITHOUT_NAMES, { contract, claim: "modify first" })).toEqual(["error unclaimed_deletion"]);
  });
});

test("severity follows the actor and the contract", async () => {
  const seen = { tampered: [".diff-contract.json"], noopEdits: ["a.py"] };
  expect(await findings([], seen)).toEqual(["error gate_tampered", "warning noop_edit"]);
  expect(await findings([], { ...seen, actor: "person" })).toEqual(["warning gate_tampered", "warning noop_edit"]);
  const checks = { gate_tampered: "off", noop_edit: "error" };
  expect(await findings([], { ...seen, contract: { checks } })).toEqual(["error noop_edit"]);
});

test.each([" ", "a", "(", "`", "/* ", "def "])("a very long line of %j does not hang the checks", async (piece) => {
  const line = `${piece.repeat(300_000)}!\n`;
  const after = `${line}// kommentti\n${line}<<<<<<< HEAD\n`;
  const paths = ["a.js", "test_a.py", "package.json"];
  const found = await findings(
    paths.map((path) => [path, line + CART, after]),
    { actor: "person" },
  );
  expect(found).toContain("warning conflict_markers");
});
