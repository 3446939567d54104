import { expect, test } from "vitest";
import { HELPER, PARSE, RENAMED } from "../support/gated.ts";
import { repository } from "../support/sandbox.ts";

const USER = 'import { parse } from "./a";\nexport const row = parse("x");\n';
const FILES = { "src/a.ts": PARSE, "src/b.ts": USER, "src/c.md": "c\n", "top.ts": HELPER, ".gitignore": ".env\nout\n" };

function statuses(repo, expected: Record<string, string>, ...flags: string[]) {
  const phrases = Object.keys(expected);
  const { claims } = repo.diffgate(["check", "--json", ...flags, ...phrases.flatMap((each) => ["--claim", each])]).json;
  expect(Object.fromEntries(phrases.map((phrase, at) => [phrase, claims[at].status]))).toEqual(expected);
}

test("a path with stars stands for the files that it matches", () => {
  const repo = repository({ ...FILES, "pkg/src/d.ts": "export const d = 1;\n" });
  repo.write({ "src/a.ts": null, "lib/a.ts": PARSE });
  statuses(repo, { "move src/*.ts to lib/": "refuted" });
  repo.write({ "src/b.ts": null, "lib/b.ts": USER });
  statuses(repo, {
    "move src/*.ts to lib/": "verified",
    "move src/**/*.ts to lib": "verified",
    "add lib/*.ts": "verified",
    "move src/*.ts to app/": "refuted",
    "move src/* to lib/": "refuted",
    "delete src/*.md": "refuted",
  });
});

test("the root is the repository's", () => {
  const repo = repository(FILES);
  repo.write({ "src/b.ts": null, "b.ts": USER, "top.ts": null, "lib/top.ts": HELPER, "src/c.md": null });
  repo.write({ "lib/c.md": "c\n", "new.txt": "new\n" });
  statuses(repo, {
    "move b.ts to the root": "verified",
    "move src/b.ts to the project root": "verified",
    "move b.ts to the root folder": "verified",
    "move top.ts from the root to lib": "verified",
    "add new.txt to the root": "verified",
    "move c.md to the root": "refuted",
  });
});

test.each([[[]], [["--staged"]]])("a file that git ignores is unverifiable, unless the disk refutes it %j", (flags) => {
  const repo = repository(FILES);
  repo.write({ ".env": "KEY=1\n" });
  const expected = {
    "add .env": "unverifiable",
    "add KEY to .env": "unverifiable",
    "delete out/old.js": "unverifiable",
    "delete .env": "refuted",
    "add out/new.js": "refuted",
    "add top.ts": "refuted",
  };
  statuses(repo, expected, ...flags);
  repo.stage({ "notes.txt": "x\n" });
  statuses(repo, expected, ...flags);
});

test("a rename may be placed in a file whose call followed it", () => {
  const repo = repository({ ...FILES, "src/d.ts": USER });
  repo.write({
    "src/a.ts": RENAMED,
    "src/b.ts": USER.replaceAll("parse", "parseRow"),
    "top.ts": `${HELPER}helper();\n`,
  });
  statuses(repo, { "rename parse to parseRow in src/b.ts": "refuted" });
  repo.write({ "src/d.ts": null });
  statuses(repo, {
    "rename parse to parseRow in src/b.ts": "verified",
    "rename parse to parseRow in src/b": "verified",
    "rename parse to parseRow in top.ts": "refuted",
  });
});
