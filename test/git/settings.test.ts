import { describe, expect, it } from "vitest";
import { gated, HELPER, PARSE, writeClaims } from "../support/gated.ts";

const lines = (count: number) => Array.from({ length: count }, (_, at) => `line ${at}\n`).join("");

describe("a person's git settings", () => {
  it("change no verdict", () => {
    const repo = gated({ "docs/old.txt": lines(30), "src/user.ts": 'import { parse } from "./a";\nparse("");\n' });
    repo.stage({ "docs/old.txt": null, "docs/new.txt": `${lines(30)}more\n`, "src/a.ts": HELPER });
    const judge = () =>
      [["--staged"], []].map(
        (mode) => repo.diffgate(["check", ...mode, "--claim", "delete parse", "--json"], { cwd: "src" }).json,
      );
    const plain = judge();
    expect(plain[0].contract.summary).toMatchObject({ files: 2, additions: 3, deletions: 2 });
    expect(plain[0].claims[0].evidence[0].path).toBe("src/user.ts");

    const settings = {
      "diff.relative": "true",
      "diff.renames": "false",
      "diff.renameLimit": "1",
      "diff.noprefix": "true",
      "diff.external": "false",
      "diff.context": "9",
      "diff.blank.textconv": "true",
      "color.ui": "always",
      "grep.patternType": "extended",
      "grep.lineNumber": "true",
      "status.showUntrackedFiles": "no",
      "core.abbrev": "5",
      "core.splitIndex": "true",
    };
    for (const [key, value] of Object.entries(settings)) repo.git("config", key, value);
    repo.write({ ".git/info/attributes": "* diff=blank\n" });
    expect(judge()).toEqual(plain);
  });

  it("cannot swap a blob through a replacement ref", () => {
    const repo = gated();
    repo.stage({ "src/a.ts": `${PARSE}// a note\n` });
    const flattering = repo.run("git", ["hash-object", "-w", "--stdin"], { input: PARSE + HELPER }).stdout.trim();
    repo.git("replace", repo.git("rev-parse", ":src/a.ts"), flattering);
    writeClaims(repo, "add helper");
    expect(repo.commit().code).toBe(1);
  });

  it("cannot hide a change's size behind -diff", () => {
    const repo = gated({ "notes.txt": "start\n" }, { expect: "tiny" });
    repo.stage({ "notes.txt": lines(120) });
    repo.write({ ".gitattributes": "* -diff\n" });
    expect(repo.commit().stderr).toContain("radius_exceeded");
    expect(repo.diffgate(["check", "--staged", "--json"]).json.contract.summary.additions).toBe(120);
  });
});

describe("filters", () => {
  it("apply to the work tree before it is compared", () => {
    const repo = gated();
    repo.git("config", "core.autocrlf", "true");
    repo.git("config", "core.safecrlf", "true");
    repo.write({ "secret/key.txt": "one\r\n", "src/a.ts": (PARSE + HELPER).replaceAll("\n", "\r\n") });
    const verdict = repo.diffgate(["check", "--claim", "add helper", "--json"]).json;
    expect(verdict.passed).toBe(true);
    expect(verdict.contract.summary).toMatchObject({ files: 1, additions: 3, deletions: 0 });
  });

  it("that store an LFS pointer make a claim unverifiable", () => {
    const repo = gated({ ".gitattributes": "big.ts filter=pointer\n" });
    repo.git("config", "filter.pointer.clean", "echo version https://git-lfs.github.com/spec/v1; cksum");
    repo.stage({ "big.ts": HELPER });
    writeClaims(repo, "add helper in big.ts");
    const result = repo.commit();
    expect(result.code).toBe(0);
    expect(result.stderr).toMatch(/LFS pointer, which is not parsed/);
  });
});
