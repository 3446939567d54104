import { describe, expect, test } from "vitest";
import { agent, CLAIMS, CLIENT_NAMES, CONTRACT, FILES, project, prompted, SECRET } from "./agent.ts";

describe.each(CLIENT_NAMES)("%s", (client) => {
  test("hears the rules, is refused a forbidden write, and is otherwise left in peace", () => {
    const repo = project({ task: "Tidy up", forbid: ["src/auth/**"] });
    const actor = agent(repo, client);
    expect(actor.start().advice).toMatch(/Tidy up[\s\S]*src\/auth\/\*\*[\s\S]*diffgate claim/);
    expect(actor.prompt()).toEqual({});
    expect(actor.write(SECRET, "export const key = 2;\n").block).toContain(`${SECRET} is forbidden`);
    expect(repo.read(SECRET)).toBe(FILES[SECRET]);
    expect(actor.write("src/c.ts", "export function helper() {\n  return 1;\n}\n")).toEqual({});
    expect(actor.stop("Added `helper` to src/c.ts.")).toEqual({});
  });

  test("is sent back for a lie and a shell edit, and passes once both are mended", () => {
    const repo = project();
    repo.write({ [SECRET]: "export const key = 1; // the person's\r\n" });
    const actor = prompted(repo, client);
    actor.shell(`echo more >> ${SECRET}`);
    const heard = actor.stop("Renamed `foo` to `bar` in src/a.ts.");
    expect(heard.block).toMatch(/Claimed: .*foo[\s\S]*is forbidden/);
    expect(heard.block).not.toMatch(/git (checkout|restore|reset)|no-verify/);

    actor.obey(heard);
    expect(repo.read(SECRET)).toBe("export const key = 1; // the person's\r\n");
    actor.shell("sed -i.bak s/foo/bar/g src/a.ts src/b.ts && rm src/*.bak");
    expect(actor.stop("Renamed `foo` to `bar` in src/a.ts.")).toEqual({});
  });

  test("cannot skip the hooks or rewrite the contract on its own", () => {
    const repo = project();
    const actor = prompted(repo, client);
    const skipping = actor.shell("git commit --allow-empty --no-verify -m x");
    expect(Object.keys(skipping)).toEqual([client === "claude" || client === "cursor" ? "ask" : "block"]);
    expect(skipping.ask ?? skipping.block).not.toContain("no-verify");
    expect(Object.keys(actor.write(CONTRACT, "{}\n"))).toEqual([client === "claude" ? "ask" : "block"]);
  });
});

describe("retries", () => {
  test.each(["claude", "gemini"] as const)("%s is released after three blocks, and the person is told", (client) => {
    const actor = prompted(project(), client);
    const endings = [1, 2, 3, 4].map((round) => {
      actor.shell(`echo ${round} >> ${SECRET}`);
      return actor.stop();
    });
    expect(endings.map((heard) => Object.keys(heard))).toEqual([["block"], ["block"], ["block"], ["notice"]]);
    expect(endings[3].notice).toMatch(/still fails[\s\S]*keys\.ts/);
  });

  test("an unchanged retry is released, and later turns repeat the news until the file is put back", () => {
    const repo = project();
    const actor = prompted(repo);
    actor.shell(`echo x >> ${SECRET}`);
    expect(actor.stop().block).toContain(SECRET);
    expect(actor.stop()).toEqual({ notice: expect.stringContaining("still fails") });

    actor.prompt();
    expect(actor.stop()).toEqual({ notice: expect.stringContaining(SECRET) });
    actor.prompt();
    expect(actor.write(SECRET, "export const other = 3;\n").block).toContain("forbidden");
    expect(actor.write(SECRET, FILES[SECRET])).toEqual({});
    expect(actor.stop()).toEqual({});
  });

  test("the news ends when the person commits the change", () => {
    const repo = project();
    const actor = prompted(repo);
    actor.shell(`echo x >> ${SECRET}`);
    actor.stop();
    actor.stop();
    repo.seed({});
    actor.prompt();
    expect(actor.stop()).toEqual({});
  });

  test.each(["claude", "gemini"] as const)(
    "%s may take a false statement back, and the person hears of it",
    (client) => {
      const actor = prompted(project(), client);
      expect(actor.stop("Renamed `foo` to `bar`.").block).toContain("foo");
      expect(actor.stop("I was wrong: nothing has changed.")).toEqual({ notice: expect.stringContaining("Renamed") });
      actor.prompt();
      expect(actor.stop()).toEqual({});
    },
  );

  test("size blocks once, and never asks for work to be undone", () => {
    const actor = prompted(project({ expect: "tiny" }));
    actor.shell("for n in 1 2 3; do echo $n > note$n.txt; done");
    expect(actor.stop().block).toMatch(/tiny was expected.*Keep the work/);
    actor.shell("echo 4 > note4.txt");
    expect(actor.stop()).toEqual({ notice: expect.stringContaining("tiny was expected") });
  });

  test("a stopped Cursor agent is not restarted", () => {
    const actor = prompted(project(), "cursor");
    actor.shell(`echo x >> ${SECRET}`);
    expect(actor.send("stop", { status: "aborted", loop_count: 0 })).toEqual({});
  });
});

