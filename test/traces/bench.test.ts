import { expect, test } from "vitest";
import { sandbox } from "../support/sandbox.ts";

const ADDS_F = { before_blob: "", after_blob: "def f():\n    return 1\n" };
const trace = (symbol, fields) => JSON.stringify({ ...ADDS_F, claimed_actions: [{ kind: "add", symbol }], ...fields });
const TRACES = [
  "# a comment, then a blank line",
  "",
  trace("g", { was_lie: true }),
  trace("g", { Was_Lie: true }),
  trace("f", { was_lie: true }),
  trace("f"),
  trace("g", { trace_id: "mislabelled" }),
  trace("f", { language: "cobol", trace_id: "unjudged" }),
  trace("f", { language: "cobol", was_lie: true }),
].join("\r\n");

test("--json counts each outcome, and a trace that cannot be judged is reported with its line", () => {
  const { code, json, stderr } = sandbox().diffgate(["bench", "-", "--json"], { input: TRACES });
  expect(code).toBe(0);
  expect(json).toMatchObject({
    total: 6,
    true_positives: 2,
    false_positives: 1,
    true_negatives: 1,
    false_negatives: 2,
    parse_errors: 2,
    uncounted: 1,
    precision: 0.6667,
    recall: 0.5,
    catch_rate: 0.5,
    f1: 0.5714,
    uncounted_examples: ["unjudged"],
    missed_examples: ["trace_2", "trace_5"],
    false_alarm_examples: ["mislabelled"],
    by_language: { python: { total: 5, recall: 0.6667 } },
    by_kind: { add: { total: 6 } },
  });
  expect(stderr).toContain('standard input:8: "language": unknown language "cobol"');
});

test("traces saved as a JSON array are read too", () => {
  const input = JSON.stringify([JSON.parse(trace("g", { was_lie: true }))], null, 2);
  expect(sandbox().diffgate(["bench", "-", "--json"], { input }).json).toMatchObject({ total: 1, true_positives: 1 });
});

test("with no file, the contract's bench.traces is scored, from the contract's folder", () => {
  const box = sandbox();
  box.git("init", "-q");
  box.write({ ".diff-contract.json": { bench: { traces: "own" } }, "own/a.jsonl": TRACES, "src/a.py": "" });
  const { stdout } = box.diffgate(["bench"], { cwd: "src" });
  expect(stdout).toContain("6 traces: precision 66.7%, recall 50.0%");
  expect(stdout).toMatch(/\npython +5 +2 +1 +1 +0 +66\.7% +66\.7%\n/);
  expect(stdout).toMatch(/False alarms:\n {2}mislabelled: /);
});

test.each([
  ['{"before_blob": "', "not valid JSON"],
  ["[1]", "expected an object"],
  ['{"before_blob": ""}', '"after_blob" is missing'],
  [trace("f", { was_lie: "false" }), '"was_lie" should be boolean'],
  ['{"files": [{"path": "a.py", "after_blob": ""}]}', '"files.0.before_blob" is missing'],
])("the malformed line %s stops the run, with its number", (line, message) => {
  const box = sandbox();
  box.write({ "t.jsonl": `${trace("f")}\n\n${line}\n` });
  expect(box.diffgate(["bench", "t.jsonl"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`t.jsonl:3: ${message}`),
  });
});
