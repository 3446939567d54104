import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { repository } from "../support/sandbox.ts";

const { check, DiffgateError, explain, recordClaims, structuralDiff, verify } = createRequire(import.meta.url)(
  "diffgate",
);

const ONE = "def one():\n    return 1\n";
const TWO = `${ONE}\ndef two():\n    return 2\n`;

test("check gives the object of check --json, and explain a line for each reason", async () => {
  const repo = repository({ "a.py": ONE, "rules.json": { forbid: ["a.py"] } });
  repo.write({ "a.py": TWO });
  const result = await check({ cwd: repo.root, claimed_actions: ["add three"], contract: "rules.json" });
  const flags = ["--as", "agent", "--claim", "add three", "--contract", "rules.json", "--json"];
  expect(result).toEqual(repo.diffgate(["check", ...flags]).json);
  expect(explain(result).split("\n")).toEqual([
    `Claimed: add three. Found: ${result.claims[0].reason}`,
    result.contract.violations[0].message,
  ]);
});

test("a diff is read without being applied, and recorded claims reach the command", async () => {
  const repo = repository({ "a.py": ONE });
  repo.write({ "a.py": TWO });
  const diff = repo.run("git", ["diff"]).stdout;
  expect(await recordClaims({ cwd: repo.root, claimed_actions: ["add two"] })).toMatchObject({ passed: true });
  expect(repo.diffgate(["check", "--json"]).json.claims).toMatchObject([{ symbol: "two", status: "verified" }]);
  repo.write({ "a.py": ONE });
  expect((await structuralDiff({ cwd: repo.root, diff })).added).toMatchObject([{ name: "two", path: "a.py" }]);
});

const file = { path: "a.py", before_blob: ONE, after_blob: TWO };
test.each([
  [() => verify(), "expected an object"],
  [() => verify({ before_blob: ONE, after_blob: TWO, claimed_actions: ["add two"] }), '"language" is missing'],
  [
    () => verify({ files: [file, { ...file, path: "./a.py" }], claimed_actions: ["add two"] }),
    '"a.py" is empty or repeated',
  ],
  [() => check({ claimedAction: ["add two"] }), 'Did you mean "claimed_actions"?'],
  [() => structuralDiff({ files: [file], staged: true }), "blobs cannot be combined"],
])("bad input %# is a DiffgateError that names the cause", async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    name: "DiffgateError",
    code: "usage",
    message: expect.stringContaining(message),
  });
});

test("explain ends a quoted sentence once", () => {
  const claim = { status: "refuted", quote: "I added `f`.", reason: "It is not declared." };
  expect(explain({ passed: false, claims: [claim] })).toBe("Claimed: I added `f`. Found: It is not declared.");
});

test.each([{ base: "a\0b" }, { base: "HEAD", head: "a\0b" }, { cwd: "a\0b" }, { contract: "a\0b" }])(
  "a NUL in %j is diffgate's own error",
  async (input) => {
    const { root } = repository({ "a.py": ONE });
    await expect(check({ cwd: root, ...input })).rejects.toBeInstanceOf(DiffgateError);
  },
);
