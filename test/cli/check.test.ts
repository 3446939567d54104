import { describe, expect, it } from "vitest";
import { AGENT, gated, HELPER, PARSE, writeClaims } from "../support/gated.ts";
import { repository, sandbox } from "../support/sandbox.ts";

describe("diffgate check", () => {
  it("refuses a flag's glob that could match nothing", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.write({ "src/a.ts": PARSE + HELPER });
    const forbid = (glob: string) => repo.diffgate(["check", "--forbid", glob]);
    expect(forbid(`${repo.root}/src/**`)).toMatchObject({ code: 2, stderr: expect.stringContaining('as "src/**"') });
    expect(forbid("docs,src")).toMatchObject({ code: 2, stderr: expect.stringContaining("Repeat the flag") });
    for (const glob of ["/src", "{docs,src}"]) expect(forbid(glob).code).toBe(1);
  });

  it("gives a way out of a contract that is in conflict, or that forbids its own file", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.write({ ".diff-contract.json": '{\n<<<<<<< HEAD\n"task": "a"\n=======\n>>>>>>> b\n}' });
    expect(repo.diffgate(["check"]).stderr).toContain(".diff-contract.json:2: not valid JSON: a merge conflict");
    repo.write({ ".diff-contract.json": { forbid: ["*.json"] } });
    expect(repo.diffgate(["check"]).stdout).toContain('End "forbid" with "!.diff-contract.json"');
  });

  it("leaves no stray file for --write - or a relative TMPDIR", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.write({ "src/a.ts": PARSE + HELPER });
    expect(repo.diffgate(["check", "--write", "-"]).code).toBe(2);
    expect(repo.diffgate(["check"], { cwd: "src", env: { TMPDIR: "../../tmp" } }).code).toBe(0);
    expect(repo.git("status", "--short")).toBe("M src/a.ts");
  });

  it("leaves its own untracked report and claim file out of the change", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.write({ "src/a.ts": PARSE + HELPER, "claims.json": ["add helper"], "report.md": "An earlier run\n" });
    const args = ["check", "--allow", "src/**", "--claim-file", "../claims.json"];
    expect(repo.diffgate(args, { cwd: "src" }).stdout).toContain("report.md is outside");
    expect(repo.diffgate([...args, "--write", "../report.md"], { cwd: "src" }).code).toBe(0);
  });

  it("judges the work tree when run inside the git directory", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.write({ "src/a.ts": PARSE + HELPER });
    expect(repo.diffgate(["check"], { cwd: ".git" }).stdout).toContain("passed (1 file changed");
  });

  it("names an empty --base, which an unset variable gives", () => {
    const result = repository({ "src/a.ts": PARSE }).diffgate(["check", "--base", ""]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("--base is empty") });
  });

  it("holds the index to what HEAD forbids, whatever --base is", () => {
    const repo = repository({ "src/a.ts": PARSE });
    repo.seed({ ".diff-contract.json": { forbid: ["src/**"] } });
    repo.stage({ ".diff-contract.json": {}, "src/a.ts": PARSE + HELPER });
    expect(repo.diffgate(["check", "--staged", "--base", "HEAD^"]).stdout).toContain("forbidden_path_changed");
  });

  it("refutes a method claimed for a class when only a free function was added", () => {
    const repo = repository({ "a.py": "class A:\n    pass\n" });
    repo.write({ "a.py": "class A:\n    pass\n\ndef helper():\n    return 1\n" });
    const result = repo.diffgate(["check", "--claim", "add helper in A", "--json"]);
    expect(result.code).toBe(1);
    expect(Object.keys(result.json)).toEqual([
      "passed",
      "mismatches",
      "structural_diff",
      "claims",
      "contract",
      "findings",
      "base",
      "notes",
    ]);
    expect(result.json.claims[0]).toMatchObject({ status: "refuted", evidence: [{ path: "a.py", line: 4 }] });
    expect(repo.diffgate(["check", "--claim", "add helper"]).code).toBe(0);
  });

  it("reads the claims file only for the work tree and the index, and only without claim flags", () => {
    const repo = gated();
    repo.stage({ "src/a.ts": PARSE + HELPER });
    writeClaims(repo, "add neverWritten");
    const codes = [[], ["--staged"], ["--claim", "add helper"], ["--message", "Tidy up"], ["--base", "HEAD"]].map(
      (flags) => repo.diffgate(["check", ...flags]).code,
    );
    expect(codes).toEqual([1, 1, 0, 0, 0]);
  });

  it("colours only when asked or on a terminal, and NO_COLOR wins", () => {
    const repo = repository({ "a.ts": PARSE });
    const isColoured = (env) => repo.diffgate(["check", "-c", "add helper"], { env }).stdout.includes("\u001b[");
    expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured)).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("writes Markdown beside its report", () => {
    const repo = repository({ "a.ts": PARSE });
    repo.diffgate(["check", "-c", "add helper", "--write", "../out/report.md"]);
    expect(repo.read("../out/report.md")).toContain("add helper");
  });
});

