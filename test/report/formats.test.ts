import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { marked } from "marked";
import { describe, expect, test } from "vitest";
import { renderVerdict } from "../../src/report/index.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { rejection, verdictFullOf, verdictOn } from "./verdicts.ts";

test("JSON has its keys in a fixed order", async () => {
  const json = JSON.parse(await renderVerdict(rejection(), "json"));
  expect(Object.keys(json).join()).toBe("passed,mismatches,structural_diff,claims,contract,findings,base,notes");
  expect(Object.keys(json.contract).join()).toBe(
    "task,expected,actual,surprise,contractPassed,violations,riskFlags,summary,reviewFocus,nextChecks",
  );
  expect(JSON.stringify(json.mismatches)).toBe(
    '[{"kind":"rename","symbol":"parse","new_symbol":"load","scope":"","path":"src/a.ts","reason":"`parse` is still used in 2 places."}]',
  );
  expect(json.claims.map(({ status }) => status)).toEqual(["verified", "refuted", "unverifiable"]);
  expect(json.claims[1].evidence[1]).toEqual({ path: "src/b.ts", line: 9 });
});

describe("Markdown", () => {
  test("reads well", () => {
    expect(renderMarkdown(rejection())).toMatchInlineSnapshot(`
      "# diffgate: rejected

      3 problems, 1 warning, 2 files changed against HEAD.

      - **Task:** Tidy up
      - **Contract:** failed with 2 violations
      - **Expected radius:** any
      - **Actual radius:** large
      - **Size:** 2 files, +2 -0, 1 directory

      ## Problems

      - **False claim** (\`claim_refuted\`)
        - Claimed: \`rename parse to load\`
        - Found: \`parse\` is still used in 2 places.
        - Where: \`src/a.ts:3\`, \`src/b.ts:9\`
        - To do: Update the uses that remain, or withdraw the claim: diffgate claim --drop 2
      - **Forbidden path changed** (\`forbidden_path_changed\`)
        - Found: auth/a.txt is forbidden by "auth".
        - To do: Leave it out of this change, or first commit a contract whose "forbid" lets it change.
      - **Forbidden path changed** (\`forbidden_path_changed\`)
        - Found: auth/b.txt is forbidden by "auth".
        - To do: Leave it out of this change, or first commit a contract whose "forbid" lets it change.

      ## Warnings

      - **Stub added** (\`stub_added\`)
        - Found: \`f\` is a stub.
        - Where: \`a.ts:4\`

      ## Unverifiable claims

      - **Unverifiable claim** (\`claim_unverifiable\`)
        - Claimed: \`add g\`
        - Found: a.zig has no grammar.

      ## Verified claims

      - \`add f\`: a.ts:1

      ## Notes

      - Note: A claim was set aside.

      ## Risk flags

      - **high** \`auth_security_changed\`: auth/a.txt concerns authentication or security.
      - **high** \`auth_security_changed\`: auth/b.txt concerns authentication or security.

      ## Review focus

      - \`auth/a.txt\`
      - \`auth/b.txt\`

      ## Next checks

      - \`git diff HEAD -- auth/a.txt auth/b.txt\`
      "
    `);
  });

  test("users' text makes no markup but code", () => {
    const structure = (text: string) =>
      marked
        .parse(renderMarkdown(verdictFullOf(text)))
        .match(/<(?!\/?code>)[^>]*>/g)
        .join("");
    const pieces = [
      ..."`*_~[]()<>#|\\!&- \na",
      "``",
      "<img src=x>",
      "[a](b)",
      "https://a.io",
      "www.a.io",
      "a@b.io",
      "\n# ",
    ];
    const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((parts) => parts.join(""));
    const plain = structure("plain");
    fc.assert(
      fc.property(text, (hostile) => structure(hostile) === plain),
      { seed: 3, numRuns: 300 },
    );
  });

  test("users' text mentions nobody", () => {
    const markdown = renderMarkdown(verdictOn([], { task: "@team see #12" }));
    expect(markdown).toContain("@&#8288;team see #&#8288;12");
  });
});

