import { expect, test } from "vitest";
import { gitIsAtLeast } from "../support/gated.ts";
import {
  doctor,
  everything,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  project,
  uninstall,
} from "./support.ts";

const hasConfigHooks = gitIsAtLeast(2, 54);

test("hooks in git's configuration fire whatever core.hooksPath says", ({ skip }) => {
  skip(!hasConfigHooks, "needs Git 2.54 or later on PATH");
  const repo = project();
  repo.git("config", "--global", "core.hooksPath", `${repo.home}/hooks`);
  repo.git("config", "hook.theirs.event", "pre-commit");
  repo.git("config", "hook.theirs.command", "touch ../theirs-ran");
  const before = everything(repo);
  expect(install(repo, ["--git-config"]).stdout).not.toContain("Warning");
  expect(install(repo).stdout).toContain("nothing to change");
  expectHealthy(repo);
  expect(repo.exists("../theirs-ran")).toBe(false);
  uninstall(repo);
  expect(everything(repo)).toEqual(before);
  install(repo, ["--git-config"]);
  repo.git("worktree", "add", "-q", "../linked");
  expectGated(repo.at("../linked"));
  expectMessageRead(repo);
});

test("they replace diffgate's hook files, so the gate runs once", ({ skip }) => {
  skip(!hasConfigHooks, "needs Git 2.54 or later on PATH");
  const repo = project();
  install(repo);
  install(repo, ["--git-config"]);
  expect(expectGated(repo).output.match(/diffgate/g)).toHaveLength(1);
});

test("a Git that would ignore them is refused, and doctor notices one", ({ skip }) => {
  skip(hasConfigHooks, "needs a Git before 2.54 on PATH");
  const repo = project();
  expect(repo.diffgate(["install-hooks", "--git-config"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("2.54"),
  });
  expect(repo.exists(".diffgate")).toBe(false);
  repo.git("config", "hook.diffgate-pre-commit.command", "sh run.sh");
  expect(doctor(repo).text("pre-commit")).toMatch(/^problem: .*ignores/);
});
