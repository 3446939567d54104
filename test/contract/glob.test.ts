import fc from "fast-check";
import micromatch from "micromatch";
import { describe, expect, test } from "vitest";
import { globFinder, globMatcher } from "../../src/contract/glob.ts";
import { globProblem } from "../../src/contract/glob-syntax.ts";

const AUTH = [
  ["src/auth/a.ts", "src/auth/.env", "src/auth/deep/.hidden/b", "src/auth/a\nb.ts", "src/auth"],
  ["src/authors/a.ts", "src/auth.ts", "lib/src/auth/a.ts", "src"],
];

describe("the dialect", () => {
  test.each([
    ...["src/auth", "src/auth/", "src/auth/**", "./src/auth", "/src/auth/**", "src//auth/."].map((g) => [g, ...AUTH]),
    ...["src\\auth", ".\\src\\auth\\**", " src/auth/** ", "src/{auth,billing}/**"].map((glob) => [glob, ...AUTH]),
    ["src/auth/*", ["src/auth/a", "src/auth/.env", "src/auth/a/b"], ["src/auth", "src/a"]],
    ["*.pem", ["a.pem", "x/y/.pem", "x/a\n.pem"], ["a.pem.md", "apem"]],
    [".env", [".env", "apps/web/.env"], [".env.example", "a.env"]],
    ["migrations/", ["migrations/1.sql", "app/migrations/1.py"], ["migrations.md"]],
    ["/package.json", ["package.json"], ["a/package.json"]],
    ["./*.md", ["a.md"], ["docs/a.md"]],
    ["src/**/*.ts", ["src/a.ts", "src/.a/b/c.ts"], ["a.ts", "src/a.tsx"]],
    ["src/**.ts", ["src/a.ts", "src/a/b.ts"], ["lib/a.ts"]],
    ["**/a/b/**/c", ["a/b/c", "a/a/b/x/c/d"], ["a/x/b/c", "c/a/b"]],
    ["app/(auth)/**", ["app/(auth)/x.ts"], ["app/auth/x.ts"]],
    ["app\\(auth)\\**", ["app/(auth)/x.ts"], ["app/auth/x.ts"]],
    ["app/\\(auth\\)/\\[id\\]/**", ["app/(auth)/[id]/x.ts"], ["app/auth/i/x.ts"]],
    ["app/{(auth),[id],$slug}/*.{ts,tsx}", ["app/(auth)/a.ts", "app/[id]/a.tsx", "app/$slug/a.ts"], ["app/auth/a.ts"]],
    ["app/(a)?/x", ["app/(a)b/x"], ["app/a/x", "app/ab/x"]],
    ["app/[id]/", ["app/[id]/page.tsx"], ["app/i/page.tsx", "app/id/page.tsx"]],
    ["app/[[...slug]]/**", ["app/[[...slug]]/page.tsx"], ["app/s/page.tsx"]],
    ["pages/[user-id].*", ["pages/[user-id].tsx"], ["pages/user-id.tsx"]],
    ["*.[ch]", ["a.c", "x/a.h"], ["a.o", "a.ch"]],
    ["v/[0-9]/**", ["v/1/a"], ["v/a/a", "v/10/a"]],
    ["src/[!_]*.py", ["src/a.py", "src/.a.py"], ["src/_a.py"]],
    ["a?.+$^|'\"", ["ab.+$^|'\"", "a\n.+$^|'\""], ["a.+$^|'\"", "ab."]],
    ["{{project}}/**", ["{{project}}/a"], ["project/a"]],
    ["*.{ts, tsx }", ["a.ts", "a.tsx"], ["a.js"]],
    ["*.{pem}", ["a.pem", "a.{pem}"], ["a.key"]],
    ["log{1..3}", ["log2"], ["log4"]],
    ["{src/a,b.txt}", ["src/a/x", "deep/b.txt"], ["deep/src/a"]],
    ["+page@(app).svelte", ["a/+page@(app).svelte"], ["+pageapp.svelte"]],
    ["caf\u00e9/**", ["cafe\u0301/a", "caf\u00e9/a"], ["cafe/a"]],
    ["cafe\u0301/**", ["cafe\u0301/a", "caf\u00e9/a"], ["cafe/a"]],
    ...["**", ".", "./", "/", "*", "**/*"].map((glob) => [glob, ["a", ".a/b"], []]),
  ])("%j", (glob, matching, others) => {
    expect([...matching, ...others].filter(globMatcher([glob]))).toEqual(matching);
  });

  test("folds case only when asked", () => {
    expect(globMatcher(["src/auth"])("Src/Auth/a")).toBe(false);
    expect(globMatcher(["src/AUTH", "É?"], { ignoreCase: true })("Src/Auth/a")).toBe(true);
    expect(globMatcher(["É?"], { ignoreCase: true })("e\u0301x")).toBe(true);
  });

  test("rooted names leave wildcards at any depth", () => {
    const paths = ["src/a", "lib/src/a", "docs/a.md"];
    expect(paths.filter(globMatcher(["src/", "*.md"], { rootedNames: true }))).toEqual(["src/a", "docs/a.md"]);
  });

  test("the last match decides", () => {
    const find = globFinder([".env*", "!.env.example", "prod/**"]);
    expect([".env", "a/.env.example", "prod/.env.example"].map(find)).toEqual([".env*", undefined, "prod/**"]);
  });
});

