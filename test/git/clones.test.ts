import { describe, expect, it } from "vitest";
import { gated, HELPER, installGitHooks, PARSE, writeClaims } from "../support/gated.ts";

const USER = 'import { parse } from "../src/a";\nparse("");\n';

function cloneOf(repo, ...flags: string[]) {
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("config", "uploadpack.allowAnySHA1InWant", "true");
  repo.git("clone", "-q", ...flags, `file://${repo.root}`, "../clone");
  return repo.at("../clone");
}

describe("a sparse checkout", () => {
  it("has no deletions for the files left out, and they are still searched", () => {
    const repo = gated({ "app/user.ts": USER });
    repo.git("sparse-checkout", "set", "--sparse-index", "src", ".diffgate");
    expect(repo.exists("secret")).toBe(false);
    repo.write({ "src/a.ts": HELPER });
    const verdict = repo.diffgate(["check", "--claim", "delete parse", "--json"]).json;
    expect(verdict.contract).toMatchObject({ violations: [], summary: { files: 1 } });
    expect(verdict.claims[0].evidence[0].path).toBe("app/user.ts");
    writeClaims(repo, "delete parse");
    expect(repo.commit(["-a"]).stderr).toContain("app/user.ts");
  });
});

describe("a partial clone", () => {
  it("is never fetched from, and the answer says which blob is absent and how to get it", () => {
    const repo = gated();
    repo.seed({ "src/a.ts": PARSE + HELPER, "secret/key.txt": "two\n" });
    const clone = cloneOf(repo, "--filter=blob:none");
    const objects = clone.git("count-objects", "-v");
    const judge = () =>
      clone.diffgate(["check", "--base", "HEAD^", "--head", "HEAD", "--claim", "add helper", "--json"]).json;

    const verdict = judge();
    expect(clone.git("count-objects", "-v")).toBe(objects);
    expect(verdict.contract.violations[0].path).toBe("secret/key.txt");
    expect(verdict.claims[0].status).toBe("unverifiable");
    const [, remedy] = /run: git (cat-file -e \w+)/.exec(verdict.claims[0].reason);
    clone.git(...remedy.split(" "));
    expect(judge().claims[0].status).toBe("verified");
  });
});

describe("a shallow clone", () => {
  it("gets a fetch command that works", () => {
    const repo = gated();
    repo.git("checkout", "-qb", "topic");
    repo.seed({ "src/a.ts": PARSE + HELPER });
    const clone = cloneOf(repo, "--depth=1", "--branch=topic");
    const check = () => clone.diffgate(["check", "--base", "origin/main", "--head", "HEAD", "--claim", "add helper"]);
    const refused = check();
    expect(refused.code).toBe(2);
    expect(clone.run("sh", ["-c", /Run: (.*)/.exec(refused.stderr)[1]]).code).toBe(0);
    expect(check().code).toBe(0);
  });

  it("says so when an amend's parent is absent", () => {
    const repo = gated();
    repo.seed({ "secret/key.txt": "two\n" });
    const clone = cloneOf(repo, "--depth=1");
    installGitHooks(clone);
    clone.stage({ "src/a.ts": PARSE + HELPER });
    const result = clone.commit(["--amend"]);
    expect(result.code).toBe(0);
    expect(result.stderr).toContain("shallow clone");
  });
});

describe("a linked worktree", () => {
  it("is judged by its own index and claims, even by a hook that changes folder", () => {
    const repo = gated();
    repo.git("worktree", "add", "-q", "../side");
    repo.write({ ".git/hooks/pre-commit": "#!/bin/sh\ncd src && exec diffgate hook pre-commit\n" });
    writeClaims(repo, "add neverWritten");
    const side = repo.at("../side");
    side.write({ "secret/key.txt": "two\n" });
    expect(side.commit(["-a"]).stderr).toContain("secret/key.txt");
    side.write({ "secret/key.txt": "one\n", "src/a.ts": PARSE + HELPER });
    expect(side.commit(["-a"]).code).toBe(0);
  });
});

describe("a submodule", () => {
  function withSubmodule() {
    const repo = gated({}, { forbid: ["vendor/**"] });
    repo.git("init", "-q", "../library");
    repo.at("../library").seed({ "lib.ts": PARSE });
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", "../library", "vendor/library");
    repo.git("config", "-f", ".gitmodules", "submodule.vendor/library.ignore", "all");
    repo.seed({});
    return { repo, inner: repo.at("vendor/library") };
  }

  it("counts when its pointer moves, even if .gitmodules ignores it", () => {
    const { repo, inner } = withSubmodule();
    const moved = inner.seed({ "lib.ts": HELPER });
    expect(repo.diffgate(["check"]).code).toBe(1);
    repo.git("update-index", "--cacheinfo", `160000,${moved},vendor/library`);
    repo.stage({ "src/a.ts": PARSE + HELPER });
    expect(repo.commit().stderr).toContain("vendor/library");
  });

  it("is judged by its own index from inside the parent's hook", () => {
    const { repo, inner } = withSubmodule();
    inner.stage({ "lib.ts": PARSE + HELPER });
    repo.write({
      ".git/hooks/pre-commit": '#!/bin/sh\ncd vendor/library && exec diffgate check --staged -c "add helper"\n',
    });
    repo.write({ "src/a.ts": `${PARSE}// note\n` });
    const result = repo.commit(["-a"]);
    expect(result.output).toContain("lib.ts");
    expect(result.code).toBe(0);
  });
});

it("judges a range in a bare repository", () => {
  const repo = gated();
  repo.seed({ "secret/key.txt": "two\n" });
  expect(cloneOf(repo, "--bare").diffgate(["check", "--base", "HEAD^", "--head", "HEAD"]).code).toBe(1);
});

it("keeps to a contract that a sparse checkout leaves off the disk, and not to one that was deleted", () => {
  const repo = gated({}, { allow: ["docs"] });
  repo.write({ "src/a.ts": PARSE + HELPER });
  repo.git("sparse-checkout", "set", "--no-cone", "/src/");
  expect(repo.commit(["-a"]).output).toContain("src/a.ts is outside the allowed paths");
  repo.git("sparse-checkout", "disable");
  repo.write({ ".diff-contract.json": null });
  expect(repo.commit(["src"]).code).toBe(0);
});
