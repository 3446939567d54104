import fs from "node:fs";
import { describe, expect, test } from "vitest";
import {
  doctor,
  everything,
  executable,
  expectGated,
  expectHealthy,
  expectMessageRead,
  install,
  project,
  uninstall,
} from "./support.ts";

describe("a hand-written hook", () => {
  const LOGGER = '#!/bin/sh\necho "${0##*/} $*" >> ../log\n[ -z "$REFUSE" ] || exit 7\nexit 0';

  test("runs first, under its own name, with its arguments and its status", () => {
    const repo = project();
    for (const hook of ["pre-commit", "commit-msg"]) executable(repo, `.git/hooks/${hook}`, LOGGER);
    executable(repo, ".git/hooks/pre-push", '#!/bin/sh\ngit lfs pre-push "$@"\n');
    const before = everything(repo);
    install(repo);
    expect(install(repo).stdout).toContain("nothing to change");
    expect(everything(repo)[".git/hooks/pre-push"]).toBe(before[".git/hooks/pre-push"]);
    expectHealthy(repo);
    expect(repo.exists("../log")).toBe(false);
    expect(repo.run(".git/hooks/pre-commit", [], { env: { REFUSE: "1" } }).code).toBe(7);
    uninstall(repo);
    expect(everything(repo)).toEqual(before);
    install(repo);
    expectGated(repo);
    expect(repo.read("../log")).toContain("pre-commit \ncommit-msg .git/COMMIT_EDITMSG\n");
  });

  test("may be a relative link, and one that was not executable stays off", () => {
    const repo = project();
    executable(repo, "scripts/check", LOGGER);
    fs.symlinkSync("../../scripts/check", repo.path(".git/hooks/pre-commit"));
    repo.write({ ".git/hooks/commit-msg": "#!/bin/sh\nexit 1\n" });
    const hooks = () => everything(repo.at(".git/hooks"));
    const before = hooks();
    install(repo);
    expectGated(repo);
    expect(repo.read("../log")).toContain("pre-commit");
    uninstall(repo);
    expect(hooks()).toEqual(before);
  });

  test("stays in place if it loads files beside itself", () => {
    const repo = project();
    const script = '#!/bin/sh\n. "$(dirname "$0")/lib.sh"\n';
    executable(repo, ".git/hooks/pre-commit", script);
    repo.write({ ".git/hooks/lib.sh": "echo from the library\n" });
    expect(install(repo).stdout).toContain("loads files beside itself");
    expect(expectGated(repo).output).toContain("from the library");
    expectHealthy(repo);
    uninstall(repo);
    expect(repo.read(".git/hooks/pre-commit")).toBe(script);
  });

  test("lines added to diffgate's own hook survive a second install and an uninstall", () => {
    const repo = project();
    install(repo);
    repo.write({ ".git/hooks/pre-commit": `${repo.read(".git/hooks/pre-commit")}echo mine\n` });
    install(repo);
    expect(expectGated(repo).output).toContain("mine");
    uninstall(repo);
    repo.stage({ "secret/key.txt": "2\n" });
    expect(repo.commit()).toMatchObject({ code: 0, output: "mine\n" });
  });
});

describe("core.hooksPath", () => {
  test("a folder in the repository is used, and the setting is left alone", () => {
    const repo = project();
    executable(repo, ".githooks/pre-commit", "#!/bin/sh\necho theirs\n");
    repo.git("config", "core.hooksPath", ".githooks");
    install(repo);
    expect(repo.exists(".git/hooks/pre-commit")).toBe(false);
    expect(repo.git("config", "core.hooksPath")).toBe(".githooks");
    expect(expectGated(repo).output).toContain("theirs");
    expectHealthy(repo);
  });

  test("a shared folder is not written to; the line that is printed works, and spares other repositories", () => {
    const repo = project();
    const shared = repo.at(`${repo.home}/hooks`);
    executable(shared, "pre-commit", "#!/bin/sh\n");
    repo.git("config", "--global", "core.hooksPath", shared.root);
    const before = everything(shared);
    const { stdout } = install(repo);
    expect(stdout).toContain("in the global configuration");
    expect(everything(shared)).toEqual(before);
    expect(doctor(repo).text("pre-commit")).toMatch(/^problem: core.hooksPath.*--git-config/s);
    const [preCommit, commitMsg] = stdout.match(/^ {2}\[.*/gm);
    executable(shared, "pre-commit", `#!/bin/sh\n${preCommit}\n`);
    executable(shared, "commit-msg", `#!/bin/sh\n${commitMsg}\n`);
    expectGated(repo);
    expectMessageRead(repo);
    expectHealthy(repo);
    repo.git("init", "-q", "../other");
    expect(repo.at("../other").commit(["--allow-empty"])).toMatchObject({ code: 0, output: "" });
  });

  test.each(["", "/dev/null"])('"%s" turns hooks off, which is said', (value) => {
    const repo = project();
    repo.git("config", "core.hooksPath", value);
    expect(install(repo).stdout).toContain("git config --local --unset core.hooksPath");
    expect(repo.exists("pre-commit")).toBe(false);
    expect(doctor(repo).code).toBe(1);
  });
});

describe("worktrees and submodules", () => {
  test("an install from a linked worktree gates every worktree, even one without the scripts", () => {
    const repo = project();
    repo.git("worktree", "add", "-q", "../linked");
    const linked = repo.at("../linked");
    install(linked, [], { cwd: "secret" });
    expectGated(linked);
    expectHealthy(linked);
    expect(repo.exists(".diffgate")).toBe(false);
    expectGated(repo);
    uninstall(linked);
    expect(repo.exists(".git/hooks/pre-commit")).toBe(false);
  });

  test("a submodule is installed in by itself", () => {
    const [outer, inner] = [project(), project()];
    outer.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", inner.root, "sub");
    expect(install(outer).stdout).toContain("submodule");
    const sub = outer.at("sub");
    expect(doctor(sub).text("hooks")).toContain("is not installed");
    install(sub);
    expect(outer.exists(".git/modules/sub/hooks/pre-commit")).toBe(true);
    expectGated(sub);
  });
});
