import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { DIFFGATE, PROJECT, repository } from "../support/sandbox.ts";

const WORKFLOW = path.join(PROJECT, "templates/github-workflow.yml");
const job = parse(fs.readFileSync(WORKFLOW, "utf8")).jobs.check;
const scripts: string[] = job.steps.flatMap(({ run }) => run ?? []);
const [INSTALL, CHECK] = scripts;

/** A pull request that empties the contract and edits a forbidden file, on a runner. */
function pullRequest(onBase = {}, inRequest = {}) {
  const repo = repository({ ".diff-contract.json": { forbid: ["auth"] }, ...onBase });
  repo.git("update-ref", "refs/remotes/origin/main", "HEAD");
  const head = repo.seed({ ".diff-contract.json": {}, "auth/a b.txt": "a\n", ...inRequest });
  const env = {
    BASE: "origin/main",
    HEAD: head,
    DIFFGATE_PACKAGE: ".github/diffgate.tgz",
    RUNNER_TEMP: repo.env.TMPDIR,
    GITHUB_PATH: repo.path("../path"),
    GITHUB_STEP_SUMMARY: repo.path("../summary"),
    npm_config_offline: "true",
  };
  const step = (script: string, labels: string[] = []) =>
    repo.run("bash", ["-eo", "pipefail", "-c", script], { env: { ...env, LABELS: JSON.stringify(labels, null, 2) } });
  return { ...repo, step };
}

/** A package whose `diffgate` is the one just built. */
function tarball() {
  const box = repository();
  box.write({
    "package/package.json": { name: "diffgate", version: "1.0.0", bin: { diffgate: "run.sh" } },
    "package/run.sh": `#!/bin/sh\nexec node ${JSON.stringify(DIFFGATE)} "$@"\n`,
  });
  box.run("tar", ["czf", "diffgate.tgz", "package"]);
  return fs.readFileSync(box.path("diffgate.tgz"));
}

test.skipIf(spawnSync("actionlint", ["-version"]).error)("passes actionlint", () => {
  expect(spawnSync("actionlint", [WORKFLOW], { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("no expression is expanded inside a script", () => {
  expect(scripts).toHaveLength(2);
  expect(scripts.join()).not.toContain("${{");
});

test("installs the base branch's tarball, not the pull request's", () => {
  const runner = pullRequest({ ".github/diffgate.tgz": tarball() }, { ".github/diffgate.tgz": "swapped" });
  expect(runner.step(INSTALL).code).toBe(0);
  const installed = path.join(runner.read("../path").trim(), "diffgate");
  expect(runner.run(installed, ["--version"]).stdout).toMatch(/^diffgate \d/);
});

test("says what to do when there is nothing to install", () => {
  expect(pullRequest().step(INSTALL)).toMatchObject({ code: 1, stdout: expect.stringContaining("::error::Commit") });
});

test("rejects by the base's contract, with an annotation and a summary", () => {
  const runner = pullRequest();
  const result = runner.step(CHECK, ["bug", "auth/**", "diffgate-accept:$(touch ran) --accept=**"]);
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining("::error file=auth/a b.txt,") });
  expect(runner.read("../summary")).toContain("# diffgate: rejected");
  expect(runner.exists("ran")).toBe(false);
});

test("a maintainer's label turns the violation into a warning", () => {
  const result = pullRequest().step(CHECK, ["bug", "diffgate-accept: auth/a b.*"]);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining("::warning file=auth/a b.txt,") });
});
