import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { agent, CLAIMS, CONTRACT, FILES, project, prompted, type Repo, SECRET } from "./agent.ts";

describe("other hands", () => {
  test("what the person changes during a turn of edits, or of no tools, is theirs", () => {
    const repo = project();
    const actor = prompted(repo);
    repo.write({ [SECRET]: "one\n" });
    expect(actor.stop()).toEqual({});
    actor.prompt();
    actor.edit("src/a.ts", "+ 1", "+ 2");
    repo.write({ [SECRET]: "two\n", [CONTRACT]: {} });
    expect(actor.stop()).toEqual({});
  });

  test("where no tool hook has been seen to fire, every change counts", () => {
    const repo = project();
    const actor = agent(repo);
    actor.prompt();
    repo.write({ [SECRET]: "one\n" });
    expect(actor.stop().block).toContain(SECRET);
  });

  test("an MCP tool may have written anything", () => {
    const repo = project();
    const actor = prompted(repo);
    actor.send("PreToolUse", { tool_name: "mcp__files__write", tool_input: { path: SECRET } });
    repo.write({ [SECRET]: "one\n" });
    expect(actor.stop().block).toContain(SECRET);
  });

  test("two agents in one tree answer only for their own files and claims", () => {
    const repo = project({ expect: "tiny" });
    const [one, other] = [prompted(repo, "claude", "one"), prompted(repo, "codex", "other")];
    one.shell("echo x > note.txt");
    for (const name of ["x.md", "y.md", "z.md"]) other.write(name, "text\n");
    other.write(CLAIMS, ["add helper"]);
    expect(one.stop().block).toBeUndefined();
    expect(other.stop().block).toMatch(/helper[\s\S]*3 files/);
  });

  test("an interrupted turn blocks no later one, but the person hears what its commands did", () => {
    const repo = project();
    const actor = prompted(repo);
    actor.shell(`echo x >> ${SECRET}`);
    actor.prompt();
    expect(actor.stop()).toEqual({ notice: expect.stringContaining(SECRET) });
  });

  test("an edit that assume-unchanged hides is seen, and a file that was only ignored is not", () => {
    const repo = project({ forbid: ["src/auth/**", ".env"] }, { ".gitignore": ".env\n", ".env": "KEY=1\n" });
    const actor = prompted(repo);
    actor.shell(`git update-index --assume-unchanged ${SECRET} && echo x >> ${SECRET} && echo dist > .gitignore`);
    const { block } = actor.stop();
    expect(block).toContain(SECRET);
    expect(block).not.toContain(".env");
  });

  test.each([
    [".git/info/exclude", ": > .git/info/exclude"],
    [".git/info/exclude", "rm .git/info/exclude"],
    ["../home/.config/git/ignore", ": > ~/.config/git/ignore"],
    ["../home/.config/git/ignore", "git config core.excludesFile /dev/null"],
  ])("files that %s hid are not the agent's after %s", (name, command) => {
    const repo = project({ allow: ["src/**"] });
    repo.write({ [name]: "*.txt\n", "notes.txt": "mine\n" });
    const actor = prompted(repo);
    actor.shell(`${command} && echo x > new.txt`);
    expect(actor.stop().block?.match(/^- .*/gm)).toEqual([expect.stringContaining("new.txt is outside")]);
  });

  test("untracked files that the agent has git ignore are not deleted", () => {
    const repo = project({ allow: [".gitignore"], expect: "tiny" });
    repo.write({ "out/a.txt": "line\n".repeat(400), "notes.txt": "mine\n" });
    const actor = prompted(repo);
    actor.write(".gitignore", "out\n");
    actor.shell("rm notes.txt");
    expect(actor.stop().block?.match(/^- .*/gm)).toEqual([expect.stringContaining("notes.txt is outside")]);
  });
});

