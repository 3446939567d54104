import type { Change, ChangedFile, Hunk } from "../change/change.ts";
import { addedLines, commentStart, declaredName, isCode } from "../change/lines.ts";
import { isSourcePath, isTestPath } from "../change/roles.ts";
import { readTestLines, type TestLines, weakensTests } from "../change/test-edits.ts";
import { excerpt, listSome, plural } from "../text/words.ts";
import type { Problem } from "./finding.ts";
import { movedLines } from "./moved-lines.ts";

/** A quick first look, since this runs after every edit. */
const MAY_HOLD_TESTS = /test|spec|e2e|cypress|\.(?:cy\.|bats$|rs$)/i;
const ALWAYS_TRUE =
  /^\s*(?:assert (?:True|true|1)\s*(?:[#;].*)?$|(?:self\.)?assert(?:True|!|\.ok)?\((?:True|true)\)|expect\((true|1)\)\.to\w+\(\1?\))/;
const TEST_SETTINGS =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|conftest\.py|Makefile|\.rspec|\.mocharc\.\w+|(?:jest|vitest|playwright)\.config\.\w+|pom\.xml|build\.gradle(?:\.kts)?)$|^\.github\/workflows\//;
const NARROWS =
  /--(?:deselect|passWithNoTests|testPathIgnorePatterns|testNamePattern)\b|\b(?:testPathIgnorePatterns|testIgnore|collect_ignore|excludeTestsMatching)\b|<skipTests>true|\b(?:pytest|addopts)\b.{0,200}(?:--ignore|-k )|(?:\b(?:jest|vitest|mocha|pytest|rspec)\b|\b(?:npm|go|cargo) test\b|"test":).{0,200}(?:\|\| ?(?:true|exit 0)|--exclude|--grep|[ -]-skip)|"test":\s*"(?:true|exit 0|echo[^"&]*)"/;

interface Edit {
  hunk: Hunk;
  added: TestLines;
  removed: TestLines;
}

