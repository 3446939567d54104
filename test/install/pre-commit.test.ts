import fs from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import {
  doctor,
  everything,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  MODULES,
  onPath,
  project,
  uninstall,
} from "./support.ts";

const PREK = [`${MODULES}/@j178/prek-linux-x64-gnu/prek`].find((file) => fs.existsSync(file));
const YAML = `# Ours
repos:
-   repo: local
    hooks:
    -   id: lint # quick
        name: lint
        entry: touch ../ran
        language: system
        pass_filenames: false
ci: {skip: [lint]}
`;
const TOML = `[[repos]] # Ours
repo = "local"
hooks = [{ id = "lint", name = "lint", entry = "touch ../ran", language = "system", pass_filenames = false }]
`;

describe.each([
  ["pre-commit", onPath("pre-commit"), ".pre-commit-config.yaml", YAML],
  ["prek", PREK, ".pre-commit-config.yaml", YAML],
  ["prek", PREK, "prek.toml", TOML],
])("%s (%#)", (name, program, file, config) => {
  beforeEach(({ skip }) => skip(!program, `${name} is not installed here`));

  test(`the gate is the last hook of ${file}`, () => {
    const repo = project({ [file]: config });
    expect(repo.run(program, ["install"]).code).toBe(0);
    const before = everything(repo);
    expect(install(repo).stdout).toContain(`git add ${file}`);
    expect(repo.read(file).lastIndexOf("diffgate")).toBeGreaterThan(repo.read(file).indexOf("touch ../ran"));
    expect(doctor(repo).text("pre-commit")).toContain(`git add ${file}`);
    uninstall(repo);
    expect(everything(repo)).toEqual(before);

    install(repo);
    repo.stage();
    repo.write({ "a.txt": "not staged\n" });
    expectHealthy(repo);
    expect(repo.exists("../ran")).toBe(false);
    expectGated(repo);
    expect(repo.exists("../ran")).toBe(true);
  });

  test("set up after diffgate, it runs the gate once, and the commit message is read", () => {
    const repo = project({ [file]: config });
    install(repo);
    expect(repo.run(program, ["install", "-t", "pre-commit", "-t", "commit-msg"]).code).toBe(0);
    expect(expectGated(repo).output.match(/diffgate: /g)).toHaveLength(1);
    expectMessageRead(repo);
    uninstall(repo);
    expect(JSON.stringify(everything(repo))).not.toContain(".diffgate/");
  });
});