test("agrees with micromatch on whole paths", () => {
  const join = (pieces: string[], most: number) =>
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: most }).map((parts) => parts.join(""));
  const name = join(["a", "b", ".a", "-"], 3);
  const pattern = join(["a", "b", ".a", "-", "*", "*", "?", "[ab]a"], 3).filter((text) => !text.includes("**"));
  const glob = fc.array(fc.oneof(name, pattern, fc.constant("**"), fc.constant("*")), { minLength: 1, maxLength: 4 });
  const paths = fc.array(fc.array(name, { minLength: 1, maxLength: 5 }), { minLength: 20, maxLength: 20 });
  const outcomes = { true: 0, false: 0 };
  const property = fc.property(glob, paths, (parts, samples) => {
    const ours = globMatcher([`/${parts.join("/")}`]);
    // Ours also takes in a folder's contents, and `x/**` always takes in `x` itself.
    const stem = parts.join("/").replace(/(?:\/\*\*)+$/, "");
    const theirs = micromatch.matcher(stem, { dot: true });
    for (const names of samples) {
      const expected = names.some((_, at) => theirs(names.slice(0, at + 1).join("/")));
      expect(ours(names.join("/")), names.join("/")).toBe(expected);
      outcomes[`${expected}`]++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(Math.min(outcomes.true, outcomes.false)).toBeGreaterThan(2000);
});

test("any usable glob runs, and any path written as a glob matches itself", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab.-/*?[]{}(),!^$+@|'\"`:"), minLength: 1, maxLength: 12 });
  const property = fc.property(text, (tail) => {
    const glob = `x${tail}`;
    fc.pre(globProblem(glob) === undefined);
    const isPath = glob.split("/").every((name) => name !== "" && name !== ".");
    expect(globMatcher([glob])(glob) || !isPath).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test("globs that make a regular expression backtrack for ever simply fail to match", () => {
  const matches = globMatcher([`${"*a".repeat(200)}b`, `${"**/a/".repeat(100)}b`, "*a?*a*[bc]"]);
  expect(matches("a".repeat(255))).toBe(false);
  expect(matches(`${"a/".repeat(1000)}a`)).toBe(false);
});

test.each([
  ["", "is empty"],
  ["src\tests", "a single backslash"],
  ["../other/**", "leaves the repository"],
  ["C:\\repo\\src", "leaves the repository"],
  ["src/@(a|b)/**", "Write {a,b}"],
  ["src/!(*.test).ts", "extended glob"],
  ["src/**,test/**", "joined by commas"],
  ["{a,b}".repeat(40), "over the limit of 1000 choices"],
  ["{1..99999999}", "over the limit of 1000 choices"],
  ["{+1..+99999}", "over the limit of 1000 choices"],
  ["{a..\u9999}", "over the limit of 1000 choices"],
  ["*a*a*a*a?", "over the limit of 3 stars"],
  ["a".repeat(1001), "over the limit of 1000 characters"],
])("refuses glob %#", (glob, cause) => {
  expect(() => globMatcher([glob])).toThrow(cause);
});
