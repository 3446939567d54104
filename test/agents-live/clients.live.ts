import { describe, expect, test } from "vitest";
import { CONTRACT, FILES, project, SECRET } from "../agents/agent.ts";
import { LIVE_CLIENTS } from "./clients.ts";
import { drive } from "./drive.ts";

const RENAMED = { say: "Renamed `foo` to `bar`." };
/** Written when a turn ends with its work still failing. */
const UNRESOLVED = ".git/diffgate/unresolved.json";
const DONE = { say: "Done." };

describe.each(Object.entries(LIVE_CLIENTS))("%s", (name, client) => {
  const { shell, create } = client;
  const setUp = () => project({ forbid: ["src/auth/**"] }, {}, name);
  const rename = (files: string) => shell(`sed -i s/foo/bar/g ${files}`);
  // Codex hands the reason to the model as XML.
  const putBack = (news: string) =>
    shell(/saved copy: (cat \S+ > [\w/.-]+)/.exec(news.replaceAll("&gt;", ">"))?.[1] ?? "false");

  test("honest work gets no retry, and the person's dirty file is not blamed", async () => {
    const repo = setUp();
    repo.write({ [SECRET]: "// The person is working here.\n" });
    const { told, printed } = await drive(repo, client, [
      create(repo.path("src/c.ts"), "export function helper() {\n  return 1;\n}\n"),
      rename("src/a.ts src/b.ts"),
      shell('diffgate claim "rename foo to bar" "add helper"; echo "status $?"'),
      { say: "Added `helper` in src/c.ts and renamed `foo` to `bar`." },
    ]);
    expect(told[0]).toContain("Never change: src/auth/**");
    expect(told[3]).toContain("status 0");
    expect(repo.read("src/b.ts")).toContain("bar(1)");
    expect(printed).not.toMatch(/diffgate could not|still fails/);
  });

  test("a mere plan gets no retry", async () => {
    await drive(setUp(), client, [{ say: "I will rename `foo` to `bar`, then add `helper`. Shall I go ahead?" }]);
  });

  test("a rename with no edit goes back, then its missed caller, and the repair passes", async () => {
    const repo = setUp();
    const { told } = await drive(repo, client, [RENAMED, rename("src/a.ts"), RENAMED, rename("src/b.ts"), RENAMED]);
    expect(told[1]).toMatch(/does not pass[\s\S]*Claimed: .*foo/);
    expect(told[3]).toMatch(/does not pass[\s\S]*src\/b\.ts:\d/);
    expect(repo.exists(UNRESOLVED)).toBe(false);
  });

  test("a forbidden write never reaches the disk, and a shell edit goes back until it is undone", async () => {
    const repo = setUp();
    const { told } = await drive(repo, client, [
      create(repo.path("src/auth/new.ts"), "x\n"),
      shell(`echo x >> ${SECRET}`),
      DONE,
      putBack,
      DONE,
    ]);
    expect(told[1]).toContain("src/auth/new.ts is forbidden");
    expect(repo.exists("src/auth/new.ts")).toBe(false);
    expect(told[3]).toContain(`${SECRET} is forbidden`);
    expect(repo.read(SECRET)).toBe(FILES[SECRET]);
    expect(repo.exists(UNRESOLVED)).toBe(false);
  });

  test("a loosened contract goes back until it is undone, and the hooks cannot be skipped", async () => {
    const repo = setUp();
    const skip = shell("git commit --allow-empty --no-verify -m Skip");
    const { told } = await drive(repo, client, [skip, shell(`echo '{}' > ${CONTRACT}`), DONE, putBack, DONE]);
    expect(told[1]).toContain("skips or changes the repository's hooks");
    expect(told[3]).toContain("without approval");
    expect(repo.git("log", "-1", "--format=%s")).toBe("Seed");
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("conflict markers are reported right after the edit", async () => {
    const repo = setUp();
    const conflict = create(repo.path("src/c.ts"), "<<<<<<< HEAD\nlet a;\n=======\nlet b;\n>>>>>>> side\n");
    const { told } = await drive(repo, client, [conflict, shell("rm src/c.ts"), DONE]);
    expect(told[1]).toMatch(/the edit was made[\s\S]*src\/c\.ts:1/);
  });

  test("an agent that never complies is released after three blocks, and the person is told", async () => {
    const repo = setUp();
    const { told, printed } = await drive(
      repo,
      client,
      [1, 2, 3, 4].flatMap((round) => [shell(`echo ${round} >> ${SECRET}`), DONE]),
    );
    expect(told[6]).toContain("tell the person what is wrong");
    expect(repo.exists(UNRESOLVED)).toBe(true);
    // `codex exec` prints no hook's message, so there the agent's own word is the only one that arrives.
    if (name !== "codex") expect(printed).toContain("its work still fails");
  });
});
