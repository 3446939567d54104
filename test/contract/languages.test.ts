import { expect, test } from "vitest";
import { repository } from "../support/sandbox.ts";

test("short names enable their grammars, and the others are off", () => {
  const repo = repository({ ".diff-contract.json": { languages: ["PY", "ts"] } });
  repo.write({
    "a.py": "def a(): return 1\n",
    "b.tsx": "function b() { return <p />; }\n",
    "c.go": "package c\nfunc c() {}\n",
  });
  const { claims } = repo.diffgate(["check", "--json", "--claim", "add a; add b; add c"]).json;
  expect(claims.map(({ status }) => status)).toEqual(["verified", "verified", "unverifiable"]);
});

test("an unknown language is named, with the likely one", () => {
  const result = repository({ ".diff-contract.json": { languages: ["pyhton"] } }).diffContract([]);
  expect(result.stderr).toContain('in "languages", "pyhton" is not a language. Did you mean "python"?');
  expect(result.code).toBe(3);
});
