import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { PROJECT } from "../support/sandbox.ts";
import { barePath, doctor, executable, expectGated, install, MODULES, project } from "./support.ts";

const DEPENDS = { private: true, devDependencies: { diffgate: "*" } };
const RECORD = ".git/diffgate/program";

function speaks(word) {
  return `#!/usr/bin/env node\nconsole.log("${word}", process.argv.slice(2).join(" "), process.env.NODE_EXTRA_CA_CERTS ?? "")`;
}

/** The package as it is published, less its grammars, for a package manager to install. */
function packageCopy(repo) {
  const folder = path.join(repo.top, "diffgate");
  const { name, version, bin, exports, preferUnplugged } = JSON.parse(fs.readFileSync(`${PROJECT}/package.json`));
  for (const part of ["dist", "hooks", "templates"]) {
    fs.cpSync(`${PROJECT}/${part}`, `${folder}/${part}`, {
      recursive: true,
      filter: (file) => !file.endsWith(".wasm"),
    });
  }
  repo.write({ [`${folder}/package.json`]: { name, version, bin, exports, preferUnplugged } });
  return folder;
}

function agentCommand(repo, file = ".claude/settings.json") {
  const { hooks } = JSON.parse(repo.read(file));
  return hooks.Stop?.[0].hooks[0].command ?? hooks.stop[0].command;
}

test("the project's copy comes first, then PATH, then the recorded program", () => {
  const repo = project({ "apps/web/package.json": DEPENDS, ".gitignore": "node_modules\n" });
  install(repo);
  const copies = ["apps/web", "apps", "."].map((folder) => `${folder}/node_modules/diffgate/dist/diffgate.cjs`);
  for (const copy of copies) repo.write({ [copy]: speaks(copy) });
  const { env } = barePath(repo, { node: true });
  executable(repo, `${env.PATH}/diffgate`, speaks("global"));
  const hookSays = () =>
    repo.commit(["--allow-empty"], { env: { ...env, NODE_EXTRA_CA_CERTS: "x.pem" } }).output.trim();
  for (const copy of copies) {
    expect(hookSays()).toBe(`${copy} hook pre-commit`);
    repo.write({ [copy]: null });
  }
  expect(hookSays()).toBe("global hook pre-commit");
  executable(repo, `${env.PATH}/diffgate`, '#!/bin/sh\necho shim "$@"\n');
  expect(hookSays()).toBe("shim hook pre-commit");
  executable(repo, `${env.PATH}/diffgate`, "#!/usr/bin/python3\nraise SystemExit(2)\n");
  expectGated(repo, { env });
});

test("a git client with no Node on its PATH uses the recorded one, in a linked worktree too", () => {
  const repo = project();
  install(repo);
  const gui = barePath(repo);
  expectGated(repo, gui);
  repo.git("worktree", "add", "-q", "../linked");
  expectGated(repo.at("../linked"), gui);
});

test("a new worktree borrows the main one's packages", () => {
  const repo = project({ "package.json": DEPENDS, ".gitignore": "node_modules\n" });
  install(repo);
  repo.seed({ [RECORD]: null, "node_modules/diffgate/dist/diffgate.cjs": speaks("main") });
  repo.git("worktree", "add", "-q", "../linked");
  expect(repo.at("../linked").commit(["--allow-empty"], barePath(repo, { node: true })).output).toContain("main hook");
});

test("a branch without the scripts is still gated, and an agent's hook there is silent", () => {
  const repo = project();
  repo.git("branch", "old");
  install(repo, []);
  const command = agentCommand(repo);
  repo.seed({});
  repo.git("switch", "-q", "old");
  expectGated(repo);
  expect(repo.run("sh", ["-c", command], { input: "{}" })).toMatchObject({ code: 0, output: "" });
});

