import { expect, test } from "vitest";
import { describeRules } from "../../src/agents/moments/session-start.ts";
import { parseContract } from "../../src/contract/schema.ts";
import { CLAIMS, project, prompted } from "./agent.ts";

test("a sentence with several false claims is quoted once", () => {
  const { block } = prompted(project(), "claude").stop("I added `firstThing()` and `secondThing()`.");
  expect(block.match(/I added/g)).toHaveLength(1);
  expect(block).toMatch(/Found: `firstThing`.*\n.*the same sentence\. Found: `secondThing`/);
});

test.each([
  ["a false claim", {}, '["delete foo"]'],
  ["an unreadable claims file", {}, "[,,"],
  ["a missing claim", { requireClaims: true }, "[]"],
])("the remedy for %s names the project's copy, which is not on PATH", (_, contract, claims) => {
  const repo = project(contract, { ".gitignore": "node_modules\n" });
  repo.write({ "node_modules/.bin/diffgate": "" });
  const actor = prompted(repo, "claude");
  actor.write("src/c.ts", "export const c = 1;\n");
  actor.write(CLAIMS, claims);
  const commands = actor.stop().block.match(/[\w./]*diffgate claim/g);
  expect(new Set(commands)).toEqual(new Set(["node_modules/.bin/diffgate claim"]));
});

test.each([
  ["tiny", /2 files, 50 changed lines and 1 directory,.*source without tests/],
  ["small", /5 files, 200 changed lines and 2 directories,.*source without tests/],
  ["medium", /15 files, 800 changed lines and 5 directories,.*such as lock files/],
  ["large", /^$/],
])("an agent is told what %s means", (size, meaning) => {
  expect(describeRules(parseContract({ expect: size }, "contract")).join()).toMatch(meaning);
});
