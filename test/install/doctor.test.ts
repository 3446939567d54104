import fs from "node:fs";
import { expect, test } from "vitest";
import { doctor, executable, expectHealthy, install, project } from "./support.ts";

const HOOK = ".git/hooks/pre-commit";
const toCrlf = (name) => (repo) => repo.write({ [name]: repo.read(name).replaceAll("\n", "\r\n") });
const edit = (name, change) => (repo) => {
  const data = JSON.parse(repo.read(name));
  change(data);
  repo.write({ [name]: data });
};

test("says that all is well in a few lines, and that nothing is where nothing is installed", () => {
  const repo = project();
  expect(repo.diffgate(["doctor"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("diffgate install-hooks"),
  });
  install(repo, ["--agents", "claude,cursor,codex,gemini"]);
  const { code, stdout } = repo.diffgate(["doctor"], { cwd: "secret" });
  expect(stdout).toMatchInlineSnapshot(`
    "ok       pre-commit: fires from .git/hooks/pre-commit
    ok       commit-msg: fires from .git/hooks/commit-msg
    ok       Claude Code: fires from .claude/settings.json
    ok       Cursor: fires from .cursor/hooks.json
    ok       Codex: fires from .codex/hooks.json
             Codex skips new hooks until you approve them: run /hooks in Codex.
    ok       Gemini CLI: fires from .gemini/settings.json
    ok       contract: .diff-contract.json is valid
    Every installed hook fires.
    "
  `);
  expect(code).toBe(0);
});

test.each([
  ["a hook without the execute bit", (repo) => fs.chmodSync(repo.path(HOOK), 0o644), "pre-commit", "chmod +x"],
  ["a hook with CRLF", toCrlf(HOOK), "pre-commit", "CRLF"],
  ["a script with CRLF", toCrlf(".diffgate/hooks/run.sh"), "scripts", "CRLF"],
  ["a hook that another tool replaced", (repo) => executable(repo, HOOK, "#!/bin/sh\n"), "pre-commit", "does not call"],
  ["a later core.hooksPath", (repo) => repo.git("config", "core.hooksPath", "hooks"), "commit-msg", "hooks/commit-msg"],
  [
    "a missing agent script",
    (repo) => repo.write({ ".diffgate/hooks/agent-hook.sh": null }),
    "Cursor",
    "does not reach",
  ],
  ["a dropped event", edit(".claude/settings.json", (data) => delete data.hooks.Stop), "Claude Code", "incomplete"],
  ["Cursor's missing version", edit(".cursor/hooks.json", (data) => delete data.version), "Cursor", "incomplete"],
])("%s is a problem, which install-hooks mends", (_, damage, subject, words) => {
  const repo = project();
  const agents = ["--agents", { Cursor: "cursor", "Claude Code": "claude" }[subject] ?? "none"];
  install(repo, agents);
  damage(repo);
  const result = doctor(repo);
  expect(result.code).toBe(1);
  expect(result.text(subject)).toMatch(/^problem/);
  expect(result.text(subject)).toContain(words);
  install(repo, agents);
  expectHealthy(repo);
});

test("finds switched-off agent hooks, broken files and a rejection that is swallowed, all in one run", () => {
  const repo = project();
  install(repo, []);
  executable(repo, HOOK, "#!/bin/sh\nsh .diffgate/hooks/run.sh pre-commit || true\n");
  repo.write({
    ".claude/settings.local.json": { disableAllHooks: true },
    ".cursor/hooks.json": `${repo.read(".cursor/hooks.json")}}`,
    ".diff-contract.json": { forbidd: [] },
    ".diffgate/claims.json": "[",
  });
  const { text } = doctor(repo);
  expect(text("pre-commit")).toContain("a rejection is ignored");
  expect(text("Claude Code")).toContain("settings.local.json turns all hooks off");
  expect(text("Cursor")).toContain("not valid JSON");
  expect(text("contract")).toMatch(/^problem: .*forbidd/);
  expect(text("claims")).toMatch(/^problem: .*claims.json/);
});

test("warns of each glob that matches no file", () => {
  const repo = project({
    ".diff-contract.json": { forbid: ["secret", "!secret/key.txt", "secrets/**"], allow: ["key.txt", "*.md"] },
  });
  install(repo);
  const { code, faults } = doctor(repo);
  expect(faults.map(({ message }) => message)).toEqual([
    '"key.txt" in allow matches no file',
    '"secrets/**" in forbid matches no file',
  ]);
  expect(code).toBe(0);
});

test("the probe's variable is no way round the gate", () => {
  const repo = project();
  install(repo);
  repo.stage();
  expect(repo.commit([], { env: { DIFFGATE_PROBE: "/dev/null" } }).code).toBe(1);
});