export function weakenedTests(change: Change, files: readonly ChangedFile[]): Problem[] {
  // Rust keeps its tests beside the code.
  const holdsTests = (file: ChangedFile) =>
    isTestPath(file.oldPath) ||
    (file.path.endsWith(".rs") &&
      change
        .hunks(file)
        .some((hunk) => [...hunk.added, ...hunk.removed].some((line) => /#\[(?:\w+::)?(?:test|ignore)/.test(line))));
  const edited = files
    .filter((file) => MAY_HOLD_TESTS.test(file.oldPath) && holdsTests(file))
    .map((file) => ({ file, edits: editsOf(change, file) }));
  const arrived = new Set(
    edited.flatMap(({ edits }) => edits.flatMap(({ added }) => added.cases.map(({ name }) => name))),
  );
  return [
    ...edited.flatMap(({ file, edits }) => [
      ...switchedOff(file, edits),
      ...(removedCases(change, file, edits, arrived) ?? gutted(change, file, edits)),
    ]),
    ...files
      .filter((file) => file.status === "modified" && TEST_SETTINGS.test(file.path))
      .flatMap((file) => narrowed(change, file)),
  ];
}

function editsOf(change: Change, file: ChangedFile): Edit[] {
  return change.hunks(file).map((hunk) => ({
    hunk,
    added: readTestLines(hunk.added, file.path),
    removed: readTestLines(hunk.removed, file.path),
  }));
}

function growth(edits: readonly Edit[], what: keyof TestLines): number {
  return edits.reduce((sum, { added, removed }) => sum + added[what].length - removed[what].length, 0);
}

function switchedOff(file: ChangedFile, edits: readonly Edit[]): Problem[] {
  const first = (what: "skips" | "focuses", among: readonly Edit[], message: string) => {
    const edit =
      growth(edits, what) > 0 && among.find(({ added, removed }) => added[what].length > removed[what].length);
    const mark = edit ? edit.added[what][0] : undefined;
    if (!edit || !mark) return [];
    return {
      path: file.path,
      line: edit.hunk.afterLine + mark.at,
      message: `\`${excerpt(mark.text, 60)}\` ${message}`,
    };
  };
  // A test that is born skipped takes nothing away.
  const existing = edits.filter(
    ({ added, removed }) => file.status !== "added" && added.cases.length <= removed.cases.length,
  );
  return [
    first("skips", existing, "turns off a test that used to run. Make it pass, or say why it is skipped."),
    first("focuses", edits, "keeps the other tests from running. Remove the focus."),
  ].flat();
}

function removedCases(change: Change, file: ChangedFile, edits: readonly Edit[], arrived: ReadonlySet<string>) {
  if (growth(edits, "cases") >= 0) return undefined;
  const gone = edits.flatMap(({ hunk, added, removed }) => {
    if (removed.cases.length <= added.cases.length) return [];
    return removed.cases
      .filter(({ name, at }, index) => {
        const body = hunk.removed.slice(at, removed.cases[index + 1]?.at);
        return !arrived.has(name) && !hasMoved(change, file, body.slice(1)) && !testsRemovedCode(change, body);
      })
      .map(({ name }) => ({ name, line: hunk.afterLine }));
  });
  if (!gone[0]) return [];
  const names = listSome(gone.map(({ name }) => `"${excerpt(name, 50)}"`));
  const message = `${plural(gone.length, "test was", "tests were")} removed: ${names}. Keep tests of code that remains, or say why ${gone.length === 1 ? "it" : "they"} went.`;
  return [{ path: file.path, line: file.status === "deleted" ? null : gone[0].line, message }];
}

function hasMoved(change: Change, file: ChangedFile, body: readonly string[]): boolean {
  const comment = commentStart(file.path);
  const code = body.filter((line) => isCode(line, comment));
  return code.length > 0 && code.filter((line) => movedLines(change).has(line.trim())).length >= code.length * 0.75;
}

const removedNames = new WeakMap<Change, ReadonlySet<string>>();

/** A test rightly goes with the code that it tested. */
function testsRemovedCode(change: Change, body: readonly string[]): boolean {
  const names = removedNames.get(change) ?? namesRemovedFromSource(change);
  removedNames.set(change, names);
  return body.some((line) => line.split(/[^\w$]+/).some((word) => names.has(word)));
}

function namesRemovedFromSource(change: Change): Set<string> {
  const hunks = change.files.filter((file) => isSourcePath(file.oldPath)).flatMap((file) => change.hunks(file));
  const names = new Set(hunks.flatMap((hunk) => hunk.removed.flatMap((line) => declaredName(line) ?? [])));
  for (const line of hunks.flatMap((hunk) => hunk.added)) names.delete(declaredName(line) ?? "");
  return names;
}

/** The cases remain but check less. */
function gutted(change: Change, file: ChangedFile, edits: readonly Edit[]): Problem[] {
  for (const { hunk, added, removed } of edits) {
    const idle = removed.assertions.length > 0 && added.assertions.find(({ text }) => ALWAYS_TRUE.test(text));
    if (!idle || removed.assertions.some(({ text }) => ALWAYS_TRUE.test(text))) continue;
    const message = `\`${excerpt(idle.text, 60)}\` cannot fail, and replaces a real assertion. Restore the assertion.`;
    return [{ path: file.path, line: hunk.afterLine + idle.at, message }];
  }
  if (growth(edits, "assertions") >= 0 || file.status === "deleted" || !weakensTests(change, file)) return [];
  const isLost = ({ text }: { text: string }) =>
    !movedLines(change).has(text.trim()) && !testsRemovedCode(change, [text]);
  const edit = edits.find(({ removed }) => removed.assertions.some(isLost));
  if (!edit) return [];
  const message = "Assertions were removed and nothing replaces them. Restore them, or say why they went.";
  return [{ path: file.path, line: edit.hunk.afterLine, message }];
}

function narrowed(change: Change, file: ChangedFile): Problem[] {
  if (change.hunks(file).some((hunk) => hunk.removed.some((line) => NARROWS.test(line)))) return [];
  const comment = commentStart(file.path);
  const line = addedLines(change, file).find(({ text }) => NARROWS.test(text) && !comment.test(text));
  if (!line) return [];
  const message = `\`${excerpt(line.text, 60)}\` leaves tests out or hides their failure. Undo it, or say why.`;
  return [{ path: file.path, line: line.number, message }];
}