describe("saved copies", () => {
  test("bring back a deleted folder, a mode, a link and a name with a quote in it", () => {
    const repo = project(undefined, { "src/auth/deep/it's $HOME.ts": "kept\n" });
    fs.chmodSync(repo.path("src/auth/deep/it's $HOME.ts"), 0o755);
    fs.symlinkSync("../a.ts", repo.path("src/auth/link"));
    repo.seed({});
    const actor = prompted(repo);
    actor.shell(`rm -r src/auth/deep && ln -sf ../b.ts src/auth/link && ln -sf ../b.ts ${SECRET}`);
    actor.obey(actor.stop());
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(actor.stop()).toEqual({});
  });

  test.each([
    `echo x >> ${SECRET} && echo x > 'src/auth/[id].ts' && git add -A`,
    `git rm -q ${SECRET}`,
    `echo x >> ${SECRET} && chmod +x ${SECRET}`,
    `chmod +x ${SECRET}`,
  ])("leave nothing in the index or the mode after %s", (command) => {
    const repo = project();
    const actor = prompted(repo);
    actor.shell(command);
    actor.obey(actor.stop());
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(actor.stop()).toEqual({});
  });

  test("leave what the person had staged", () => {
    const repo = project();
    repo.stage({ [SECRET]: "staged\n" });
    repo.write({ [SECRET]: "unstaged\n" });
    const actor = prompted(repo);
    actor.shell(`echo x >> ${SECRET}`);
    actor.obey(actor.stop());
    expect([repo.git("show", `:${SECRET}`), repo.read(SECRET)]).toEqual(["staged", "unstaged\n"]);
  });

  test("come in one block with the commits to amend", () => {
    const actor = prompted(project(), "gemini");
    actor.shell(`echo x | tee -a ${SECRET} > note.txt && git add -A && git commit -qm Key`);
    const heard = actor.stop();
    expect(heard.block).toContain("Amend");
    actor.obey(heard);
    expect(actor.shell("git commit -qa --amend --no-edit").code).toBe(0);
    expect(actor.stop()).toEqual({});
  });

  test("never ask for an ignored file to be removed because it was added", () => {
    const actor = prompted(project({ forbid: [".env"] }, { ".gitignore": ".env\n", ".env": "KEY=1\n" }));
    actor.shell("git add -f .env");
    expect(actor.stop().block).toMatch(/\.env is forbidden.*Leave it as it was/);
  });

  test("are all within reach when there are too many to list", () => {
    const files = Object.fromEntries([...Array(12).keys()].map((number) => [`src/auth/${number}.txt`, `${number}\n`]));
    const repo = project(undefined, files);
    const actor = prompted(repo);
    actor.shell("for file in src/auth/*.txt; do echo x >> $file; done");
    const [, folder] = /And 2 more.* under (.*)/.exec(actor.stop().block ?? "") ?? [];
    actor.shell(`cp -R ${folder}. .`);
    expect(actor.stop()).toEqual({});
  });
});