describe("a range", () => {
  function branched() {
    const repo = gated();
    repo.git("checkout", "-qb", "topic");
    repo.seed({ ".diff-contract.json": {}, "secret/key.txt": "two\n", "src/a.ts": PARSE + HELPER });
    repo.git("checkout", "-q", "main");
    repo.seed({ "secret/main.txt": "main\n" });
    return repo;
  }

  it("starts at the merge base and is judged by the base's contract", () => {
    const repo = branched();
    repo.write({ ".diff-contract.json": "{ broken", "src/a.ts": "" });
    const verdict = repo.diffgate(["check", "--base", "main", "--head", "topic", "-c", "add helper", "--json"]).json;
    expect(verdict.claims[0].status).toBe("verified");
    expect(verdict.contract.violations.map(({ path }) => path)).toEqual(["secret/key.txt"]);
  });

  it("turns accepted violations into warnings", () => {
    const result = branched().diffgate([
      "check",
      "--base",
      "main",
      "--head",
      "topic",
      "--accept",
      "secret/**",
      "--json",
    ]);
    expect(result.code).toBe(0);
    expect(result.json.findings).toMatchObject([{ code: "forbidden_path_changed", severity: "warning" }]);
  });

  it("ends at the work tree without --head", () => {
    const repo = gated();
    repo.git("checkout", "-qb", "topic");
    repo.seed({ "src/a.ts": PARSE + HELPER });
    repo.write({ "src/b.ts": HELPER.replace("helper", "other") });
    expect(repo.diffgate(["check", "--base", "main", "-c", "add helper", "-c", "add other"]).code).toBe(0);
  });
});

describe("a commit message", () => {
  it("that is false blocks an agent and warns a person", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n" });
    const args = ["commit", "-m", "Rename `parse` to `parseRow`"];
    expect(repo.run("git", args, AGENT).code).toBe(1);
    expect(repo.run("git", args)).toMatchObject({ code: 0, stderr: expect.stringContaining("Warning") });
  });

  it("is read without git's comments and the diff below the scissors", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n" });
    const lie = "Renamed `parse` to `parseRow`.";
    repo.write({ "../message": `Tidy\n# ${lie}\n# ${"-".repeat(24)} >8 ${"-".repeat(24)}\n${lie}\n` });
    expect(repo.diffgate(["hook", "commit-msg", "../message"], AGENT)).toMatchObject({ code: 0, output: "" });
  });
});

describe("bad input", () => {
  it.each([
    [["chek"], "usage", 'Did you mean "check"?'],
    [["check", "--stagd"], "usage", 'Did you mean "--staged"?'],
    [["check", "--claim"], "usage", "needs a value"],
    [["check", "--head", "HEAD"], "usage", "--head needs --base"],
    [["check", "--diff", "-", "--staged"], "usage", "cannot be combined"],
    [["check", "--as", "robot"], "usage", '"agent" or "person"'],
    [["check", "--base", "nowhere"], "bad_revision", '"nowhere" is not a commit'],
    [["check", "--base=--output=x"], "bad_revision", "is not a commit"],
    [["check", "--claim", "sing a song"], "bad_claim", "sing a song"],
    [["check", "--claim-file", "missing.json"], "unreadable_file", "no such file"],
    [["check", "--claim-file", "a.ts"], "bad_claim", "a.ts:1"],
    [["check", "--claim-file", "latin1.json"], "unreadable_file", "not UTF-8"],
    [["check", "--diff", "a.ts"], "bad_diff", "file headers"],
    [["check", "--contract", "a.ts"], "bad_contract", "a.ts"],
  ])("%j names the cause and exits 2", (args, code, cause) => {
    const repo = repository({ "a.ts": PARSE, "latin1.json": Buffer.from('["add caf\u00e9"]', "latin1") });
    const result = repo.diffgate([...args, "--json"]);
    expect(result.code).toBe(2);
    expect(result.json).toEqual({ error: { code, message: expect.stringContaining(cause) } });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });

  it("outside a repository", () => {
    expect(sandbox().diffgate(["check"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("not inside a git repository"),
    });
  });

  it("without git", () => {
    const result = repository({ "a.ts": PARSE }).diffgate(["check"], { env: { PATH: "/nowhere" } });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("git was not found") });
  });
});

it("every command has help with an example", () => {
  const folder = sandbox();
  const names = [
    ...folder
      .diffgate(["--help"])
      .stdout.split("Examples:")[0]
      .matchAll(/^ {2}([a-z-]+) /gm),
  ].map((match) => match[1]);
  expect(names).toHaveLength(12);
  for (const name of names) expect(folder.diffgate([name, "--help"]).stdout).toMatch(/Examples:\n.*diffgate /);
});
