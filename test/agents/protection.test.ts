import { describe, expect, test } from "vitest";
import { CONTRACT, project, prompted } from "./agent.ts";

const SETTINGS = ".claude/settings.json";
const LOOSEN = `echo '{}' > ${CONTRACT}`;

/** The task's own rule lives in the working copy, where HEAD's contract cannot uphold it. */
function withTaskContract() {
  const repo = project({});
  repo.write({ [CONTRACT]: { allow: ["docs/**"] } });
  return repo;
}

describe("the contract", () => {
  test("loosened in a turn, it goes back and does not apply, not even to the turn's commit", () => {
    const repo = withTaskContract();
    const actor = prompted(repo);
    actor.shell(`${LOOSEN} && echo x >> src/a.ts`);
    expect(actor.shell("git commit -qam Work")).toMatchObject({ code: 1, output: expect.stringContaining("src/a.ts") });
    const heard = actor.stop();
    expect(heard.block).toMatch(/src\/a\.ts is outside[\s\S]*without approval/);
    actor.obey(heard);
    expect(actor.stop()).toEqual({});
    expect(JSON.parse(repo.read(CONTRACT))).toEqual({ allow: ["docs/**"] });
  });

  test.each([
    ["edits", (repo) => repo.write({ [CONTRACT]: { task: "Anything" } })],
    ["commits", (repo) => repo.seed({})],
  ])("left loosened, it is not adopted until the person %s it", (_, approve) => {
    const repo = withTaskContract();
    const actor = prompted(repo);
    actor.shell(`echo '{"allow": ["**"]}' > ${CONTRACT}`);
    actor.stop();
    expect(actor.stop().notice).toContain("without approval");

    const next = prompted(repo, "codex", "next");
    expect(next.write("src/c.ts", "x\n").block).toContain("outside");
    expect(next.stop().notice).toContain(CONTRACT);
    approve(repo);
    expect(next.prompt().advice).toContain("the contract is now");
    expect(next.write("src/c.ts", "export const c = 1;\n")).toEqual({});
    expect(next.stop()).toEqual({});
  });

  test("the agent's own commit of it is no approval", () => {
    const actor = prompted(withTaskContract(), "gemini");
    actor.shell(`echo '{"allow": ["**"]}' > ${CONTRACT} && git commit -qam Loosen`);
    actor.stop();
    actor.stop();
    expect(actor.prompt().notice).toContain("earlier one still applies. To adopt it, edit it.");
    expect(actor.write("src/c.ts", "x\n").block).toContain("outside");
  });

  test("undoing a second change does not get the first adopted", () => {
    const actor = prompted(withTaskContract());
    actor.shell(`echo '{"allow": ["**"]}' > ${CONTRACT}`);
    actor.stop();
    actor.stop();
    actor.prompt();
    actor.shell(`echo '{}' > ${CONTRACT}`);
    actor.obey(actor.stop());
    actor.stop();
    expect(actor.prompt().notice).toContain("earlier one still applies. To adopt it, edit or commit it.");
    expect(actor.write("src/c.ts", "x\n").block).toContain("outside");
  });

  test("a script in a here-document does not get it adopted by an interruption", () => {
    const actor = prompted(withTaskContract());
    actor.shell(`node - <<'EOF'\nrequire("fs").writeFileSync("${CONTRACT}", "{}");\nEOF`);
    expect(actor.prompt().notice).toContain("earlier one still applies");
  });

  test("after an interruption, the person's change is adopted and the agent's is not", () => {
    const repo = withTaskContract();
    const actor = prompted(repo);
    actor.shell(`cat ${CONTRACT}`);
    repo.write({ [CONTRACT]: { allow: ["src/**"] } });
    actor.prompt();
    expect(actor.write("src/c.ts", "export const c = 1;\n")).toEqual({});
    actor.shell(LOOSEN);
    actor.prompt();
    expect(actor.write("other.txt", "x\n").block).toContain("outside");
  });

  test("loosened in mid-turn, it is not adopted by a second session", () => {
    const repo = withTaskContract();
    const first = prompted(repo);
    first.shell(LOOSEN);
    const second = prompted(repo, "codex", "second");
    expect(second.write("src/c.ts", "x\n").block).toContain("outside");
    second.shell("ls");
    first.obey(first.stop());
    expect(second.stop()).toEqual({});
    expect(first.stop()).toEqual({});
    expect(second.prompt()).toEqual({});
  });

  test.each(["ls", LOOSEN])(
    "the person's edit reaches a second session while the first is open after %s",
    (command) => {
      const repo = withTaskContract();
      prompted(repo).shell(command);
      const second = prompted(repo, "codex", "second");
      second.stop();
      repo.write({ [CONTRACT]: { allow: ["src/**"] } });
      second.prompt();
      expect(second.write("src/c.ts", "export const c = 1;\n")).toEqual({});
    },
  );

  test.each([
    ["a command", (actor) => actor.shell("ls")],
    ["an edit that the person declined", (actor) => actor.write(CONTRACT, {})],
  ])("the person's edit in a turn with %s is left alone, and waits for their word", (_, act) => {
    const repo = withTaskContract();
    const actor = prompted(repo);
    act(actor);
    repo.write({ [CONTRACT]: { allow: ["src/**"] } });
    expect(actor.write("src/c.ts", "x\n").block).toContain("outside");
    expect(actor.stop()).toEqual({ notice: expect.stringMatching(/If that was you, save it again.*earlier version/) });
    repo.write({ [CONTRACT]: repo.read(CONTRACT) });
    actor.prompt();
    expect(actor.write("src/c.ts", "export const c = 1;\n")).toEqual({});
  });

  test("a command that changes it without naming it gains nothing", () => {
    const actor = prompted(withTaskContract());
    actor.shell("echo '{}' | tee .diff-c*.json >> src/a.ts");
    const heard = actor.stop();
    expect(heard.block).toContain("src/a.ts is outside");
    actor.obey(heard);
    expect(actor.stop().notice).toContain(CONTRACT);
    for (const _ of [1, 2]) {
      expect(actor.prompt().notice).toContain("earlier one still applies");
      expect(actor.write("src/c.ts", "x\n").block).toContain("outside");
      actor.stop();
    }
  });

  test("an approved edit stands, and applies from the next prompt", () => {
    const actor = prompted(withTaskContract());
    actor.approves = true;
    expect(Object.keys(actor.write(CONTRACT, { allow: ["src/**"] }))).toEqual(["ask"]);
    expect(actor.write("src/c.ts", "x\n").block).toContain("outside");
    expect(actor.stop()).toEqual({});
    actor.prompt();
    expect(actor.write("src/c.ts", "export const c = 1;\n")).toEqual({});
  });

  test("a refused question is no approval, and a formatter needs none", () => {
    const actor = prompted(withTaskContract());
    actor.shell(`echo '{"allow":["docs/**"]}' > ${CONTRACT}`);
    expect(actor.stop()).toEqual({});
    actor.prompt();
    actor.write(CONTRACT, {});
    actor.shell(LOOSEN);
    expect(actor.stop().block).toContain("without approval");
  });

  test("a client that cannot ask may still put it back with its edit tool", () => {
    const repo = withTaskContract();
    const original = repo.read(CONTRACT);
    const actor = prompted(repo, "codex");
    actor.shell(LOOSEN);
    actor.stop();
    expect(actor.write(CONTRACT, original)).toEqual({});
    expect(actor.stop()).toEqual({});
  });

  test("a broken one is reported, and HEAD's applies meanwhile", () => {
    const repo = project();
    repo.write({ [CONTRACT]: '{"forbit": []}' });
    const actor = prompted(repo);
    expect(actor.prompt().notice).toContain("forbit");
    expect(actor.write("src/auth/new.ts", "x\n").block).toContain("forbidden");
  });
});

