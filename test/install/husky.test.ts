import fs from "node:fs";
import { expect, test } from "vitest";
import { PROJECT, repository } from "../support/sandbox.ts";
import {
  doctor,
  everything,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  MODULES,
  project,
  putOnPath,
  uninstall,
} from "./support.ts";

function setUpHusky(repo, ...args) {
  expect(repo.run("node", [`${MODULES}/husky/bin.js`, ...args])).toMatchObject({ code: 0, output: "" });
}

function huskyProject(script, files = {}) {
  const repo = project({ ".husky/pre-commit": script, ...files });
  setUpHusky(repo);
  return repo;
}

test("the gate goes into the tracked scripts, and outlives husky's next install", () => {
  const repo = huskyProject("touch ../ran");
  const before = everything(repo);
  install(repo);
  expect(install(repo).stdout).toContain("nothing to change");
  expectHealthy(repo);
  expect(repo.exists("../ran")).toBe(false);
  uninstall(repo);
  expect(everything(repo)).toEqual(before);
  install(repo);
  setUpHusky(repo);
  expectGated(repo);
  expectMessageRead(repo);
  expect(repo.exists("../ran")).toBe(true);
});

test.each([
  "cd secret\ntrue\n",
  "exec true\n",
  "echo saved on Windows\r\n",
  "true\nexit 0\n",
  'if [ -z "$CI" ]; then\n  exit 0\nfi\n',
])("an earlier cd, exec, exit or CRLF does not lose the gate: %j", (script) => {
  const repo = huskyProject(script);
  install(repo);
  expectGated(repo);
});

test("the failure of the script's own last line still fails the commit", () => {
  const repo = huskyProject("false && true\n");
  install(repo);
  repo.stage();
  expect(repo.commit().code).toBe(1);
});

test("husky in a subfolder of a monorepo", () => {
  const repo = project({ "web/.husky/pre-commit": "cd web\n" });
  setUpHusky(repo, "web/.husky");
  install(repo);
  expectGated(repo);
  expectHealthy(repo);
});

test("a clone where husky is not set up yet is gated both before and after", () => {
  const repo = project({ ".husky/pre-commit": "true\n" });
  install(repo);
  expectGated(repo);
  setUpHusky(repo);
  expect(expectGated(repo).output.match(/diffgate/g)).toHaveLength(1);
});

test("doctor finds a worktree without husky, HUSKY=0, and an exit above the gate", () => {
  const repo = huskyProject("true\n");
  install(repo);
  repo.seed({});
  repo.git("worktree", "add", "-q", "../linked");
  const linked = repo.at("../linked");
  linked.stage({ "secret/key.txt": "2\n" });
  expect(linked.commit().code).toBe(0);
  expect(doctor(linked).text("pre-commit")).toMatch(/^problem: husky is not set up.*npm run prepare/);
  expect(doctor(repo, { env: { HUSKY: "0" } }).text("pre-commit")).toMatch(/^problem: is switched off.*HUSKY=0/);
  repo.write({ ".husky/pre-commit": `exit 0\n${repo.read(".husky/pre-commit")}` });
  expect(doctor(repo).text("pre-commit")).toContain("problem: .husky/pre-commit:1 ends the hook");
});

test("as a lint-staged task it ignores the files and warns, as do install-hooks and doctor", () => {
  const tasks = { "*.{txt,md}": "diffgate hook pre-commit" };
  const repo = huskyProject("lint-staged --verbose\n", { "package.json": { "lint-staged": tasks } });
  putOnPath(repo, "lint-staged", `${MODULES}/lint-staged/bin/lint-staged.js`);
  repo.stage({ "a.txt": "b\n" });
  expect(repo.commit()).toMatchObject({ code: 0, output: expect.stringContaining("after lint-staged") });
  expect(install(repo).stdout).toContain("as a lint-staged task");
  expect(doctor(repo).text("lint-staged")).toContain("Remove that task");
});

test("the example: the gate judges what the formatter staged, and sees a deletion that lint-staged does not", () => {
  const repo = repository();
  fs.cpSync(`${PROJECT}/examples/husky-lint-staged`, repo.root, { recursive: true });
  putOnPath(repo, "lint-staged", `${MODULES}/lint-staged/bin/lint-staged.js`);
  repo.seed({ "migrations/001.sql": "select 1;\n" });
  setUpHusky(repo);
  install(repo);
  repo.seed({});

  repo.stage({ "src/greet.js": `${repo.read("src/greet.js")}\nexport function wave() {   \n  return "o/";\n}\n` });
  expect(repo.diffgate(["claim", "add wave"]).code).toBe(0);
  const { code, output } = repo.commit();
  expect(code, output).toBe(0);
  expect(output.trimEnd().split("\n").at(-1)).toContain("diffgate");
  expect(repo.git("show", "HEAD:src/greet.js")).toContain("wave() {\n");

  repo.stage({ "migrations/001.sql": null });
  expect(repo.commit()).toMatchObject({ code: 1, output: expect.stringContaining("migrations/001.sql") });
});
