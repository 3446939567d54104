import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import { execa } from "execa";
import { expect, test } from "vitest";
import { locateRepository } from "../../src/git/locate.ts";
import { LIMITS } from "../../src/limits.ts";
import { logCheck, logFolder, logSegments } from "../../src/stats/log.ts";
import { readLogs } from "../../src/stats/read.ts";
import { PROJECT, repository } from "../support/sandbox.ts";

const PASS = { passed: true, claims: [], violations: [], findings: [] };

function logged() {
  const repo = repository({ "a.txt": "a\n" });
  const location = locateRepository(repo.root);
  const folder = logFolder(location);
  return { repo, location, folder, file: path.join(folder, "log.jsonl") };
}

test("an entry holds counts and codes, and no path, symbol or message", () => {
  const { location, file } = logged();
  const claim = (kind, status) => ({ claim: { kind, symbol: "secret" }, status, reason: "secret", evidence: [] });
  const flag = (code, severity) => ({ code, severity, path: "secret.ts", message: "secret" });
  logCheck(location, {
    moment: "turn",
    client: "claude",
    retry: true,
    verdict: {
      passed: false,
      claims: [claim("add", "verified"), claim("rename", "refuted"), claim("rename", "refuted")],
      violations: [flag("forbidden_path_changed", "high"), flag("forbidden_path_changed", "high")],
      findings: [flag("placeholder_left", "error"), flag("stub_added", "warning")],
    },
  });
  expect(JSON.parse(fs.readFileSync(file, "utf8"))).toEqual({
    v: 1,
    id: expect.any(String),
    time: expect.stringMatching(/Z$/),
    moment: "turn",
    agent: "claude",
    passed: false,
    retry: true,
    verified: 1,
    refuted: { rename: 2 },
    rules: ["forbidden_path_changed", "placeholder_left"],
    warnings: ["stub_added"],
  });
});

test.each([
  ["half an entry", '\n{"v":1,"id":"x","ti'],
  ["zeroed blocks", "\0\0\0\0"],
  ["bytes that are not text", Buffer.from([0xff, 0xc3])],
])("%s left by a crash costs no other entry", (_, debris) => {
  const { repo, location, file } = logged();
  logCheck(location, { moment: "edit", verdict: PASS });
  fs.appendFileSync(file, debris);
  logCheck(location, { moment: "edit", verdict: PASS });
  const { entries, skipped } = readLogs([repo.root]);
  expect(entries).toHaveLength(2);
  expect(skipped).toMatchObject([{ file, problem: "not JSON, or cut short" }]);
});

test("writers that run at once, across a rotation, lose nothing", async () => {
  const { repo, location, folder } = logged();
  const module = path.join(repo.top, "log.cjs");
  buildSync({ entryPoints: [path.join(PROJECT, "src/stats/log.ts")], bundle: true, platform: "node", outfile: module });
  const check = JSON.stringify({ moment: "edit", client: "c".repeat(900), verdict: PASS });
  const script = `for (let i = 0; i < 1000; i++) require(${JSON.stringify(module)}).logCheck(${JSON.stringify(location)}, ${check})`;
  await Promise.all([1, 2, 3, 4].map(() => execa(process.execPath, ["-e", script])));
  const { entries, skipped } = readLogs([repo.root]);
  expect(logSegments(folder).length).toBeGreaterThan(2);
  expect({ entries: entries.length, skipped }).toEqual({ entries: 4000, skipped: [] });
});

test("the log stays under its limit by dropping the oldest entries", () => {
  const { repo, location, folder } = logged();
  for (let i = 0; i < 1500; i++) logCheck(location, { moment: "edit", client: `${i}`.padEnd(10_000), verdict: PASS });
  const bytes = logSegments(folder).reduce((total, file) => total + fs.statSync(file).size, 0);
  expect(bytes).toBeLessThanOrEqual(LIMITS.logBytes);
  const kept = readLogs([repo.root]).entries.map((entry) => Number(entry.agent));
  expect(kept.length).toBeGreaterThan(600);
  expect(kept).toEqual(kept.map((_, at) => 1500 - kept.length + at));
});

test("a worktree writes to its repository's log", () => {
  const { repo } = logged();
  repo.git("worktree", "add", "-q", "../side");
  logCheck(locateRepository(repo.path("../side")), { moment: "commit", verdict: PASS });
  for (const root of [repo.root, repo.path("../side")]) {
    expect(readLogs([root]).entries).toMatchObject([{ repository: "repo", agent: "person" }]);
  }
});

test("a log that is a symbolic link is not written through, and is no error", () => {
  const { repo, location, folder, file } = logged();
  fs.mkdirSync(folder, { recursive: true });
  fs.symlinkSync(repo.path("a.txt"), file);
  logCheck(location, { moment: "edit", verdict: PASS });
  expect(repo.read("a.txt")).toBe("a\n");
});
