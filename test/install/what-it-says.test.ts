import { expect, test } from "vitest";
import { AGENT, gated, HELPER } from "../support/gated.ts";
import { doctor, install, project, uninstall } from "./support.ts";

test("doctor gives one remedy where nothing is installed, and still reads the contract", () => {
  const repo = project({ ".claude/settings.json": {}, ".diff-contract.json": { forbid: ["secrte/**"] } });
  expect(doctor(repo).faults.map(({ subject }) => subject)).toEqual(["hooks", "contract"]);
});

test.each([
  [".claude", ".claude/settings.json"],
  [".cursor/", ".cursor/hooks.json"],
  ["settings.json", ".claude/settings.json"],
])("the installer says once that git ignores %s", (pattern, file) => {
  const repo = project({ ".gitignore": `${pattern}\n` });
  expect(install(repo, []).stdout.match(/git add -f .*/g)).toEqual([`git add -f ${file}`]);
  expect(install(repo, []).stdout).not.toContain("ignores");
});

test("uninstalling names the state that it keeps, if there is any", () => {
  const repo = project();
  install(repo);
  expect(uninstall(repo).stdout).not.toContain("Kept");
  install(repo);
  repo.stage();
  repo.commit();
  expect(uninstall(repo).stdout).toContain("Kept .git/diffgate/");
});

test.each([
  [".diff-contract.json", '{ "forbidden": [] }'],
  [".diffgate/claims.json", '["add a" "add b"]'],
])("a commit stopped by a broken %s says so, and tells only a person the way round", (file, text) => {
  const repo = gated();
  repo.stage({ "b.txt": "b\n", [file]: text });
  expect(repo.commit().output).toMatch(/\nThe commit was not made\. To commit anyway: git commit --no-verify\n$/);
  expect(repo.commit([], AGENT).output).toMatch(/\nThe commit was not made\.\n$/);
});

test("the check of the message does not repeat the verdict on the change", () => {
  const repo = gated();
  repo.stage({ "src/b.ts": HELPER });
  const commit = (options) => repo.run("git", ["commit", "-qm", "Add `absentHelper()`"], options);
  const rejected = commit(AGENT);
  expect(rejected.output).toContain("commit rejected for its message");
  expect(rejected.code).toBe(1);
  const { code, output } = commit({});
  expect(output.match(/^diffgate: .*/gm)).toEqual([
    "diffgate: passed (1 file changed against HEAD)",
    "diffgate: about the commit message",
  ]);
  expect(code).toBe(0);
});

test("a teammate's install, which changes nothing tracked, asks for no commit", () => {
  const repo = project();
  expect(install(repo).stdout).toContain("Commit these files");
  repo.seed({});
  repo.git("clone", "-q", ".", "../clone");
  expect(install(repo.at("../clone")).stdout).toMatch(/\n"diffgate doctor" checks/);
});

test("what the installed scripts declare is no evidence about the project, and installing raises no risk", () => {
  const repo = project();
  install(repo);
  repo.stage();
  expect(repo.diffgate(["check", "--json"]).json.contract.riskFlags).toEqual([]);
  repo.seed({});
  const scripts = ["run.sh", "agent-hook.sh"].map((name) => repo.read(`.diffgate/hooks/${name}`)).join("\n");
  const names = scripts.match(/^\w+(?=\(\)|=)/gm);
  repo.write({ "a.txt": "changed\n" });
  const message = names.map((name) => `Removed \`${name}\`.`).join("\n");
  expect(names).toContain("start");
  expect(repo.diffgate(["check", "--message", message]).stdout).not.toContain(".diffgate/");
});