describe("SARIF", () => {
  // The schema is written in draft 4, but uses nothing that later drafts read differently.
  const { $schema, id, ...schema } = sarifSchema;
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

  test.each([
    ["a rejection", rejection()],
    ["a pass", verdictOn([])],
    ["a violation with no path", verdictOn(["a.ts"], { requireTests: true })],
    ["odd text", verdictFullOf("a b/é#?%:\\\ud800\n")],
  ])("%s is valid", async (_, verdict) => {
    const log = JSON.parse(await renderVerdict(verdict, "sarif"));
    validate(log);
    expect(validate.errors).toBeNull();
    expect(validate({ ...log, runs: [{}] })).toBe(false);
  });

  test("gives each problem its rule, level and place", async () => {
    const [{ results, tool }] = JSON.parse(await renderVerdict(rejection(), "sarif")).runs;
    const rows = results.map(({ ruleIndex, level, locations: [{ physicalLocation: at }] }) => {
      return `${level} ${tool.driver.rules[ruleIndex].id} ${at.artifactLocation.uri}:${at.region.startLine}`;
    });
    expect(rows).toEqual([
      "error claim_refuted src/a.ts:3",
      "error forbidden_path_changed auth/a.txt:1",
      "error forbidden_path_changed auth/b.txt:1",
      "warning stub_added a.ts:4",
      "note claim_unverifiable .diff-contract.json:1",
    ]);
  });

  test("users' text is no placeholder or link", async () => {
    const [{ results }] = JSON.parse(await renderVerdict(verdictFullOf("{0} [a](1)"), "sarif")).runs;
    expect(results.at(-1).message.text).toBe("{{0}} \\[a\\](1).");
  });
});

describe("GitHub annotations", () => {
  test("mark each place", async () => {
    expect(await renderVerdict(rejection(), "github")).toMatchInlineSnapshot(`
      "::error file=src/a.ts,line=3,title=False claim (claim_refuted)::Claimed: rename parse to load. Found: \`parse\` is still used in 2 places. Update the uses that remain, or withdraw the claim: diffgate claim --drop 2
      ::error file=src/b.ts,line=9,title=False claim (claim_refuted)::Claimed: rename parse to load. Found: \`parse\` is still used in 2 places. Update the uses that remain, or withdraw the claim: diffgate claim --drop 2
      ::error file=auth/a.txt,title=Forbidden path changed (forbidden_path_changed)::auth/a.txt is forbidden by "auth". Leave it out of this change, or first commit a contract whose "forbid" lets it change.
      ::error file=auth/b.txt,title=Forbidden path changed (forbidden_path_changed)::auth/b.txt is forbidden by "auth". Leave it out of this change, or first commit a contract whose "forbid" lets it change.
      ::warning file=a.ts,line=4,title=Stub added (stub_added)::\`f\` is a stub.
      ::notice title=Unverifiable claim (claim_unverifiable)::Claimed: add g. Found: a.zig has no grammar.
      ::notice title=diffgate::A claim was set aside.
      diffgate: rejected (3 problems, 1 warning, 2 files changed)"
    `);
  });

  test("users' text starts no command and sets no property", async () => {
    const lines = (await renderVerdict(verdictFullOf("a,line=9::%0A\r\n::stop-commands::x"), "github")).split("\n");
    expect(lines.map((line) => line.split(" ")[0])).toEqual([
      "::error",
      "::error",
      "::warning",
      "::notice",
      "diffgate:",
    ]);
    expect(lines[2]).toBe(
      "::warning file=a%2Cline=9%3A%3A%250A%0D%0A%3A%3Astop-commands%3A%3Ax,line=4,title=Stub added (stub_added)" +
        "::a,line=9::%250A\\u000d\\n::stop-commands::x.",
    );
  });
});
