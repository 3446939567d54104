import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parseSince } from "../../src/stats/since.ts";
import { PROJECT, repository, sandbox } from "../support/sandbox.ts";

const LOG = ".git/diffgate/stats/log.jsonl";
/** Lines as the first release wrote them. Later releases must go on reading these. */
const ENTRIES = `
{"v":1,"id":"a","time":"2026-03-02T09:00:00.000Z","moment":"turn","agent":"claude","passed":false,"verified":1,"refuted":{"rename":2}}
{"v":1,"id":"b","time":"2026-03-02T09:01:00.000Z","moment":"turn","agent":"claude","passed":false,"retry":true,"refuted":{"add":1},"rules":["placeholder_left"]}
{"v":1,"id":"c","time":"2026-03-08T23:59:00.000Z","moment":"turn","agent":"claude","passed":true,"retry":true,"verified":3,"unverifiable":1}
{"v":1,"id":"d","time":"2026-03-16T10:00:00.000Z","moment":"commit","agent":"person","passed":false,"rules":["forbidden_path_changed"]}
{"v":1,"id":"e","time":"2026-03-16T10:05:00.000Z","moment":"commit","agent":"person","passed":true,"warnings":["tests_weakened"]}
{"v":1,"id":"f","time":"2026-03-16T11:00:00.000Z","moment":"commit","agent":"person","passed":false,"rules":["forbidden_path_changed"]}
{"v":1,"id":"g","time":"2026-03-17T11:00:00.000Z","moment":"commit","agent":"person","passed":true}
`;

function withLog(text = ENTRIES) {
  const repo = repository();
  repo.write({ [LOG]: text });
  return repo;
}

test("the report shows catches by agent, kind and rule, retries, and each week", () => {
  expect(withLog().diffgate(["stats"]).output).toMatchInlineSnapshot(`
    "7 checks from 2026-03-02 to 2026-03-17: 4 rejected (57.1%).
    Claims: 4 verified, 3 refuted, 1 unverifiable.
    Retries that ended in a pass: 2 of 3.

    Agent   Checks  Catches   Rate  Retries passed
    claude       3        2  66.7%          1 of 2
    person       4        2  50.0%          1 of 1

    Moment  Checks  Catches   Rate  Retries passed
    commit       4        2  50.0%          1 of 1
    turn         3        2  66.7%          1 of 2

    Claim kind  Refuted
    rename            2
    add               1

    Rule                    Catches
    forbidden_path_changed        2
    placeholder_left              1

    Warning         Checks
    tests_weakened       1

    Week of     Checks  Catches  █ rejected  ░ passed
    2026-03-02       3        2  ███████████████░░░░░░░░
    2026-03-09       0        0
    2026-03-16       4        2  ███████████████░░░░░░░░░░░░░░░
    "
  `);
});

test("--json with --since counts only the later checks", () => {
  expect(withLog().diffgate(["stats", "--json", "--since", "2026-03-09"]).json).toMatchObject({
    since: "2026-03-09T00:00:00.000Z",
    checks: 4,
    catches: 2,
    retries: 1,
    retriesPassed: 1,
    byRule: { forbidden_path_changed: 2 },
    byWeek: { "2026-03-16": { checks: 4, catches: 2 } },
  });
});

test("repositories and exports add up, and an entry in both counts once", () => {
  const repo = withLog();
  repo.git("init", "-q", "../web");
  repo.at("../web").write({ [LOG]: ENTRIES.replaceAll("2026-03", "2026-04") });
  const exported = repo.diffgate(["stats", "--format", "jsonl"]).stdout;
  repo.write({ "../laptop.jsonl": `\uFEFF${exported.replaceAll("\n", "\r\n")}` });
  expect(repo.diffgate(["stats", "-", "--json"], { input: exported }).json).toEqual(
    repo.diffgate(["stats", "--json"]).json,
  );
  expect(repo.diffgate(["stats", ".", "../web", "../laptop.jsonl", "--json"]).json).toMatchObject({
    checks: 14,
    byRepository: { repo: { checks: 7 }, web: { checks: 7 } },
    skipped: [],
  });
});