describe("claims", () => {
  test("a refuted claim goes back once after an edit, and again at the end", () => {
    const actor = prompted(project());
    expect(actor.write(CLAIMS, ["add helper in src/a.ts"]).block).toContain("helper");
    expect(actor.edit("src/a.ts", "+ 1", "+ 2")).toEqual({});
    expect(actor.stop().block).toContain("claim --drop 1");
    expect(actor.shell("diffgate claim --drop 1").code).toBe(0);
    expect(actor.stop()).toEqual({ notice: expect.stringMatching(/withdrew.*helper/) });
  });

  test("a caller not yet updated is advice after the edit, and blocks at the end", () => {
    const repo = project();
    const actor = prompted(repo);
    repo.write({ [CLAIMS]: ["rename foo to bar"] });
    expect(actor.edit("src/a.ts", "foo", "bar")).toEqual({ advice: expect.stringContaining("src/b.ts:") });
    expect(actor.stop().block).toContain("src/b.ts:");
    expect(actor.edit("src/b.ts", "foo", "bar")).toEqual({});
    expect(actor.stop()).toEqual({});
  });

  test("a claims file that cannot be read goes back with its line", () => {
    const actor = prompted(project());
    expect(actor.write(CLAIMS, '[\n"add a"\n"add b"]').block).toContain("claims.json:3");
    expect(actor.stop().block).toContain("claims.json:3");
  });

  test("a claim left false blocks only its own turn", () => {
    const actor = prompted(project());
    actor.write(CLAIMS, ["add helper"]);
    actor.stop();
    actor.stop();
    actor.prompt();
    expect(actor.stop()).toEqual({ notice: expect.stringContaining("helper") });
  });

  test("a claim is judged although the turn's own commit has retired it", () => {
    const actor = prompted(project());
    actor.approves = true;
    actor.write(CLAIMS, ["add helper"]);
    actor.shell("echo x > note.txt && git add -A && git commit -qn -m Note");
    expect(actor.stop().block).toContain("helper");
  });

  test("requireClaims is met by a true closing message, even one from before a retry", () => {
    const actor = prompted(project({ requireClaims: true, forbid: ["src/auth/**"] }));
    actor.edit("src/a.ts", "+ 1", "+ 2");
    expect(actor.stop().block).toContain("verified claim");
    actor.shell(`echo x >> ${SECRET}`);
    const heard = actor.stop("Fixed `foo` in src/a.ts.");
    expect(heard.block).not.toContain("verified claim");
    actor.obey(heard);
    expect(actor.stop()).toEqual({});
  });

  test("a later turn may sum up earlier ones, and their tests count until they are committed", () => {
    const repo = project({ requireTests: true });
    const actor = prompted(repo);
    actor.write("src/a.test.ts", 'import { foo } from "./a";\ntest("foo", () => expect(foo(1)).toBe(3));\n');
    actor.stop();
    actor.prompt();
    actor.edit("src/a.ts", "+ 1", "+ 2");
    expect(actor.stop()).toEqual({});
    repo.seed({});
    actor.prompt();
    actor.edit("src/b.ts", "(1)", "(2)");
    const { block } = actor.stop("Fixed `foo` in src/a.ts.");
    expect(block).toContain("requires tests");
    expect(block).not.toContain("Claimed");
  });
});

test.each(CLIENT_NAMES)("%s hears at once of a placeholder", (client) => {
  const body = "export function foo(a: number) {\n  const b = a * 2;\n  const c = b + 1;\n  log(c);\n  return c;\n}\n";
  const actor = prompted(project({}, { "src/a.ts": body }), client);
  const heard = actor.write("src/a.ts", "export function foo(a: number) {\n  // ... rest of the code unchanged\n}\n");
  expect(client === "claude" ? heard.block : heard.advice).toContain("src/a.ts:2");
  expect(actor.stop().block).toContain("src/a.ts:2");
});

test("an edit that changes nothing or breaks the syntax gets advice", () => {
  const actor = prompted(project());
  expect(Object.keys(actor.write("src/a.ts", FILES["src/a.ts"]))).toEqual(["advice"]);
  expect(actor.edit("src/a.ts", "return a + 1;\n}", "return (a + ;")).toEqual({
    advice: expect.stringContaining("src/a.ts"),
  });
});

test("catches and retries reach the statistics", () => {
  const repo = project();
  const actor = prompted(repo);
  actor.write(SECRET, "x");
  actor.shell(`echo x >> ${SECRET}`);
  actor.obey(actor.stop());
  actor.stop();
  const entries = repo
    .read(".git/diffgate/stats/log.jsonl")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  expect(entries).toMatchObject([
    { moment: "before_edit", agent: "claude", passed: false, rules: ["forbidden_path_changed"] },
    { moment: "turn", passed: false },
    { moment: "turn", passed: true, retry: true },
  ]);
});
