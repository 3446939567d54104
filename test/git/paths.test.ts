import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { gated, HELPER, PARSE, writeClaims } from "../support/gated.ts";

const violations = (repo, ...mode: string[]) =>
  repo.diffgate(["check", ...mode, "--json"]).json.contract.violations.map((violation) => violation.path);

describe("odd names", () => {
  const names = [
    "a b.ts",
    "new\nline.ts",
    "é.ts",
    "$(touch x).ts",
    "-n.ts",
    "[id].ts",
    "0:a.ts",
    '"q".ts',
    "\u001b[31m.ts",
  ];

  it("are read by id", () => {
    const repo = gated({ "i.ts": PARSE, "a.ts": PARSE });
    repo.stage(Object.fromEntries(names.map((name, at) => [name, HELPER.replace("helper", `helper${at}`)])));
    writeClaims(repo, ...names.map((path, at) => ({ kind: "add", symbol: `helper${at}`, path })));
    expect(repo.diffgate(["check"]).stdout).toContain(`${names.length} claims verified`);
    expect(repo.commit().stderr).toContain(`${names.length} claims verified`);
    expect(repo.exists("x")).toBe(false);
  });

  it("are searched for references", () => {
    const repo = gated({ "src/new\nline.ts": 'import { parse } from "./a";\nparse("");\n' });
    repo.stage({ "src/a.ts": HELPER });
    const [claim] = repo.diffgate(["check", "--staged", "--claim", "delete parse", "--json"]).json.claims;
    expect(claim.evidence[0].path).toBe("src/new\nline.ts");
  });

  it("are held to path rules, and printed harmlessly", () => {
    const repo = gated();
    repo.stage(Object.fromEntries(names.map((name) => [`secret/${name}`, "x\n"])));
    expect(violations(repo, "--staged").sort()).toEqual(names.map((name) => `secret/${name}`).sort());
    const { code, stderr } = repo.commit();
    expect(code).toBe(1);
    expect(stderr).toContain("secret/new\\nline.ts");
    expect(stderr).not.toContain("\u001b");
  });

  it.runIf(process.platform === "linux")("that are not UTF-8 are still judged", () => {
    const repo = gated();
    fs.writeFileSync(
      Buffer.concat([Buffer.from(repo.path("secret/caf")), Buffer.from([0xe9, 0x2e, 0x74, 0x73])]),
      HELPER,
    );
    const verdict = repo.diffgate(["check", "--claim", "add helper", "--json"]).json;
    expect(verdict.claims[0].status).toBe("verified");
    expect(verdict.contract.violations).toHaveLength(1);
    repo.stage();
    expect(repo.commit().code).toBe(1);
  });
});

describe("a forbidden path", () => {
  it.each([
    ["a dotfile", { "secret/.env": "x\n" }],
    ["a deletion", { "secret/key.txt": null }],
    ["a move out", { "secret/key.txt": null, "open/key.txt": "one\n" }],
    ["a route group", { "app/(auth)/page.ts": HELPER }],
  ])("does not slip through as %s", (_, files) => {
    const repo = gated({}, { forbid: ["secret/**", "app/(auth)/**"] });
    repo.stage(files);
    expect(repo.commit().stderr).toContain("forbidden_path_changed");
  });

  it("is matched in any letter case where the disk folds case, and in any spelling of an accent", () => {
    const repo = gated({}, { forbid: ["vault/**", "caf\u00e9/**"] });
    repo.stage({ "Vault/key": "x\n", "cafe\u0301/menu": "x\n" });
    repo.git("config", "core.ignoreCase", "false");
    expect(violations(repo, "--staged")).toHaveLength(1);
    repo.git("config", "core.ignoreCase", "true");
    expect(violations(repo, "--staged")).toHaveLength(2);
  });
});

it("counts a rename of letter case alone as one file", () => {
  const repo = gated();
  repo.git("mv", "src/a.ts", "src/A.ts");
  const verdict = repo.diffgate(["check", "--staged", "--claim", "rename src/a.ts to src/A.ts", "--json"]).json;
  expect(verdict.claims[0].status).toBe("verified");
  expect(verdict.contract.summary).toMatchObject({ files: 1, additions: 0, deletions: 0 });
});

describe("entries that are not source text", () => {
  const kinds = {
    "symbolic link": (repo, path) => {
      repo.write({ "../outside.ts": HELPER });
      fs.symlinkSync(repo.path("../outside.ts"), repo.path(path));
    },
    binary: (repo, path) => repo.write({ [path]: Buffer.from(`\0${HELPER}`) }),
    "not UTF-8": (repo, path) => repo.write({ [path]: Buffer.from(`// caf\u00e9\n${HELPER}`, "latin1") }),
    "over the limit of 4 MiB": (repo, path) => repo.write({ [path]: HELPER + "// padding\n".repeat(400_000) }),
  };

  it.each(Object.entries(kinds))("%s: a claim is unverifiable, and path rules apply", (reason, create) => {
    const repo = gated();
    create(repo, "src/odd.ts");
    const args = ["check", "--claim", "add helper in src/odd.ts", "--json"];
    const inWorkTree = repo.diffgate(args).json;
    repo.stage();
    for (const { claims, passed } of [inWorkTree, repo.diffgate([...args, "--staged"]).json]) {
      expect(passed).toBe(true);
      expect(claims[0]).toMatchObject({ status: "unverifiable", reason: expect.stringContaining(reason) });
    }
    create(repo, "secret/odd.ts");
    repo.stage();
    expect(repo.commit().code).toBe(1);
  });

  it("a change of mode is a change", () => {
    const repo = gated();
    fs.chmodSync(repo.path("secret/key.txt"), 0o755);
    expect(violations(repo)).toEqual(["secret/key.txt"]);
    expect(repo.commit(["-a"]).code).toBe(1);
  });

  it("an untracked file too large to store is still listed", () => {
    const repo = gated();
    repo.write({ "secret/dump.ts": "" });
    fs.truncateSync(repo.path("secret/dump.ts"), 2 ** 31);
    const verdict = repo.diffgate(["check", "--claim", "add helper in secret/dump.ts", "--json"]).json;
    expect(verdict.contract.violations[0].path).toBe("secret/dump.ts");
    expect(verdict.claims[0].reason).toContain("over the limit");
  });

  it("a folder that became a link is judged without following it", () => {
    const repo = gated();
    repo.write({ secret: null, "../elsewhere/key.txt": "one\n" });
    fs.symlinkSync(repo.path("../elsewhere"), repo.path("secret"));
    expect(violations(repo)).toContain("secret/key.txt");
  });
});

it.each(["--assume-unchanged", "--skip-worktree"])("sees a work-tree edit hidden by %s", (flag) => {
  const repo = gated();
  repo.git("update-index", flag, "secret/key.txt");
  expect(violations(repo)).toEqual([]);
  repo.write({ "secret/key.txt": "two\n" });
  expect(violations(repo)).toEqual(["secret/key.txt"]);
});
