import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { editsOfPatch } from "../../src/agents/clients/codex-patch.ts";
import { CLIENTS } from "../../src/agents/clients/index.ts";
import { DIFFGATE, PROJECT, sandbox } from "../support/sandbox.ts";
import { agent, CLAIMS, commandsFor, FILES, pipe, project, prompted, type Repo, SECRET } from "./agent.ts";

const RECORDED = path.join(PROJECT, "fixtures/payloads");
const FOLDERS = { claude: "claude-code", codex: "codex", gemini: "gemini-cli", cursor: "cursor" };
const BEFORE = "export function foo(a) {\n  return a;\n}\nfoo(1);\nfoo(2);\n";
const AFTER = BEFORE.replace("function foo", "function bar");

function recorded(client: string, name: string, root = "/repo") {
  return JSON.parse(
    fs.readFileSync(path.join(RECORDED, FOLDERS[client], `${name}.json`), "utf8").replaceAll('"/repo', `"${root}`),
  );
}

function namesOf(client: string) {
  return fs.readdirSync(path.join(RECORDED, FOLDERS[client])).map((name) => path.basename(name, ".json"));
}

/** The recorded edit has happened, and diffgate has seen nothing of the session before. */
function edited(contract: object): Repo {
  const repo = project(contract, { "src/a.ts": BEFORE, "src/b.ts": "" });
  repo.write({ "src/a.ts": AFTER });
  return repo;
}

describe("with no earlier event", () => {
  test.each([
    ["claude", "PostToolUse-Edit", "block"],
    ["gemini", "AfterTool-replace", "advice"],
    ["codex", "PostToolUse-apply_patch", "advice"],
  ] as const)("%s is told of a forbidden edit, and where the old text is", (client, name, channel) => {
    const repo = edited({ forbid: ["src/a.ts"] });
    const text = pipe(repo, client, recorded(client, name, repo.root))[channel] ?? "";
    expect(text).toContain("src/a.ts is forbidden");
    expect(repo.read(/cat (\S+)/.exec(text)?.[1] ?? "")).toContain("function foo");
  });

  test("Claude Code is told of a false claim", () => {
    const repo = edited({});
    repo.write({ [CLAIMS]: ["rename foo to bar"] });
    expect(pipe(repo, "claude", recorded("claude", "PostToolUse-Edit", repo.root)).block).toContain("src/a.ts:4");
  });

  test.each([
    [{ forbid: ["src/a.ts"] }, [], "src/a.ts is forbidden"],
    [{}, ["add helper"], "helper"],
  ])("Cursor hears through stop what afterFileEdit saw: %j %j", (contract, claims, reason) => {
    const repo = edited(contract);
    repo.write({ [CLAIMS]: claims });
    expect(pipe(repo, "cursor", recorded("cursor", "afterFileEdit", repo.root))).toEqual({});
    expect(pipe(repo, "cursor", recorded("cursor", "stop", repo.root))).toEqual({
      block: expect.stringContaining(reason),
    });
  });

  test("Cursor hears through stop of a forbidden file that git ignores", () => {
    const repo = project({ forbid: [".env"] }, { ".gitignore": ".env\n", ".env": "KEY=new\n" });
    const actor = agent(repo, "cursor");
    actor.send("afterFileEdit", { file_path: repo.path(".env"), edits: [{ old_string: "old", new_string: "new" }] });
    actor.obey(actor.stop());
    expect(repo.read(".env")).toBe("KEY=old\n");
    expect(actor.stop()).toEqual({});
  });

  test("a turn's end blames nothing that was dirty, but judges the claims file and the message", () => {
    const repo = project();
    repo.write({ [SECRET]: "the person's\n" });
    expect(agent(repo, "claude", "one").stop()).toEqual({});
    expect(pipe(repo, "claude", recorded("claude", "Stop", repo.root)).block).toContain("foo");
    repo.write({ [CLAIMS]: ["add helper"] });
    expect(agent(repo, "claude", "two").stop().block).toContain("helper");
  });

  test("the first command takes the note", () => {
    const repo = project();
    repo.write({ "src/auth/draft.ts": "the person's\n" });
    const actor = agent(repo);
    actor.shell(`echo x >> ${SECRET}`);
    const { block } = actor.stop();
    expect(block).toContain(SECRET);
    expect(block).not.toContain("draft");
  });
});