describe("package managers", () => {
  test("pnpm, in a workspace", () => {
    const repo = project({ "pnpm-workspace.yaml": "packages: [web]\n", ".gitignore": "node_modules\n" });
    repo.write({ "web/package.json": { name: "web", devDependencies: { diffgate: `file:${packageCopy(repo)}` } } });
    const installed = repo.run("node", [`${MODULES}/pnpm/bin/pnpm.cjs`, "install", "--offline"], { env: { CI: "1" } });
    expect(installed.code, installed.output).toBe(0);
    expect(repo.run("node_modules/.bin/diffgate", ["install-hooks"], { cwd: "web" }).code).toBe(0);
    repo.write({ [RECORD]: null });
    expectGated(repo, barePath(repo, { node: true }));
  });

  test("Yarn with Plug'n'Play, below the git root", () => {
    const repo = project({ "web/yarn.lock": "", ".gitignore": ".yarn\n.pnp.*\n" });
    const manifest = { name: "web", devDependencies: { diffgate: `file:${packageCopy(repo)}` } };
    repo.write({ "web/package.json": manifest });
    const env = { YARN_ENABLE_NETWORK: "0", YARN_ENABLE_TELEMETRY: "0" };
    const yarn = (...args) => {
      const result = repo.run("node", [`${MODULES}/@yarnpkg/cli-dist/bin/yarn.js`, ...args], { cwd: "web", env });
      expect(result.code, result.output).toBe(0);
    };
    yarn("install");
    yarn("diffgate", "install-hooks");
    expect(repo.exists("web/node_modules")).toBe(false);
    expectGated(repo, barePath(repo));
    repo.write({ [RECORD]: null });
    const withNode = barePath(repo, { node: true });
    expectGated(repo, withNode);
    expect(doctor(repo, withNode).text("pre-commit")).toMatch(/^ok/);
    repo.write({ "web/package.json": { name: "web" } });
    yarn("install");
    expectGated(repo);
  });
});

describe("when nothing is found", () => {
  test.each([
    [true, "the diffgate program was not found"],
    [false, "Node.js was not found"],
  ])("a clone where install-hooks ran fails the commit with the remedy (Node: %s)", (node, cause) => {
    const repo = project();
    install(repo);
    repo.stage({ [RECORD]: "1\n/gone/node\n/gone/diffgate.cjs\n" });
    const bare = barePath(repo, { node });
    const result = repo.commit([], bare);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(result.stderr).toContain("diffgate install-hooks");
    expect(doctor(repo, bare).text("pre-commit")).toMatch(new RegExp(`^problem: .*${cause}`, "s"));
    expect(doctor(repo).text("program")).toContain("/gone/node is gone");
  });

  test("a teammate gets one line and a commit; their agent goes on, and they are told once a session", () => {
    const repo = project({ ".husky/pre-commit": "true\n" });
    install(repo, []);
    repo.seed({});
    repo.git("clone", "-q", ".", "../teammate");
    const teammate = repo.at("../teammate");
    teammate.run("node", [`${MODULES}/husky/bin.js`]);
    const bare = barePath(repo, { node: true });
    teammate.stage({ "a.txt": "b\n" });
    const commit = teammate.run("git", ["commit", "-q", "-m", "Add `helper`"], bare);
    expect(commit).toMatchObject({ code: 0, output: expect.stringMatching(/^diffgate: .*not checked.*\n$/) });

    const hook = (session, file) =>
      teammate.run("sh", ["-c", agentCommand(teammate, file)], { ...bare, input: `{"session_id":"${session}"}` });
    expect(hook("a").json.systemMessage).toContain("not checked");
    expect(hook("a")).toMatchObject({ code: 0, stdout: "" });
    expect(hook("b")).toMatchObject({ code: 0, stdout: expect.stringContaining("systemMessage") });
    expect(hook("c", ".cursor/hooks.json")).toMatchObject({
      code: 0,
      stdout: "",
      stderr: expect.stringContaining("not found"),
    });
  });
});
