import { expect, it } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import type { JudgeOptions } from "../../src/claims/claim.ts";
import { judgeClaims } from "../../src/claims/judge.ts";
import { parsePhrase } from "../../src/claims/phrase.ts";

/** Both versions of each file in one text: `«old→new»` marks an edit. A side that comes out empty has no file. */
export type Files = Record<string, string>;

/** `verified`, `unverifiable`, or the cause of the refutation; then the claim; then one file's text, or several files. */
export type Case = [expected: string, claim: string, files: string | Files];

export function changeOf(files: Files) {
  const side = (text: string, group: string) => text.replace(/«([^→»]*)→([^»]*)»/g, group) || null;
  return changeFromVersions(
    Object.entries(files).map(([path, text]) => ({ path, before: side(text, "$1"), after: side(text, "$2") })),
  );
}

export async function judge(claim: string, files: Files, options?: JudgeOptions) {
  const [result] = await judgeClaims(changeOf(files), parsePhrase(claim), options);
  return result;
}

export function itJudges(extension: string, cases: Record<string, Case>) {
  it.each(Object.entries(cases))("%s", async (_, [expected, claim, files]) => {
    const result = await judge(claim, typeof files === "string" ? { [`sample${extension}`]: files } : files);
    expect(result.refutation ?? result.status, result.reason).toBe(expected);
  });
}

export const OK = "verified";
export const STALE = "stale_references";