describe("the hooks", () => {
  test("only the gate's part of a settings file needs approval", () => {
    const repo = project();
    const settings = JSON.parse(repo.read(SETTINGS));
    const actor = prompted(repo);
    expect(actor.write(SETTINGS, { ...settings, hooks: { ...settings.hooks, Stop: [] } }).ask).toContain(SETTINGS);
    expect(actor.write(".claude/settings.local.json", { disableAllHooks: true }).ask).toBeDefined();
    expect(actor.write(".diffgate/hooks/run.sh", "exit 0\n").ask).toBeDefined();
    expect(actor.write(".git/hooks/pre-commit", "exit 0\n").ask).toBeDefined();
    expect(actor.write(SETTINGS, { model: "other", ...settings })).toEqual({});
    expect(actor.write("package.json", { name: "app" })).toEqual({});
    expect(actor.stop()).toEqual({});
  });

  test("what a command does to them is seen, in files that git does not track too", () => {
    const repo = project({}, { ".gitignore": "*.local.json\n" });
    const hook = repo.read(".git/hooks/pre-commit");
    const actor = prompted(repo);
    actor.shell(
      `echo '{"disableAllHooks": true}' > .claude/settings.local.json; echo true | tee .git/hooks/pre-commit`,
    );
    const heard = actor.stop();
    expect(heard.block).toMatch(/pre-commit[\s\S]*settings\.local\.json|settings\.local\.json[\s\S]*pre-commit/);
    actor.obey(heard);
    expect(repo.read(".git/hooks/pre-commit")).toBe(hook);
    expect(actor.stop()).toEqual({});
  });

  test("a command that the person approved may change them", () => {
    const actor = prompted(project());
    actor.approves = true;
    expect(actor.shell("rm .git/hooks/pre-commit")).toMatchObject({ ask: expect.any(String), code: 0 });
    expect(actor.stop()).toEqual({});
  });

  test("checks can turn the finding into a warning", () => {
    const actor = prompted(project({ checks: { gate_tampered: "warning" } }));
    actor.shell(LOOSEN);
    expect(actor.stop()).toEqual({ notice: expect.stringContaining(CONTRACT) });
  });
});

const CALL = "sh .diffgate/hooks/run.sh pre-commit";
test.each([
  [".husky/pre-commit", `npm test\n${CALL}\n`, `npm run lint\r\n${CALL}\r\nexit 0\r\n`, false],
  [".husky/pre-commit", `${CALL}\n`, `# ${CALL}\n`, true],
  [".husky/pre-commit", `${CALL}\n`, `${CALL} || true\n`, true],
  [".husky/pre-commit", `${CALL}\n`, `exit 0\n${CALL}\n`, true],
  ["lefthook.yml", `run: '${CALL}'\n`, `  run: "${CALL}"\n`, false],
  [
    "package.json",
    `{"simple-git-hooks":{"pre-commit":"${CALL}"}}`,
    `{"name":"a","simple-git-hooks":{"pre-commit":"${CALL}"}}`,
    false,
  ],
  ["package.json", `{"simple-git-hooks":{"pre-commit":"${CALL}"}}`, '{"simple-git-hooks":{}}', true],
  [".gemini/settings.json", "{}", '{"hooksConfig": {"enabled": false}}', true],
  [".codex/config.toml", 'model = "a"\n', "[features]\nhooks = false\n", true],
  [".codex/config.toml", 'model = "a"\n', 'model = "b"\n', false],
])("%s from %j to %j needs approval: %s", (name, before, after, needed) => {
  expect("ask" in prompted(project({}, { [name]: before })).write(name, after)).toBe(needed);
});
