import fs from "node:fs";
import { beforeEach, expect, test } from "vitest";
import {
  doctor,
  everything,
  executable,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  MODULES,
  project,
  putOnPath,
  uninstall,
} from "./support.ts";

const LEFTHOOK = `${MODULES}/lefthook-${process.platform}-${process.arch}/bin/lefthook`;
const CONFIGS = {
  "lefthook.yml":
    "# Ours\npre-commit:\n    parallel: true\n    commands:\n        lint: # quick\n            run: touch ../ran\n",
  ".lefthook.toml": '# Ours\nsource_dir = "ci"\n[pre-commit.commands.lint]\nrun = "touch ../ran"',
  "lefthook.json": '{ "pre-commit": { "jobs": [{ "run": "touch ../ran" }] } }\n',
};

beforeEach(({ skip }) => skip(!fs.existsSync(LEFTHOOK), "lefthook has no binary for this platform"));

function lefthookProject(files) {
  const repo = project(files);
  putOnPath(repo, "lefthook", LEFTHOOK);
  expect(repo.run("lefthook", ["install"]).code).toBe(0);
  return repo;
}

test.each(Object.entries(CONFIGS))("the gate goes into %s, and outlives lefthook's next install", (name, config) => {
  const repo = lefthookProject({ [name]: config });
  const before = everything(repo);
  install(repo);
  expect(install(repo).stdout).toContain("nothing to change");
  expect(repo.read(name).match(/#.*(Ours|quick)/g)).toEqual(config.match(/#.*/g));
  expectHealthy(repo);
  expect(repo.exists("../ran")).toBe(false);
  uninstall(repo);
  expect(everything(repo)).toEqual(before);
  install(repo);
  expectGated(repo);
  expect(repo.exists("../ran")).toBe(true);
  expect(repo.run("lefthook", ["install"]).code).toBe(0);
  expectMessageRead(repo);
  expectHealthy(repo);
  uninstall(repo);
  expect(JSON.stringify(everything(repo))).not.toContain(".diffgate/");
  expect(repo.read(name)).toBe(config);
});

test("a false claim is rejected even with nothing staged, and doctor sees LEFTHOOK=0", () => {
  const repo = lefthookProject({ "lefthook.yml": CONFIGS["lefthook.yml"] });
  install(repo);
  repo.seed({});
  repo.write({ ".diffgate/claims.json": ["add helper"] });
  expect(repo.commit(["--allow-empty"])).toMatchObject({ code: 1, output: expect.stringContaining("helper") });
  expect(doctor(repo, { env: { LEFTHOOK: "0" } }).text("pre-commit")).toMatch(/^problem: .*LEFTHOOK=0/);
});

test("lefthook is not made to push a hand-written hook aside", () => {
  const repo = lefthookProject({ "lefthook.yml": CONFIGS["lefthook.yml"] });
  executable(repo, ".git/hooks/commit-msg", "#!/bin/sh\necho my own hook\n");
  install(repo);
  expect(repo.run("lefthook", ["install"]).code).toBe(0);
  expect(expectGated(repo).output).toContain("my own hook");
  expectMessageRead(repo);
});
