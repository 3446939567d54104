import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { PROJECT, repository, sandbox } from "../support/sandbox.ts";
import { everything, expectGated, expectHealthy, expectMessageRead, install, project, uninstall } from "./support.ts";

const THEIR_HOOK = '{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "./audit.sh" }] }';
const SETTINGS = `{\n\t// Reviewed\n\t"model": "x", /* why */\n\t"hooks": {\n\t\t"PreToolUse": [\n\t\t\t${THEIR_HOOK} // audit\n\t\t]\n\t}\n}`;

describe("install-hooks", () => {
  test("does not take a file called .codex for Codex's folder", () => {
    const repo = repository({ ".codex": "" });
    expect(repo.diffgate(["install-hooks"])).toMatchObject({ code: 0, stdout: expect.not.stringContaining(".codex") });
  });

  test.each([
    [".gemini", ".claude"],
    [".claude", ".gemini"],
  ])("leaves out the client whose settings in %s are a link to those in %s", (link, owner) => {
    const repo = repository({ [`${owner}/settings.json`]: "{}\n" });
    fs.mkdirSync(repo.path(link));
    fs.symlinkSync(`../${owner}/settings.json`, repo.path(`${link}/settings.json`));
    const problem = `${link}/settings.json is the same file as ${owner}/settings.json`;
    expect(repo.diffgate(["install-hooks"]).output).toContain(problem);
    expect(repo.read(`${owner}/settings.json`).includes("BeforeTool")).toBe(owner === ".gemini");
    expect(repo.diffgate(["doctor"])).toMatchObject({ code: 0, output: expect.stringContaining(problem) });
    uninstall(repo);
    expect(repo.read(`${link}/settings.json`)).toBe("{}\n");
  });

  test("gates commits, says what it did, and changes nothing the second time", () => {
    const repo = project();
    const { stdout } = install(repo, []);
    for (const name of [
      ".git/hooks/pre-commit",
      ".git/hooks/commit-msg",
      ".claude/settings.json",
      ".cursor/hooks.json",
    ]) {
      expect(stdout).toContain(`created  ${name}`);
    }
    const installed = everything(repo);
    expect(install(repo, []).stdout).toBe("Already installed: nothing to change.\n");
    expect(everything(repo)).toEqual(installed);
    expect(expectGated(repo).output.trim().split("\n").length).toBe(1);
    expectMessageRead(repo);
    expectHealthy(repo);
  });

  test.each([{}, { CLAUDECODE: "1" }])("the very first commit, of diffgate's own files, passes (%o)", (env) => {
    const repo = repository();
    install(repo, ["--agents", "claude,cursor,codex,gemini", "--mcp"]);
    repo.stage({ ".diffgate/claims.json": [] });
    const result = repo.commit([], { env });
    expect(result.code, result.output).toBe(0);
    expect(result.output.trim().split("\n").length).toBe(1);
    expect(repo.git("ls-files")).not.toContain("claims.json");
    expect(repo.exists("package.json")).toBe(false);
    expect(repo.exists(JSON.parse(repo.read(".diff-contract.json")).$schema)).toBe(true);
    for (const machinePath of [repo.top, PROJECT, process.execPath]) {
      expect(repo.run("git", ["grep", "-lF", machinePath]).stdout).toBe("");
    }
  });

  test("scripts are LF and executable whatever the umask and autocrlf", () => {
    const repo = project();
    repo.git("config", "core.autocrlf", "true");
    expect(repo.run("sh", ["-c", "umask 077 && diffgate install-hooks"]).code).toBe(0);
    expect(fs.statSync(repo.path(".git/hooks/pre-commit")).mode & 0o777).toBe(0o755);
    expectGated(repo);
    repo.git("clone", "-q", "-c", "core.autocrlf=true", ".", "../a clone");
    const clone = repo.at("../a clone");
    expect(clone.read("a.txt")).toContain("\r");
    expect(clone.read(".diffgate/hooks/run.sh")).not.toContain("\r");
    install(clone, []);
    expect(clone.git("status", "--porcelain")).toBe("");
    expectGated(clone);
  });

  test("--dry-run lists the same files and writes none", () => {
    const repo = project();
    const before = everything(repo);
    const planned = install(repo, ["--dry-run"]).stdout;
    expect(everything(repo)).toEqual(before);
    expect(repo.exists(".git/diffgate")).toBe(false);
    expect(install(repo, []).stdout).toContain(planned.replaceAll("would create", "created"));
  });

  test.each([
    [[], [".claude", ".cursor", ".gemini"]],
    [
      ["--agents", "Codex, claude"],
      [".claude", ".codex"],
    ],
    [["--agents", "none"], []],
  ])("%j chooses the agents", (args, folders) => {
    const repo = project({ ".gemini/GEMINI.md": "" });
    install(repo, args);
    const written = Object.keys(everything(repo)).filter((name) => /\/(settings|hooks)\.json$/.test(name));
    expect(written.map((name) => name.split("/")[0]).sort()).toEqual(folders);
  });

  test("names an unknown agent, and a folder that is no repository", () => {
    expect(project().diffgate(["install-hooks", "--agents", "cluade"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Did you mean "claude"?'),
    });
    expect(sandbox().diffgate(["install-hooks"]).stderr).toContain("not inside a git repository");
    expect(repository(undefined, ["--bare"]).diffgate(["install-hooks"]).stderr).toContain("has no work tree");
  });

  test("writes no starter over a contract that is kept elsewhere", () => {
    const repo = repository({ ".diffgaterc.yaml": "forbid: [secret]\n", "secret/key.txt": "1\n" });
    install(repo, []);
    expect(repo.exists(".diff-contract.json")).toBe(false);
    expectGated(repo);
  });

  test("shares the ignore file that `claim` had kept to itself", () => {
    const repo = project();
    repo.diffgate(["claim", "add helper"]);
    install(repo, []);
    expect(repo.git("status", "--porcelain", "-uall")).toContain(".diffgate/.gitignore");
    expect(repo.git("status", "--porcelain", "-uall")).not.toContain("claims.json");
  });

  test("leaves alone the hook managers of templates and fixtures", () => {
    const manifest = { "simple-git-hooks": { "pre-commit": "true" } };
    const repo = project({ "template/.husky/pre-commit": "true\n", "template/package.json": manifest });
    install(repo);
    expect(repo.git("status", "--porcelain", "template")).toBe("");
  });

  test("warns when git ignores the scripts", () => {
    expect(install(project({ ".gitignore": "*.sh\n" })).stdout).toContain("git add -f .diffgate/hooks/run.sh");
  });

  test("--mcp registers a server that starts from a subfolder", () => {
    const repo = project({ ".mcp.json": { mcpServers: { other: { command: "x" } } } });
    install(repo, ["--mcp"]);
    const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`;
    expect(JSON.parse(repo.read(".mcp.json")).mcpServers.other).toEqual({ command: "x" });
    for (const file of [".mcp.json", ".cursor/mcp.json"]) {
      const { command, args } = JSON.parse(repo.read(file).replace("${workspaceFolder}", repo.root)).mcpServers
        .diffgate;
      expect(repo.run(command, args, { input, cwd: "secret" }).json.result.serverInfo.name).toBe("diffgate");
    }
  });
});

describe("a file that cannot be merged stops the install before any write", () => {
  test.each([
    [".cursor/hooks.json", '{\n  "hooks": {\n    "stop" []\n}', ".cursor/hooks.json:3: not valid JSON"],
    [".claude/settings.json", '{ "hooks": [] }', '"hooks" should be an object'],
    [".claude/settings.json", "[]", "the file should be an object"],
    [".claude/settings.json", Buffer.from("\ufeff{}", "utf16le"), "not UTF-8"],
    ["lefthook.yml", "pre-commit:\n  a: [\n", "not valid YAML"],
    ["prek.toml", "repos = \n", "prek.toml:1: not valid TOML"],
  ])("%s: %s", (name, content, message) => {
    const repo = project({ [name]: content });
    const before = everything(repo);
    expect(repo.diffgate(["install-hooks"])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(everything(repo)).toEqual(before);
  });

  test.each([".claude", ".claude/settings.json", ".diffgate"])("%s is a link out of the repository", (name) => {
    const repo = project({ ".claude/keep": "" });
    const outside = repo.at("../outside");
    outside.write({ "settings.json": "{}" });
    fs.rmSync(repo.path(name), { recursive: true, force: true });
    fs.symlinkSync(name.endsWith(".json") ? outside.path("settings.json") : outside.root, repo.path(name));
    const before = [everything(repo), everything(outside)];
    expect(repo.diffgate(["install-hooks"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("symbolic link"),
    });
    expect([everything(repo), everything(outside)]).toEqual(before);
  });

  test("a write that fails half way is undone", () => {
    const repo = project({ ".cursor": "a file, where a folder is needed", ".claude/settings.json": SETTINGS });
    const before = everything(repo);
    expect(repo.diffgate(["install-hooks"]).stderr).toContain("cannot write .cursor/hooks.json");
    expect(everything(repo)).toEqual(before);
  });
});

describe("uninstall-hooks", () => {
  test("leaves every file that was there byte for byte", () => {
    const repo = project({
      ".claude/settings.json": `\ufeff${SETTINGS.replaceAll("\n", "\r\n")}`,
      "config/cursor.json": '{"hooks":{"stop":[]}}',
      ".codex/hooks.json": "",
      ".mcp.json": "{}",
    });
    fs.mkdirSync(repo.path(".gemini"));
    fs.mkdirSync(repo.path(".cursor"));
    fs.symlinkSync("../config/cursor.json", repo.path(".cursor/hooks.json"));
    fs.chmodSync(repo.path(".claude/settings.json"), 0o600);
    const before = everything(repo);
    install(repo, ["--mcp"]);
    expect(repo.read(".claude/settings.json")).toMatch(
      /^\ufeff\{\r\n\t\/\/ Reviewed.*\/\* why \*\/.*, \/\/ audit\r\n/s,
    );
    expect(repo.read(".claude/settings.json")).not.toMatch(/[^\r]\n/);
    expect(fs.statSync(repo.path(".claude/settings.json")).mode & 0o777).toBe(0o600);
    expect(JSON.parse(repo.read("config/cursor.json")).version).toBe(1);
    uninstall(repo);
    expect(everything(repo)).toEqual(before);
    expect(repo.exists(".git/diffgate")).toBe(false);
    expect(uninstall(repo).stdout).toBe("Not installed: nothing to remove.\n");
  });

  test("keeps what has been changed since, also across a second install", () => {
    const repo = repository({ ".claude/settings.json": SETTINGS });
    install(repo, []);
    const edit = (text) => text.replace('"x"', '"y"');
    const contract = repo.read(".diff-contract.json").replace("[]", '["infra"]');
    const cursor = JSON.parse(repo.read(".cursor/hooks.json"));
    cursor.hooks.stop.push({ command: "./mine.sh" });
    delete cursor.hooks.sessionStart;
    repo.write({ ".claude/settings.json": edit(repo.read(".claude/settings.json")) });
    repo.write({ ".diff-contract.json": contract, ".cursor/hooks.json": cursor });
    expect(install(repo, []).stdout).toContain("updated  .cursor/hooks.json");
    expect(uninstall(repo).stdout).toContain("Kept .diff-contract.json");
    expect(repo.read(".diff-contract.json")).toBe(contract);
    expect(repo.read(".claude/settings.json")).toBe(edit(SETTINGS));
    expect(JSON.parse(repo.read(".cursor/hooks.json"))).toEqual({
      version: 1,
      hooks: { stop: [{ command: "./mine.sh" }] },
    });
  });

  test("works in a clone that has no record of the install", () => {
    const repo = repository({ ".claude/settings.json": SETTINGS });
    install(repo, ["--mcp"]);
    repo.seed({});
    repo.git("clone", "-q", ".", "../clone");
    const clone = repo.at("../clone");
    uninstall(clone);
    clone.stage();
    expect(clone.git("diff", "--cached", "--stat", "HEAD~")).toBe("");
  });
});
