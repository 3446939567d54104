// What an edit does to tests, in the conventions of each language's test frameworks.

import type { Change, ChangedFile, Hunk } from "./change.ts";
import { commentStart, isCode, LONGEST_LINE } from "./lines.ts";

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map((pattern) => pattern.source).join("|"));

/** The start of a test case. Where the name is on that line, it is the group that matched. */
const CASE = anyOf(
  /^\s*(?:[xf]?it|x?test|x?specify|scenario|Deno\.test|@test)(?:\.(?:skip|only|concurrent|serial|failing|todo))*[ (]\s*(?:"([^"]*)"|'([^']*)'|`([^`]*)`)/,
  /^\s*(?:it|test)\.each\b/,
  /^\s*(?:async )?def (test\w*)/,
  /^func (?:\([^()]*\) )?((?:Test|Fuzz)(?!Main\b)\w*)\(/,
  /^\s*(?:public )?(?:void|function|func) (test\w+)\(/,
  /^\s*(?:TEST(?:_[FP]|_CASE\w*)?|SCENARIO|BOOST_AUTO_TEST_CASE)\s*\(\s*("[^"]*"|[^()]*)/,
  /^\s*(?:#\[(?:\w+::)?(?:test|rstest|Test)\b|@(?:Parameterized|Repeated)?Test\b|\[(?:Test|TestMethod|Fact|Theory)[\](])/,
);

const SKIP = anyOf(
  /^\s*(?:(?:it|test|describe|suite|context)(?:\.\w+)?\.(?:skip|todo|fixme)\b(?!\([!\w])|x(?:it|test|describe|context|specify)[ (]|this\.skip\(\))/,
  /^\s*(?:it|test)\(.*\{ ?skip: (?:true|["'])/,
  /^\s*(?:@|pytestmark = )(?:pytest\.mark\.(?:skip|xfail)|(?:unittest\.)?(?:skip|expectedFailure))\b/,
  /^\s*(?:pytest\.skip|self\.skipTest|[tbs]\.Skip(?:f|Now)?|GTEST_SKIP|SKIP|\$this->markTest(?:Skipped|Incomplete))\(/,
  /^\s*(?:#\[ignore\b|@(?:Disabled|Ignore)\b|\[Ignore\b|\[(?:Fact|Theory)\(Skip\b|TEST(?:_[FP])?\(.*\bDISABLED_)/,
  /^\s*(?:skip|pending)(?:$|[ (]["'](?!.* (?:if|unless) ))/,
);
const CONDITIONAL_SKIP = /^\s*@(?:pytest\.mark\.skipif|(?:unittest\.)?skip(?:If|Unless))\b|\.(?:skipIf|runIf)\(/;
const ONLY = /^\s*(?:(?:it|test|describe|suite|context)(?:\.\w+)?\.only\b|f(?:it|describe|context)[ (]\s*["'`])/;
const ASSERTION =
  /\b(?:assert\w*!?[ (.]|expect(?:Type\w*)?[ ({]|(?:EXPECT|ASSERT|REQUIRE|CHECK)(?:_\w+)?\s*\(|Assert\.|require\.[A-Z]|refute\w*[ (]|t\.(?:Error|Fatal)f?\()|\.should\b/;
const IMPORT = /^\s*(?:import|from \S+ import|use|using|require|#include)\b/;
const CONDITION = /^\s*(?:\} )?(?:if|elif|else|unless|except|catch|case|rescue)\b/;

export interface TestLine {
  text: string;
  /** Its place in the hunk's side. */
  at: number;
}

/** What the added or the removed lines of a hunk hold. */
export interface TestLines {
  cases: (TestLine & { name: string })[];
  /** Those that apply everywhere, not only on some platform or setting. */
  skips: TestLine[];
  focuses: TestLine[];
  assertions: TestLine[];
}

export function readTestLines(lines: readonly string[], path: string): TestLines {
  const comment = commentStart(path);
  const found: TestLines = { cases: [], skips: [], focuses: [], assertions: [] };
  lines.forEach((text, at) => {
    if (text.length > LONGEST_LINE || comment.test(text)) return;
    const match = CASE.exec(text);
    // `@Test` above `void testRun()` is one case.
    const repeats = found.cases.at(-1)?.at === at - 1 && /^\s*[#@[]/.test(lines[at - 1] ?? "") && !/["']/.test(text);
    if (match && !repeats) {
      const name = match.slice(1).find(Boolean) ?? nameBelow(lines, at);
      found.cases.push({ text, at, name: name.replaceAll('"', "") });
    }
    if (SKIP.test(text) && !CONDITION.test(lines[at - 1] ?? "")) found.skips.push({ text, at });
    if (ONLY.test(text)) found.focuses.push({ text, at });
    if (ASSERTION.test(text)) found.assertions.push({ text, at });
  });
  return found;
}

function nameBelow(lines: readonly string[], at: number): string {
  const head = lines.slice(at, at + 5).find((line) => /^\s*[^\s#@[]/.test(line)) ?? "";
  return /`([^`]+)`|\b(\w+)\s*\(/.exec(head.slice(0, LONGEST_LINE))?.slice(1).find(Boolean) ?? "";
}

/** Whether all that the change does to this test file is to delete, skip or comment out. */
export function weakensTests(change: Change, file: ChangedFile): boolean {
  if (file.status === "deleted") return true;
  const hunks = change.hunks(file);
  return hunks.length > 0 && !hunks.some((hunk) => addsToTests(hunk, file.path));
}

function addsToTests(hunk: Hunk, path: string): boolean {
  const added = readTestLines(hunk.added, path);
  const removed = readTestLines(hunk.removed, path);
  if (removed.skips.length + removed.focuses.length > added.skips.length + added.focuses.length) return true;
  const newCases = added.cases.length - removed.cases.length;
  const newSkips = added.skips.length - removed.skips.length;
  if (newCases > 0) return newCases > newSkips;

  const comment = commentStart(path);
  const kept = new Set(hunk.removed.map((line) => line.trim()));
  const isNew = (line: string) => isCode(line, comment) && !IMPORT.test(line) && !kept.has(line.trim());
  const turnsOff = hunk.added.some(
    (line) => isNew(line) && [SKIP, CONDITIONAL_SKIP, ONLY].some((mark) => mark.test(line)),
  );
  if (turnsOff) return added.assertions.some(({ text }) => isNew(text));
  return hunk.added.some((line) => isNew(line) && !/^\s*(?:pass|return;?|\.\.\.)\s*$/.test(line));
}
