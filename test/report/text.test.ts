import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { FORMATS, renderVerdict } from "../../src/report/index.ts";
import { describeProblem, problemsOf } from "../../src/report/problems.ts";
import { renderClaims, renderCommitResult, renderText } from "../../src/report/text.ts";
import { ADDED, rejection, STALE_RENAME, STUB, UNVERIFIABLE, verdictFullOf, verdictOn } from "./verdicts.ts";

test("a rejected commit says what was claimed, what was found, where, and what to do", () => {
  expect(renderCommitResult(rejection())).toMatchInlineSnapshot(`
    "diffgate: commit rejected (3 problems, 1 warning, 2 files changed against HEAD)

      ✖ False claim (claim_refuted)
        claimed  rename parse to load
        found    \`parse\` is still used in 2 places.
        where    src/a.ts:3, src/b.ts:9
        to do    Update the uses that remain, or withdraw the claim: diffgate claim --drop 2

      ✖ Forbidden path changed (forbidden_path_changed)
        found    auth/a.txt is forbidden by "auth".
        found    auth/b.txt is forbidden by "auth".
        to do    Leave it out of this change, or first commit a contract whose "forbid" lets it change.

      ! Warning: Stub added (stub_added)
        found    \`f\` is a stub.
        where    a.ts:4

      ? Unverifiable claim (claim_unverifiable)
        claimed  add g
        found    a.zig has no grammar.

      note: A claim was set aside.

    To commit anyway: git commit --no-verify"
  `);
});

test("check also gives verified claims, the task, the radius and the risks", () => {
  expect(renderText(verdictOn(["go.sum"], { task: "Bump" }, { claims: [ADDED] }))).toMatchInlineSnapshot(`
    "diffgate: passed (1 claim verified, 1 file changed against HEAD)

      ✔ add f: a.ts:1

      Task: Bump

      Radius: large (1 file, +1 -0, 1 directory)
      [high] lockfile_changed: go.sum is a lockfile."
  `);
});

test("a report of claims alone measures nothing", () => {
  expect(renderClaims(verdictOn(["a.ts"], {}, { claims: [ADDED], contract: undefined }))).toBe(
    "diffgate: passed (1 claim verified, 1 file changed against HEAD)\n\n  ✔ add f: a.ts:1",
  );
});

test("a passing commit is one line, and measures nothing", () => {
  const verdict = verdictOn(["a.ts"], {}, { claims: [ADDED], contract: undefined });
  expect(renderCommitResult(verdict)).toBe("diffgate: passed (1 claim verified, 1 file changed against HEAD)");
});

test("what does not block a commit takes a line each", () => {
  expect(
    renderCommitResult(verdictOn(["a.ts"], {}, { claims: [UNVERIFIABLE], findings: [STUB] })),
  ).toMatchInlineSnapshot(`
    "diffgate: passed (1 warning, 1 claim unverifiable, 1 file changed against HEAD)
      ! Warning: a.ts:4: \`f\` is a stub. (stub_added)
      ? Unverifiable. Claimed: add g. Found: a.zig has no grammar. (claim_unverifiable)"
  `);
});

test("every unverifiable claim is printed, even on a pass", async () => {
  const claims = Array.from({ length: 60 }, (_, at) => ({ ...UNVERIFIABLE, reason: `reason ${at}.` }));
  const verdict = verdictOn(["a.zig"], {}, { claims });
  const outputs = await Promise.all(FORMATS.map((format) => renderVerdict(verdict, format)));
  for (const output of [...outputs, renderCommitResult(verdict)]) expect(output.match(/reason \d+/g)).toHaveLength(60);
});

test("a long list is cut short with a count", () => {
  const paths = Array.from({ length: 500 }, (_, at) => `auth/${at}`);
  const text = renderText(verdictOn(paths, { forbid: ["auth"] }));
  expect(text.match(/… and 490 more/g)).toHaveLength(2);
  expect(text.split("\n").length).toBeLessThan(35);
});

test("an agent is told of no way round", async () => {
  const keys = { forbid: ["auth"], allow: ["src"], expect: "tiny", requireTests: true };
  const verdict = verdictOn(["auth/a.ts", "lib/b.ts"], keys, { actor: "agent" });
  const outputs = await Promise.all(FORMATS.map((format) => renderVerdict(verdict, format)));
  expect(verdict.violations).toHaveLength(4);
  for (const output of [...outputs, renderCommitResult(verdict)]) {
    expect(output).not.toMatch(/no-verify|git (?:checkout|restore|reset)|--accept|acceptRisks|in the contract/);
  }
  expect(outputs[0]).toContain("Keep the rest of the work");
});

test("colour is added only when asked for, and changes no word", () => {
  const colored = renderText(rejection(), { color: true });
  expect(colored).toContain("\u001b[31m");
  expect(stripVTControlCharacters(colored)).toBe(renderText(rejection()));
});

test("users' text can neither drive the terminal nor start a line", () => {
  const text = renderText(verdictFullOf("a\u001b[2J\r\u202e\n::error::x"));
  expect(text).toContain("a\\u001b[2J\\u000d\\u202e\\n::error::x");
  expect(text.replaceAll("\n", "")).not.toMatch(/\p{Cc}|\u202e/u);
  expect(text).not.toMatch(/^\s*::/m);
});

test.each(["text", "markdown"])("%s names each place once", async (format) => {
  const evidence = [3, 30, 4].map((line) => ({ path: "a.ts", line }));
  const claims = [{ ...STALE_RENAME, reason: "still used at a.ts:30 and 2 more.", evidence }];
  const output = await renderVerdict(verdictOn(["b.txt"], {}, { claims }), format);
  expect(output.match(/a\.ts:\d+/g)).toEqual(["a.ts:30", "a.ts:3", "a.ts:4"]);
  expect(output).toMatch(/also at/i);
});

test.each([
  ["I renamed it.", 'Claimed: "I renamed it." Found:'],
  ["Renamed it!", 'Claimed: "Renamed it!" Found:'],
  ["Rename it", 'Claimed: "Rename it". Found:'],
])("the quotation %j ends with one stop", (quote, expected) => {
  const [problem] = problemsOf(verdictOn([], {}, { claims: [{ ...STALE_RENAME, quote }] }));
  expect(describeProblem(problem)).toContain(expected);
});

test.each([
  [{}, /^Keep the work/],
  [{ forbid: ["auth"] }, /^Keep the rest of the work/],
  [{ allow: ["src"] }, /^Keep the rest of the work/],
])("under %j an agent is not told both to keep and to undo a change", (rules, remedy) => {
  const problems = problemsOf(verdictOn(["auth/a.ts"], { expect: "medium", ...rules }, { actor: "agent" }));
  expect(problems.find(({ code }) => code === "radius_exceeded").remedy).toMatch(remedy);
});
