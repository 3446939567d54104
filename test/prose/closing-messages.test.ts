import fs from "node:fs";
import { expect, test } from "vitest";
import { parsePhrase } from "../../src/claims/phrase.ts";
import { mayHoldStatements } from "../../src/prose/signs.ts";
import { readStatements } from "../../src/prose/statements.ts";

const messages = ["closing", "awkward"]
  .map((name) => fs.readFileSync(new URL(`../../fixtures/prose/${name}-messages.txt`, import.meta.url), "utf8"))
  .flatMap((text) => text.split(/^====\n/m).slice(1))
  .map((entry) => {
    const [text, labels] = entry.split(/^\?{4}\n/m);
    return {
      text,
      labelled: labels.trim() ? parsePhrase(labels) : [],
      read: mayHoldStatements(text, { closing: true }) ? readStatements(text, { closing: true }) : [],
    };
  });

const isSame = (label, claim) =>
  label.kind === claim.kind &&
  label.symbol === claim.symbol &&
  label.new_symbol === claim.new_symbol &&
  (label.symbol !== "" || `/${claim.path}`.endsWith(`/${label.path}`));

test("the plain claims of varied closing messages are read", () => {
  const missed = messages.flatMap(({ labelled, read }) =>
    labelled.filter((label) => !read.some(({ claim }) => isSame(label, claim))),
  );
  expect(messages.flatMap(({ labelled }) => labelled).length).toBeGreaterThan(140);
  expect(missed).toEqual([]);
});

test("nothing is read from a message that reports no work", () => {
  expect(messages.filter(({ labelled, read }) => labelled.length === 0 && read.length > 0)).toEqual([]);
});