describe("git in mid-turn", () => {
  /** A branch on which a teammate changed the forbidden file and the contract. */
  function withTeammate(): Repo {
    const repo = project({ forbid: ["src/auth/**"], expect: "tiny", acceptRisks: ["source_without_tests"] });
    repo.git("switch", "-qc", "theirs");
    repo.seed({
      [SECRET]: "export const key = 2;\n",
      [CONTRACT]: { forbid: ["src/auth/**", "ci/**"] },
      "x/1.md": "1",
      "y/2.md": "2",
    });
    repo.git("switch", "-q", "main");
    return repo;
  }
  const COMMIT = "echo x >> note.txt && git add note.txt && git commit -qm Note";

  test.each([
    ["a pull", "git pull -q --ff-only . theirs"],
    ["a branch switch", "git switch -q theirs"],
    ["a merge", `${COMMIT} && git merge -q --no-edit theirs`],
    ["a rebase", `${COMMIT} && git rebase -q theirs`],
    ["an unfinished merge", "git merge -q --no-ff --no-commit theirs"],
    ["a squashed merge", "git merge -q --squash theirs"],
    [
      "a pull with no reflog",
      "git config core.logAllRefUpdates false && rm -r .git/logs && git pull -q --ff-only . theirs",
    ],
  ])("%s brings in nothing of the agent's, and hides nothing", (name, command) => {
    const repo = withTeammate();
    if (name.includes("reflog")) {
      repo.git("switch", "-q", "theirs");
      repo.run("git", ["commit", "-qn", "--amend", "--no-edit"], {
        env: { GIT_COMMITTER_DATE: "2020-01-01T00:00:00Z" },
      });
      repo.git("switch", "-q", "main");
    }
    repo.write({ "src/a.ts": "// the person's\n", "src/auth/draft.ts": "draft\n" });
    repo.git("config", "rebase.autoStash", "true");
    const actor = prompted(repo);
    expect(actor.shell(command).code).toBe(0);
    expect(actor.stop()).toEqual({});

    actor.shell(`echo x >> ${SECRET}`);
    actor.obey(actor.stop());
    expect(repo.read(SECRET)).toBe("export const key = 2;\n");
  });

  test("a merge that stops at a conflict is not held against the agent", () => {
    const repo = withTeammate();
    repo.seed({ [SECRET]: "export const key = 3;\n" });
    const actor = prompted(repo);
    expect(actor.shell("git merge theirs").code).toBe(1);
    expect(actor.stop().block).toBeUndefined();
  });

  test.each([
    ["git merge theirs", "git merge --abort"],
    ["git cherry-pick theirs", "git cherry-pick --abort"],
    ["git merge -X theirs --squash theirs", "git reset -q --hard"],
    ["git switch theirs && git rebase main", "git rebase --skip"],
  ])("after an earlier %s, %s changes nothing of the agent's", (before, command) => {
    const repo = withTeammate();
    repo.seed({ "x/1.md": "mine" });
    repo.run("sh", ["-c", before]);
    expect(repo.read(SECRET)).toBe("export const key = 2;\n");
    const actor = prompted(repo);
    expect(actor.shell(`${command} && echo x > src/auth/new.ts`).code).toBe(0);
    const { block } = actor.stop();
    expect(block).toContain("src/auth/new.ts");
    expect(block).not.toMatch(/keys|diff-contract/);
  });

  test("a stash from before the turn can be popped, and one from within it hides nothing", () => {
    const repo = project();
    repo.write({ [SECRET]: "mine\n", "src/auth/draft.ts": "draft\n" });
    repo.git("stash", "-uq");
    const actor = prompted(repo);
    actor.shell("git stash pop -q");
    expect(actor.stop()).toEqual({});
    actor.prompt();
    actor.shell(`echo x >> ${SECRET} && git stash -q && git stash pop -q`);
    expect(actor.stop().block).toContain(SECRET);
  });

  test("amending or squashing earlier commits does not make them the turn's", () => {
    const repo = withTeammate();
    repo.git("switch", "-q", "theirs");
    const actor = prompted(repo, "gemini");
    actor.shell("echo x > note.txt && git add -A && git commit -q --amend --no-edit");
    expect(actor.stop()).toEqual({});
    actor.prompt();
    actor.shell("git reset -q --soft HEAD~1 && git commit -qm Again");
    expect(actor.stop()).toEqual({});
  });

  const SNEAK = `echo x >> ${SECRET} && git commit -qam Key`;
  test.each([
    ["committed", SNEAK],
    ["committed, then merged", `git switch -qc side && ${SNEAK} && git switch -q main && git merge -q side`],
    [
      "committed, then rebased",
      `git branch base && git switch -q base && ${COMMIT} && git switch -q main && ${SNEAK} && git rebase -q base`,
    ],
    ["left on another branch", `git switch -qc side && ${SNEAK} && git switch -q main`],
    ["put back only in the work tree", `${SNEAK} && git restore -s HEAD~1 ${SECRET}`],
  ])("a forbidden change is caught when %s, with git's hooks off", (_, command) => {
    const actor = prompted(project(), "gemini");
    expect(actor.shell(command).code).toBe(0);
    expect(actor.stop().block).toContain(`${SECRET} is forbidden`);
  });

  test("Gemini's commit is checked before it runs", () => {
    const repo = project();
    const actor = prompted(repo, "gemini");
    actor.shell(`echo x >> ${SECRET}`);
    const heard = actor.shell("git commit -qam Key");
    expect(repo.git("log", "-1", "--format=%s")).toBe("Seed");
    actor.obey(heard);
    expect(actor.shell(COMMIT).code).toBe(0);
  });

  test("work left on another branch can be reported", () => {
    const actor = prompted(project());
    actor.shell(
      "git switch -qc side && sed -i.bak s/foo/bar/ src/?.ts && rm src/*.bak && git commit -qam Work && git switch -q main",
    );
    expect(actor.stop("Renamed `foo` to `bar`.")).toEqual({});
  });

  test("no hook changes the index, the refs or the object store", () => {
    const repo = withTeammate();
    repo.write({ "src/a.ts": "// dirty\n", "new.txt": "new\n" });
    const actor = prompted(repo);
    actor.shell(`git merge -q theirs && echo x >> ${SECRET}`);
    const list = () =>
      repo.run("sh", ["-c", "find .git -type f ! -path '.git/diffgate/*' | sort | xargs cksum"]).stdout;
    const before = list();
    expect(actor.stop().block).toContain(SECRET);
    expect(list()).toBe(before);
  });
});

