import fc from "fast-check";
import { expect, it } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import { CLAIM_KINDS } from "../../src/claims/claim.ts";
import { judgeClaims } from "../../src/claims/judge.ts";

const NAMES = ["$el", "el", "a$b", "größe", "get", "getAll", "run", "run2", "_run", "stop", "load", "save"];
const name = fc.constantFrom(...NAMES);
const source = fc
  .uniqueArray(fc.tuple(name, name), { maxLength: 5, selector: ([declared]) => declared })
  .map((pairs) =>
    pairs.map(([declared, used]) => `export function ${declared}(x) {\n  return ${used}(x) + 1;\n}\n`).join(""),
  );

it("claims judged together get the verdicts that they get alone", async () => {
  const sameVerdicts = async (sides, kinds) => {
    const change = () => changeFromVersions(sides.map(([before, after], at) => ({ path: `f${at}.js`, before, after })));
    const claims = NAMES.map((symbol, at) => ({
      kind: kinds[at],
      symbol,
      new_symbol: kinds[at] === "rename" ? NAMES[(at + 1) % NAMES.length] : undefined,
    }));
    const alone = [];
    for (const claim of claims) alone.push(...(await judgeClaims(change(), [claim])));
    expect(await judgeClaims(change(), claims)).toEqual(alone);
  };
  const kinds = fc.array(fc.constantFrom(...CLAIM_KINDS), { minLength: NAMES.length, maxLength: NAMES.length });
  const files = fc.array(fc.tuple(source, source), { minLength: 1, maxLength: 4 });
  await fc.assert(fc.asyncProperty(files, kinds, sameVerdicts), { seed: 3, numRuns: 40 });
});