describe("reading payloads", () => {
  const read = (client: string, name: string) =>
    CLIENTS.find((each) => each.name === client)?.read(recorded(client, name));

  test.each([
    ["claude", "PostToolUse-Edit-create", { edits: [{ path: "/repo/src/created.ts", before: null }] }],
    ["claude", "PostToolUse-Write-new", { edits: [{ before: null }] }],
    ["claude", "PostToolUse-Write-overwrite-huge", { edits: [{ before: undefined }] }],
    ["claude", "PostToolUse-Edit-relative-path", { edits: [{ path: "/repo/src/rel.ts" }] }],
    ["claude", "PreToolUse-NotebookEdit", { moment: "before-edit", edits: [{ path: "/repo/n.ipynb" }] }],
    ["claude", "PostToolUse-Write-subagent", { subagent: "a0000000000000001" }],
    ["claude", "Stop-active", { moment: "turn-end", isRetry: true, text: "two" }],
    ["gemini", "AfterTool-write_file-new", { edits: [{ path: "/repo/src/new.ts", before: null }] }],
    ["gemini", "BeforeTool-run_shell_command", { moment: "before-shell", canAsk: false }],
    ["cursor", "preToolUse-Write", { moment: "before-edit", cwd: "/repo", canAsk: false }],
    ["cursor", "beforeShellExecution", { moment: "before-shell", canAsk: true }],
  ])("%s %s", (client, name, event) => expect(read(client, name)).toMatchObject(event));

  test("events that changed nothing are none of diffgate's business", () => {
    expect(read("gemini", "AfterTool-replace-failed")).toBeUndefined();
    expect(read("claude", "PostToolUse-Agent")).toBeUndefined();
  });

  test("a patch names additions, deletions and both ends of a move", () => {
    expect(editsOfPatch(recorded("codex", "PreToolUse-apply_patch").tool_input.command)).toEqual([
      { path: "src/a.ts", replacements: [{ from: "export function foo(a) {\n", to: "export function bar(a) {\n" }] },
      { path: "src/new.ts", after: "export const n = 1;\n" },
      { path: "src/d.ts", after: null },
      {
        path: "src/moved.ts",
        movedFrom: "src/m.ts",
        replacements: [{ from: "  return a;\n", to: "  return a + 1;\n" }],
      },
    ]);
  });
});

describe("hosts", () => {
  const forbiddenWrite = (repo: Repo) => ({
    ...recorded("cursor", "preToolUse-Write", repo.root),
    tool_input: { file_path: repo.path(SECRET), content: "x" },
  });
  function throughClaude(repo: Repo, input: string) {
    const [command] = commandsFor(repo, "claude", "PreToolUse", "Write");
    return repo.run("sh", ["-c", command], { input, env: { CLAUDE_PROJECT_DIR: repo.root } });
  }

  test("Cursor's event counts once when it also runs Claude Code's hooks", () => {
    const repo = project();
    expect(throughClaude(repo, JSON.stringify(forbiddenWrite(repo))).output).toBe("");
    expect(pipe(repo, "cursor", forbiddenWrite(repo)).block).toContain(SECRET);
  });

  test("with no hooks of its own, Cursor gets its answer through Claude Code's, BOMs and empty folders notwithstanding", () => {
    const repo = project(undefined, {}, "claude");
    const payload = { ...forbiddenWrite(repo), cwd: "", workspace_roots: [] };
    expect(throughClaude(repo, `\uFEFF\uFEFF${JSON.stringify(payload)}`).json.permission).toBe("deny");
  });

  test("an unknown host is left alone, and so is every host when the script is gone", () => {
    const repo = project();
    const write = { ...recorded("claude", "PreToolUse-Write-new", repo.root), tool_input: { file_path: SECRET } };
    for (const payload of [
      { toolName: "edit", toolArgs: "{}" },
      { ...write, timestamp: "2027-01-01T00:00:00Z" },
    ]) {
      expect(throughClaude(repo, JSON.stringify(payload))).toMatchObject({ code: 0, output: "" });
    }
    repo.write({ ".diffgate": null });
    for (const { name } of CLIENTS) expect(agent(repo, name).prompt()).toEqual({});
  });

  test.each([
    ["", "is empty"],
    ['{"hook_event_name": "Sto', "not valid JSON"],
    ["[]", "not a JSON object"],
    ['{"hook_event_name": "PreToolUse", "tool_name": "Write"}', "names no file"],
    ['{"hook_event_name": "Stop"}', "not inside a git repository"],
  ])("bad input is named to the person, and stops nothing: %j", (input, cause) => {
    const result = sandbox().diffgate(["hook", "claude"], { input });
    expect(result).toMatchObject({ code: 0, json: { systemMessage: expect.stringContaining(cause) } });
    expect(Object.keys(result.json)).toEqual(["systemMessage"]);
  });
});