test("bad lines are skipped and reported with their numbers", () => {
  const wrongTime = '{"v":1,"id":"h","time":"soon","moment":"edit","agent":"codex","passed":true}';
  const result = withLog(`${ENTRIES}{"v":1,"id\n{"v":2}\n${wrongTime}\nnull\n`).diffgate(["stats", "--json"]);
  expect(result).toMatchObject({ code: 0, json: { checks: 7 } });
  expect(result.stderr.replaceAll(/\/.*\//g, "")).toMatchInlineSnapshot(`
    "diffgate: log.jsonl:9: skipped: not JSON, or cut short.
    diffgate: log.jsonl:10: skipped: written by a later release of diffgate.
    diffgate: log.jsonl:11: skipped: "time" is missing or wrong.
    diffgate: log.jsonl:12: skipped: not a log entry.
    "
  `);
});

test("Prometheus output escapes labels and has every metric that the dashboard asks for", () => {
  const { stdout } = withLog(ENTRIES.replaceAll('"person"', '"a\\"b\\\\c\\nd"')).diffgate([
    "stats",
    "--format",
    "prometheus",
  ]);
  expect(stdout).toContain('diffgate_checks{repository="repo",agent="claude",result="rejected"} 2\n');
  expect(stdout).toContain('diffgate_refuted_claims{repository="repo",agent="claude",kind="rename"} 2\n');
  expect(stdout).toContain('diffgate_retries{repository="repo",agent="a\\"b\\\\c\\nd",result="passed"} 1\n');
  const dashboard = fs.readFileSync(path.join(PROJECT, "templates/grafana-dashboard.json"), "utf8");
  const names = (text) => new Set(text.match(/diffgate_\w+/g));
  expect(names(dashboard)).toEqual(names(stdout));
});

test("a rejected commit and its repair show up as a catch and a retry that passed", () => {
  const repo = repository({ ".diff-contract.json": { forbid: ["secrets/**"] } });
  repo.diffgate(["install-hooks", "--agents", "none"]);
  repo.stage({ "secrets/key": "k\n" });
  expect(repo.commit().code).toBe(1);
  repo.stage({ secrets: null });
  expect(repo.commit().code).toBe(0);
  expect(repo.diffgate(["stats", "--json"]).json).toMatchObject({
    byMoment: { commit: { checks: 2, catches: 1, retries: 1, retriesPassed: 1 } },
    byRule: { forbidden_path_changed: 1 },
  });
});

test("a repository with no log says how to get one", () => {
  expect(repository().diffgate(["stats"])).toMatchObject({ code: 0, stdout: expect.stringContaining("install-hooks") });
});

test.each([
  [[], "is not in a git repository"],
  [["gone.jsonl"], "cannot read gone.jsonl: there is no such file"],
  [["notes.txt"], "notes.txt:1: not JSON"],
  [["--format", "promethus"], 'Did you mean "prometheus"?'],
  [["--since", "01/02/2026"], "YYYY-MM-DD"],
])("stats %j is refused: %s", (args, message) => {
  const box = sandbox();
  box.write({ "notes.txt": "hello\n" });
  expect(box.diffgate(["stats", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ["12h", "2026-03-19T12:00:00.000Z"],
  ["7D", "2026-03-13T00:00:00.000Z"],
  ["2 weeks ago", "2026-03-06T00:00:00.000Z"],
  ["2026-01-31", "2026-01-31T00:00:00.000Z"],
  ["2026-01-31T08:00+02:00", "2026-01-31T06:00:00.000Z"],
])("--since %s", (text, time) => {
  expect(parseSince(text, Date.parse("2026-03-20")).toISOString()).toBe(time);
});

test.each(["", "7", "3m", "2026-02-30", "2026-13-01", "99999999999y"])("--since %j is refused", (text) => {
  expect(() => parseSince(text, 0)).toThrow("cannot read --since");
});
