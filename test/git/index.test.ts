import { describe, expect, it } from "vitest";
import { gated, HELPER, installGitHooks, PARSE, writeClaims } from "../support/gated.ts";
import { repository } from "../support/sandbox.ts";

describe("the index that git is committing", () => {
  it("is the temporary one of commit -a", () => {
    const repo = gated();
    repo.write({ "secret/key.txt": "two\n" });
    const result = repo.commit(["-a"]);
    expect(result.code).toBe(1);
    expect(result.stderr).toContain("secret/key.txt");
  });

  it("holds only the named paths of commit PATH", () => {
    const repo = gated();
    repo.stage({ "secret/key.txt": "two\n", "src/a.ts": PARSE + HELPER });
    expect(repo.commit(["src/a.ts"]).code).toBe(0);
    expect(repo.commit(["secret/key.txt"]).code).toBe(1);
  });

  it("is read instead of the disk when a file is partly staged", () => {
    const repo = gated();
    repo.stage({ "src/a.ts": PARSE + HELPER });
    repo.write({ "src/a.ts": "not even code (" });
    writeClaims(repo, "add helper");
    const result = repo.commit();
    expect(result.code).toBe(0);
    expect(result.stderr).toContain("1 claim verified");
    expect(repo.read("src/a.ts")).toBe("not even code (");
  });

  it("is searched for references, whatever the disk says", () => {
    const user = 'import { parse } from "./a";\nexport const row = parse("x");\n';
    const repo = gated({ "src/user.ts": user });
    repo.stage({ "src/a.ts": HELPER });
    repo.write({ "src/user.ts": "export const row = 1;\n" });
    const { claims } = repo.diffgate(["check", "--staged", "--claim", "delete parse", "--json"]).json;
    expect(claims[0]).toMatchObject({ status: "refuted", evidence: [{ path: "src/user.ts", line: 1 }, { line: 2 }] });
  });

  it.each(["sha1", "sha256"])("is judged at the first commit of a %s repository", (format) => {
    const repo = repository(undefined, [`--object-format=${format}`]);
    installGitHooks(repo);
    repo.stage({ "src/a.ts": PARSE });
    writeClaims(repo, "add helper");
    expect(repo.diffgate(["check"]).code).toBe(1);
    expect(repo.commit().code).toBe(1);
    writeClaims(repo, "add parse");
    expect(repo.diffgate(["check"]).code).toBe(0);
    expect(repo.commit().code).toBe(0);
  });

  it("leaves out a file that is only intended to be added", () => {
    const repo = gated({}, { requireTests: true });
    repo.stage({ "src/a.ts": PARSE + HELPER });
    repo.write({ "test/a.test.ts": 'it("helps", () => expect(helper()).toBe(42));\n' });
    repo.git("add", "-N", "test/a.test.ts");
    expect(repo.commit().stderr).toContain("tests_required");
    repo.git("add", "test/a.test.ts");
    expect(repo.commit().code).toBe(0);
  });
});