test("damaged payloads never crash a hook", () => {
  const repo = project();
  const originals = Object.keys(FOLDERS).flatMap((client) =>
    namesOf(client).map((name) => ({ client, payload: recorded(client, name, repo.root) })),
  );
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, "", ".", "..", "/", "src", "\0", "x".repeat(5000), "src/a.ts/b", "__proto__"),
  );
  const cases = fc
    .sample(fc.tuple(fc.constantFrom(...originals), fc.nat(), junk), { seed: 7, numRuns: 300 })
    .map(([original, pick, value]) => {
      const payload = structuredClone(original.payload);
      const holders = [payload, payload.tool_input, payload.tool_response].filter(
        (holder) => holder && typeof holder === "object",
      );
      const fields = holders.flatMap((holder) => Object.keys(holder).map((key) => [holder, key]));
      const [holder, key] = fields[pick % fields.length];
      holder[key] = value;
      return [original.client, JSON.stringify(payload)];
    });
  // One process answers them all, since starting one for each would take most of a minute.
  const script = `
    const { answerAgentHook } = require(${JSON.stringify(path.join(PROJECT, "src/agents/hook.ts"))});
    (async () => {
      const answers = [];
      for (const [client, text] of JSON.parse(require("fs").readFileSync(0, "utf8"))) answers.push(await answerAgentHook(client, () => text));
      console.log(JSON.stringify(answers));
    })();`;
  const outfile = path.join(PROJECT, "dist/payload-fuzz.cjs");
  onTestFinished(() => fs.rmSync(outfile, { force: true }));
  buildSync({
    stdin: { contents: script, resolveDir: PROJECT },
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    outfile,
    logLevel: "error",
  });
  const answers = repo.run(process.execPath, [outfile], { input: JSON.stringify(cases) }).json;
  expect(answers).toHaveLength(cases.length);
  expect(
    cases.filter((_, at) => answers[at].exitCode !== 0 || /internal error|"allow"/.test(JSON.stringify(answers[at]))),
  ).toEqual([]);
});

describe("state", () => {
  test("hooks that run side by side lose no edit", async () => {
    const repo = project({ expect: "small" });
    const actor = prompted(repo);
    const hooks = [0, 1, 2, 3, 4, 5].map((number) => {
      const file_path = repo.path(`note${number}.md`);
      repo.write({ [file_path]: "x\n" });
      const payload = {
        ...recorded("claude", "PostToolUse-Write-new", repo.root),
        session_id: "session-1",
        tool_input: { file_path },
      };
      const child = spawn(process.execPath, [DIFFGATE, "hook", "claude"], { cwd: repo.root, env: repo.env });
      child.stdin.end(JSON.stringify(payload));
      return new Promise((resolve) => child.on("exit", resolve));
    });
    await Promise.all(hooks);
    expect(actor.stop().block).toContain("6 files");
  });

  test("a torn journal loses nothing else, and a note from another release is taken afresh", () => {
    const repo = project();
    const actor = prompted(repo);
    const folder = repo.path(".git/diffgate/sessions/session-1");
    fs.appendFileSync(path.join(folder, "journal-1.jsonl"), '{"at":9999999999999,"saw":"edit","pa');
    actor.write("src/c.ts", "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> side\n");
    expect(actor.stop().block).toContain("src/c.ts");
    for (const text of ['{"version":99,"state":{}}', '{"vers']) {
      fs.writeFileSync(path.join(folder, "turn.json"), text);
      expect(actor.write(SECRET, "x").block).toContain("forbidden");
    }
  });

  test("old sessions, objects and copies are pruned, and no session id leads out of the state folder", () => {
    const repo = project();
    repo.write({ "draft.txt": "old\n" });
    const old = prompted(repo, "claude", "../../../old");
    old.shell(`echo x >> ${SECRET}`);
    old.obey(old.stop());
    const list = () =>
      repo.run("find", [".git/diffgate/sessions", ".git/diffgate/saved", ".git/diffgate/objects", "-type", "f"]).stdout;
    const blob = repo.git("hash-object", "draft.txt").slice(2);
    for (const part of ["old", "keys.ts", blob]) expect(list()).toContain(part);
    repo.run("find", [".git/diffgate", "-exec", "touch", "-t", "202001010000", "{}", "+"]);
    repo.write({ "draft.txt": null });
    prompted(repo, "claude", "new");
    for (const part of ["-old", "_old", "keys.ts", blob]) expect(list()).not.toContain(part);
    expect(repo.read(SECRET)).toBe(FILES[SECRET]);
  });

  test("git is not started around an edit or a command", () => {
    const repo = project();
    const actors = CLIENTS.map(({ name }) => prompted(repo, name, name));
    fs.writeFileSync(path.join(repo.bin, "git"), `#!/bin/sh\necho "$@" >> "${repo.top}/git-calls"\nexit 1\n`, {
      mode: 0o755,
    });
    for (const [at, actor] of actors.entries()) {
      expect(actor.edit("src/a.ts", "return", `log(${at});\n  return`)).toEqual({});
      expect(actor.write(SECRET, "x").block).toBeDefined();
      expect(actor.shell("echo commit").code).toBe(0);
    }
    expect(repo.exists("../git-calls")).toBe(false);
  });
});
