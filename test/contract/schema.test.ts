import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_CONTRACT } from "../../src/contract/contract.ts";
import { contractFromText } from "../../src/contract/formats.ts";
import { pathViolations } from "../../src/contract/paths.ts";
import { CONTRACT_SCHEMA, parseContract } from "../../src/contract/schema.ts";

test("reads the keys", () => {
  const keys = {
    task: "Fix it",
    expect: "small",
    allow: ["src/**"],
    forbid: ["src/auth", "!src/auth/README.md"],
    ignore: ["dist"],
    requireTests: true,
    requireClaims: true,
    acceptRisks: ["lockfile_changed"],
    checks: { stub_added: "error", noop_edit: "off" },
    strict_renames: false,
    mcp: { transport: "http" },
    bench: { traces: "traces.jsonl" },
  };
  expect(parseContract({ $schema: "./schema.json", ...keys }, "c")).toEqual(keys);
});

test("fills in the defaults, and takes words in any case", () => {
  expect(parseContract({ task: null, expect: null }, "c")).toStrictEqual(DEFAULT_CONTRACT);
  expect(parseContract({ expect: "Small ", checks: { noop_edit: "OFF" } }, "c")).toMatchObject({
    expect: "small",
    checks: { noop_edit: "off" },
  });
});

test.each([
  [{ forbidd: [] }, 'c: unknown key "forbidd". Did you mean "forbid"?'],
  [{ Forbid: [] }, 'Did you mean "forbid"?'],
  [{ deny: [] }, 'Did you mean "forbid"?'],
  [{ require_tests: true }, 'Did you mean "requireTests"?'],
  [{ strictRenames: true }, 'Did you mean "strict_renames"?'],
  [{ zzzzzz: 1 }, "Remove it, or use one of task, expect, allow"],
  [{ constructor: 1 }, 'unknown key "constructor"'],
  [JSON.parse('{"__proto__": {"forbid": 1}}'), 'unknown key "__proto__"'],
  [{ "mcp.transport": "http" }, 'Nest it: "mcp": {"transport": …}'],
  [{ mcp: { transprt: "http" } }, 'unknown key "mcp.transprt". Did you mean "transport"?'],
  [{ checks: { stub_add: "off" } }, 'Did you mean "stub_added"?'],
  [{ checks: { stub_added: "warn" } }, '"checks.stub_added" must be one of error, warning, off, not "warn".'],
  [{ checks: { stub_added: false } }, '"checks.stub_added" must be one of error, warning, off, not false.'],
  [{ checks: ["stub_added"] }, '"checks" must be an object, not a list.'],
  [{ mcp: "http" }, '"mcp" must be an object, not "http".'],
  [{ forbid: "src/auth" }, '"forbid" must be a list, not "src/auth". Write ["src/auth"].'],
  [{ forbid: null }, '"forbid" must be a list, not null. Write ["…"], or [] for none.'],
  [{ forbid: ["a", 3] }, '"forbid[1]" must be text in quotes, not 3.'],
  [{ allow: ["a", "../b"] }, 'in "allow[1]", the glob "../b" leaves the repository'],
  [{ forbid: ["!src"] }, "cannot come first"],
  [{ ignore: Array(1001).fill("a") }, "over the limit of 1000 globs"],
  [{ requireTests: "yes" }, '"requireTests" must be true or false, not "yes". Write true, with no quotes.'],
  [{ expect: "smal" }, '"expect" must be one of tiny, small, medium, large, not "smal". Did you mean "small"?'],
  [{ expect: 5 }, '"expect" must be one of tiny, small, medium, large, not 5.'],
  [{ acceptRisks: ["lockfile_change"] }, 'Did you mean "lockfile_changed"?'],
  [["src"], "c must hold an object"],
  [null, "c must hold an object"],
])("names the key and the fix %#", (data, message) => {
  expect(() => parseContract(data, "c")).toThrow(message);
  expect(() => parseContract(data, "c")).toThrow(expect.objectContaining({ code: "bad_contract" }));
});

test("any data gives a contract or a message, never a crash", () => {
  const key = fc.constantFrom(...Object.keys(CONTRACT_SCHEMA.entries).filter((name) => name !== "languages"), "x");
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.string()));
  const property = fc.property(fc.dictionary(key, value, { maxKeys: 2 }), (data) => {
    try {
      pathViolations(["src/a.ts"], parseContract(data, "c"));
    } catch (error) {
      expect(error.code).toBe("bad_contract");
      expect(error.message).not.toMatch(/undefined|Invalid type/);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

describe("formats", () => {
  test.each([
    [".diff-contract.json", '// why\n{"forbid": ["a",], /* "forbid": [] */}'],
    [".diffgaterc", '// why\n{"forbid": ["a"],}'],
    [".diffgaterc", "forbid:\n  - a\n"],
    [".config/diffgaterc.yml", "# why\nforbid: [a]"],
    ["package.json", '{"name": "x", "diffgate": {"forbid": ["a"]}}'],
  ])("%s %j", (path, text) => {
    expect(contractFromText(text, path)).toEqual({ ...DEFAULT_CONTRACT, forbid: ["a"] });
  });

  test.each(['{"devDependencies": {"diffgate": "1"}}', '{"x": {"diffgate": {}}}', "<<<<<<< broken"])(
    "a package.json of %j holds none",
    (text) => expect(contractFromText(text, "package.json")).toBeUndefined(),
  );

  test.each([
    ["c.json", '{\n"forbid": ["a"],\n"forbid": []}', 'c.json:3: "forbid" is given twice'],
    ["c.json", '{"forbid": ["src\\auth"]}', "a backslash must be doubled"],
    ["c.json", "```json\n{}\n```", "remove the Markdown fence"],
    ["c.json", "", "c.json is empty"],
    ["c.yml", "forbid:\n  - **/a\n", /c\.yml:2: not valid YAML.*needs quotes/],
    ["c.yml", "forbid: []\nforbid: []", "c.yml:2: not valid YAML: duplicated mapping key"],
    ["c.yml", "```yaml\ntask: a\n```", "Remove the Markdown fence"],
    ["c.yml", "task:\u00a0a\nforbid: []", "no-break space"],
    ["c.yml", "$import: ../other.yml", 'unknown key "$import"'],
    ["c.yml", "task: !!js/function 'function () {}'", "not valid YAML"],
    ["diffgate.config.js", "module.exports = {}", "is code, which diffgate never runs"],
    ["c.json", `{"task": "${"a".repeat(2 ** 20)}"}`, "over the limit of 1 MiB"],
  ])("refuses %s %#", (path, text, message) => {
    expect(() => contractFromText(text, path)).toThrow(message);
  });
});
