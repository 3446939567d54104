import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { AGENT, gated, HELPER, PARSE } from "../support/gated.ts";
import { repository } from "../support/sandbox.ts";

describe("diffgate claim", () => {
  it("records, judges, lists and withdraws", () => {
    const repo = gated();
    repo.stage({ "src/a.ts": PARSE + HELPER });
    const recorded = repo.diffgate(["claim", "add helper", "delete parse"]);
    expect(recorded.code).toBe(1);
    expect(recorded.stdout).toMatch(/1\. verified: add helper[\s\S]*2\. refuted: delete parse[\s\S]*--drop 2/);
    expect(repo.diffgate(["claim", "add", "helper"]).stdout).toMatch(/^1\. verified/);
    const listed = repo.diffgate(["claim", "--list", "--json"]).json;
    expect(listed.claims.map(({ number, status }) => [number, status])).toEqual([
      [1, "verified"],
      [2, "refuted"],
    ]);
    expect(repo.diffgate(["claim", "--drop", "3"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("2 claims"),
    });
    expect(repo.diffgate(["claim", "--drop", "2"]).stdout).toContain("Withdrawn: delete parse");
    expect(repo.commit()).toMatchObject({ code: 0, stderr: expect.not.stringContaining("withdrew") });
  });

  it("reports an agent's withdrawal", () => {
    const repo = gated();
    repo.stage({ "notes.txt": "x\n" });
    repo.diffgate(["claim", "delete parse"], AGENT);
    repo.diffgate(["claim", "--drop", "1"], AGENT);
    expect(repo.commit()).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('withdrew its claim "delete parse"'),
    });
  });

  it("loses no claim when several run at once", () => {
    const repo = gated();
    repo.run("sh", ["-c", 'for n in 1 2 3 4 5 6; do diffgate claim "add helper$n" & done; wait']);
    expect(JSON.parse(repo.read(".diffgate/claims.json"))).toHaveLength(6);
  });

  it("leaves nothing to commit where the hooks were never installed", () => {
    const repo = repository({ "a.ts": PARSE });
    repo.diffgate(["claim", "add helper"]);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  it.each([
    ['[\n  "add helper",\n  "frobnicate it"\n]', 3],
    ['{"claims": [\n  // Why\n  "add helper",\n  {"kind": "add"}\n]}', 4],
    ['{"files": [\n  {"path": "a.ts", "claimed_actions": [\n    "add f",\n\n    7\n]}]}', 5],
    ['{"files": [\n  {"path": "a.ts"}\n]}', 2],
  ])("names the line of a bad claim in %j", (text, line) => {
    const repo = repository({ "a.ts": PARSE });
    repo.write({ ".diffgate/claims.json": text });
    expect(repo.diffgate(["claim", "--list"]).stderr).toContain(`claims.json:${line}, `);
    expect(repo.diffgate(["check", "--claim-file", "-"], { input: text }).stderr).toContain(`input:${line}, `);
  });

  it.each([
    [".diffgate/claims.json/notes", ".diffgate/claims.json is a folder"],
    [".diffgate", ".diffgate is a file"],
  ])("leaves %s alone, and says what is in the way", (name, problem) => {
    const repo = repository({ "a.ts": PARSE });
    repo.write({ [name]: "mine\n" });
    expect(repo.diffgate(["claim", "--clear"])).toMatchObject({ code: 2, stderr: expect.stringContaining(problem) });
    expect(repo.read(name)).toBe("mine\n");
  });

  it("follows no link", () => {
    const repo = repository({ "a.ts": PARSE });
    fs.symlinkSync(repo.home, repo.path(".diffgate"));
    expect(repo.diffgate(["claim", "add helper"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("symbolic link"),
    });
    expect(fs.existsSync(`${repo.home}/claims.json`)).toBe(false);
  });
});