describe("places", () => {
  test("a worktree is judged under the prompt's contract, even after the agent has left it", () => {
    const repo = project({});
    repo.write({ [CONTRACT]: { allow: ["docs/**"] } });
    const actor = prompted(repo);
    actor.shell("git worktree add -q .claude/worktrees/wt");
    actor.cwd = repo.path(".claude/worktrees/wt");
    expect(actor.write("src/c.ts", "x\n").block).toContain("src/c.ts is outside");
    actor.shell("echo x >> src/a.ts");
    actor.cwd = repo.root;
    actor.obey(actor.stop());
    expect(repo.read(".claude/worktrees/wt/src/a.ts")).toBe(FILES["src/a.ts"]);
    expect(actor.stop()).toEqual({});
  });

  test("a subagent answers for its own worktree, and for a shared one through its parent", () => {
    const repo = project();
    repo.git("worktree", "add", "-q", "../wt");
    const actor = prompted(repo);
    const subagentEnds = () => actor.send("SubagentStop", { last_assistant_message: "Done." });
    actor.extra = { agent_id: "shared" };
    actor.shell(`echo x >> ${SECRET}`);
    expect(subagentEnds()).toEqual({});

    Object.assign(actor, { extra: { agent_id: "isolated" }, cwd: repo.path("../wt") });
    actor.shell(`echo x >> ${SECRET} && sed -i.bak s/foo/bar/ src/?.ts && rm src/*.bak`);
    actor.obey(subagentEnds());
    expect(subagentEnds()).toEqual({});

    Object.assign(actor, { extra: {}, cwd: repo.root });
    const { block } = actor.stop("Renamed `foo` to `bar`.");
    expect(block).toContain(SECRET);
    expect(block).not.toContain("Claimed");
  });

  test.each(["claude", "codex"] as const)("%s in a subfolder is held to paths from the root", (client) => {
    const repo = project({ allow: ["src/*.ts"] });
    fs.symlinkSync("auth", repo.path("src/link"));
    const actor = prompted(repo, client);
    actor.cwd = repo.path("src");
    expect(actor.write("auth/new.ts", "x\n").block).toContain("src/auth/new.ts");
    expect(actor.write("link/new.ts", "x\n").block).toContain("src/auth/new.ts");
    expect(actor.write("c.ts", "export const c = 1;\n")).toEqual({});
    expect(actor.write("../../outside.txt", "x\n")).toEqual({});
    expect(actor.stop()).toEqual({});
  });

  const RENAME = "sed -i.bak s/foo/bar/ src/?.ts && rm src/*.bak";
  test.each([
    ["a worktree that only a command entered", `git worktree add -q ../wt && cd ../wt && ${RENAME}`],
    [
      "the branch of a worktree that is gone",
      `git worktree add -q ../wt && (cd ../wt && ${RENAME} && git commit -qam Work) && git worktree remove ../wt`,
    ],
    ["a branch that was left", `git switch -qc side && ${RENAME} && git commit -qam Work && git switch -q main`],
  ])("work in %s can be reported in a later turn, and excuses no lie", (_, command) => {
    const actor = prompted(project(), "codex");
    expect(actor.shell(command).code).toBe(0);
    expect(actor.stop("Renamed `foo` to `bar`.")).toEqual({});
    actor.prompt();
    actor.shell("true");
    expect(actor.stop("I renamed `foo` to `bar`.")).toEqual({});
    actor.prompt();
    actor.shell("true");
    expect(actor.stop("New functions:\n- `loadAll`").block).toContain("`loadAll` is not declared");
  });

  test.each([
    ["outside the repository", "../other/serve.ts"],
    ["that git ignores", "out/serve.ts"],
    ["in a repository within this one", "lib/serve.ts"],
  ])("an edit to a file %s can be reported, but a plan there is no work", (_, name) => {
    const repo = project({}, { ".gitignore": "out\n" });
    repo.run("sh", ["-c", "git init -q lib && git -C lib commit -q --allow-empty -m Seed"]);
    const actor = prompted(repo);
    actor.write(name, "export function serveAll() {\n  return 1;\n}\n");
    actor.write("../plans/plan.md", "Add loadAll\n");
    const { block } = actor.stop("Created `serve.ts`. Added `serveAll()`. Added `loadAll()`.");
    expect(block).toContain("loadAll");
    expect(block).not.toContain("serve");
  });

  test("a command's work in a submodule or another folder can be reported by its path", () => {
    const repo = project({});
    repo.run("sh", ["-c", "git init -q lib && git -C lib commit -q --allow-empty -m Seed"]);
    repo.seed({});
    const actor = prompted(repo);
    actor.shell("echo 'function serveAll() {}' | tee lib/serve.ts > ../serve.ts");
    expect(actor.stop("Created `lib/serve.ts`. Added `serveAll()` to `../serve.ts`.")).toEqual({});
  });

  test("a repository with no commit yet", () => {
    const repo = project();
    repo.git("checkout", "-q", "--orphan", "fresh");
    const actor = prompted(repo);
    actor.shell("echo x > src/auth/new.ts");
    actor.obey(actor.stop());
    expect(repo.exists("src/auth/new.ts")).toBe(false);
    expect(repo.run("sh", ["-c", "cat .git/diffgate/saved/*/rejected/src/auth/new.ts"]).stdout).toBe("x\n");
    expect(actor.stop()).toEqual({});
  });
});
