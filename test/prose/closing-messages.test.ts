import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { parsePhrase } from "../../src/claims/phrase.ts";
import { mayHoldStatements } from "../../src/prose/signs.ts";
import { readStatements } from "../../src/prose/statements.ts";

function messagesOf(name) {
  const file = fs.readFileSync(new URL(`../../fixtures/prose/${name}-messages.txt`, import.meta.url), "utf8");
  return file
    .split(/^====\n/m)
    .slice(1)
    .map((entry) => {
      const [text, labels] = entry.split(/^\?{4}\n/m);
      return {
        text,
        labelled: labels.trim() ? parsePhrase(labels) : [],
        read: mayHoldStatements(text, { closing: true }) ? readStatements(text, { closing: true }) : [],
      };
    });
}

/** "Implemented `f`" holds whether `f` is new or not. */
const isSame = (label, { claim, sense }) =>
  (label.kind === claim.kind || (label.kind === "add" && sense === "fill")) &&
  label.symbol === claim.symbol &&
  label.new_symbol === claim.new_symbol &&
  (label.symbol !== "" || `/${claim.path}`.endsWith(`/${label.path}`));

describe.each([
  ["closing", 1],
  ["awkward", 1],
  ["blind", 0.97],
])("of the %s messages", (name, share) => {
  const messages = messagesOf(name);

  test("the plain claims are read", () => {
    const claims = messages.flatMap(({ labelled }) => labelled).length;
    const missed = messages.flatMap(({ labelled, read }) =>
      labelled.filter((label) => !read.some((statement) => isSame(label, statement))),
    );
    expect(claims).toBeGreaterThan(70);
    expect(missed.length, JSON.stringify(missed)).toBeLessThanOrEqual(claims * (1 - share));
  });

  test("nothing is read from one that reports no work", () => {
    expect(messages.filter(({ labelled, read }) => labelled.length === 0 && read.length > 0)).toEqual([]);
  });
});
