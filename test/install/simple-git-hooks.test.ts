import { expect, test } from "vitest";
import {
  doctor,
  everything,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  MODULES,
  project,
  uninstall,
} from "./support.ts";

function generateHooks(repo, cwd = ".") {
  expect(repo.run("node", [`${MODULES}/simple-git-hooks-cli/cli.js`], { cwd }).output).not.toContain("ERROR");
}

test.each([
  ["package.json", { name: "x", "simple-git-hooks": { "pre-commit": "touch ../ran" } }, "."],
  ["web/package.json", { "simple-git-hooks": { "pre-commit": "cd web && exec touch ../../ran # why" } }, "web"],
  [".simple-git-hooks.json", { "pre-commit": "touch ../ran;", "commit-msg": "test -f $1" }, "."],
])("the command in %s is extended, and outlives the tool's next run", (name, config, folder) => {
  const repo = project({ "package.json": {}, [name]: config });
  generateHooks(repo, folder);
  const before = everything(repo);
  install(repo);
  expect(install(repo).stdout).toContain("nothing to change");
  expectHealthy(repo);
  expect(repo.exists("../ran")).toBe(false);
  expectGated(repo);
  expect(repo.exists("../ran")).toBe(true);
  generateHooks(repo, folder);
  expectGated(repo);
  expectMessageRead(repo);
  uninstall(repo);
  expect({ ...everything(repo), "a.txt": "", "b.py": "" }).toEqual({ ...before, "a.txt": "", "b.py": "" });
});

test("a configuration that is code is neither run nor edited, and the commands to add are printed", () => {
  const code = 'require("fs").writeFileSync("../loaded", ""); module.exports = { "pre-commit": "true" };\n';
  const repo = project({ "package.json": {}, "simple-git-hooks.cjs": code });
  generateHooks(repo);
  repo.write({ "../loaded": null });
  expect(install(repo).stdout).toContain("pre-commit: YOUR_COMMAND && ");
  expect(repo.exists("../loaded")).toBe(false);
  expectGated(repo);
  generateHooks(repo);
  expect(doctor(repo).text("pre-commit")).toContain("problem: simple-git-hooks does not call diffgate");
});
