import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import type { Claim } from "../../src/claims/claim.ts";
import { judgeClaims } from "../../src/claims/judge.ts";
import * as abridging from "../../src/syntax/abridge.ts";
import { brokenSyntax } from "../../src/syntax/changed-files.ts";
import { type DiffSymbol, structuralDiff } from "../../src/syntax/structural-diff.ts";
import { claims, DIALECTS, edits, NAMES, type Routine, write } from "./programs.ts";

const RUNS = { seed: 20270102, numRuns: Number(process.env.PROPERTY_RUNS ?? 15) };
const someClaims = fc.array(claims, { minLength: 12, maxLength: 12 });
const layouts = fc.record({
  indent: fc.constantFrom("    ", "   "),
  wrapsParameters: fc.boolean(),
  remark: fc.constantFrom(undefined, `${NAMES.join("() ")} { "it's`),
});

describe.each(DIALECTS)("$extension", (dialect) => {
  const change = (before: string, after: string) =>
    changeFromVersions([{ path: `sample${dialect.extension}`, before, after }]);
  const statuses = async (before: string, after: string, stated: Claim[]) =>
    (await judgeClaims(change(before, after), stated)).map(({ claim, status }) => `${Object.values(claim)} ${status}`);

  it("layout and comments never change a verdict", () =>
    fc.assert(
      fc.asyncProperty(edits, someClaims, layouts, async ({ before, after }, stated, layout) => {
        const [earlier, reformatted] = [write(dialect, before), write(dialect, after, layout)];
        expect(await statuses(earlier, reformatted, stated)).toEqual(
          await statuses(earlier, write(dialect, after), stated),
        );
        const edit = change(earlier, reformatted);
        expect(await brokenSyntax(edit, edit.files[0])).toBeUndefined();
      }),
      RUNS,
    ));

  it("a change's own diff is never refuted for a declaration", () =>
    fc.assert(
      fc.asyncProperty(edits, async ({ before, after }) => {
        const edit = change(write(dialect, before), write(dialect, after));
        const diff = await structuralDiff(edit);
        const about = ({ name, scope }: DiffSymbol) => ({ symbol: name, scope });
        const stated = [
          ...diff.added.map((each) => ({ kind: "add", ...about(each) })),
          ...diff.deleted.map((each) => ({ kind: "delete", ...about(each) })),
          ...diff.renamed.map((pair) => ({ kind: "rename", ...about(pair.before), new_symbol: pair.after.name })),
          ...diff.moved.map((pair) => ({ kind: "move", ...about(pair.after) })),
          ...diff.signature_changed.map((pair) => ({ kind: "signature_change", ...about(pair.after) })),
          ...diff.body_changed.map((pair) => ({ kind: "modify", ...about(pair.after) })),
        ];
        const results = await judgeClaims(edit, stated as Claim[], { strictRenames: false });
        expect(
          results.filter(({ status, refutation }) => status === "refuted" && refutation !== "stale_references"),
        ).toEqual([]);
      }),
      RUNS,
    ));

  it("leaving out untouched bodies changes neither a verdict nor the diff", () => {
    const padding = Array.from({ length: 30 }, (_, n): Routine => {
      const calls = Array.from({ length: 6 }, (_, line) => `some_other_work_${n}_${line}`);
      return { name: `filler${n}`, owner: n % 3 === 0 ? "Alpha" : "", parameters: [], calls };
    });
    return fc.assert(
      fc.asyncProperty(edits, fc.array(claims, { minLength: 1, maxLength: 2 }), async ({ before, after }, stated) => {
        const [earlier, later] = [before, after].map((routines) => write(dialect, [...routines, ...padding]));
        const answers = async () => {
          const edit = change(earlier, `${later}\n`);
          return [await judgeClaims(edit, stated), await structuralDiff(edit)];
        };
        const faithful = vi.spyOn(abridging, "isFaithful");
        const quick = await answers();
        expect(faithful.mock.results.map(({ value }) => value)).toEqual(expect.arrayContaining([true]));
        faithful.mockReturnValue(false);
        const whole = await answers().finally(() => faithful.mockRestore());
        expect(quick).toEqual(whole);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 3 },
    );
  });
});
