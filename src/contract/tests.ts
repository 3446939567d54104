import { type Change, type ChangedFile, contentOf, type Hunk } from "../change/change.ts";
import { isDocsPath, isSourcePath, isTestPath, isVendoredPath } from "../change/roles.ts";
import { weakensTests } from "../change/test-edits.ts";

/** Rust keeps unit tests in the source file, by convention in a module at its end. */
const RUST_TEST_MODULE = /^#\[cfg\((?:all\()?test\b.*\n(?:#\[.*\n)*(?:pub(?:\(\w+\))? )?mod \w+ \{/m;
const RUST_TEST = /^\s*#\[(?:\w+::)?(?:rs)?test\b/;
/** What running the tests, or opening their folder, leaves among them. */
const LITTER =
  /(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.gitkeep|\.gitignore|\.coverage|(?:__pycache__|\.pytest_cache)\/.*)$|\.(?:pyc|sw[op])$/;

function holdsTests({ path }: ChangedFile): boolean {
  return isTestPath(path) && !isVendoredPath(path) && !isDocsPath(path) && !LITTER.test(path);
}

function mayHoldInlineTests({ path, status }: ChangedFile): boolean {
  return path.endsWith(".rs") && status !== "deleted" && isSourcePath(path);
}

/** The line where a Rust file's test module starts. */
function inlineTestsLine(change: Change, file: ChangedFile): number {
  const text = mayHoldInlineTests(file) ? (contentOf(change, file, "after")?.text ?? "") : "";
  const start = text.search(RUST_TEST_MODULE);
  return start === -1 ? Infinity : text.slice(0, start).split("\n").length;
}

/** In a Rust source file, the edits that are to its tests. */
function inlineTestHunks(change: Change, file: ChangedFile): Hunk[] {
  const start = inlineTestsLine(change, file);
  const isInTests = ({ afterLine, added }: Hunk) =>
    afterLine + added.length > start || added.some((line) => RUST_TEST.test(line));
  return change.hunks(file).filter(isInTests);
}

function extendsTests(change: Change, file: ChangedFile): boolean {
  const hunks = holdsTests(file) ? change.hunks(file) : inlineTestHunks(change, file);
  if (hunks.length > 0) return !weakensTests({ ...change, hunks: () => hunks }, file);
  // A binary fixture has no lines to judge.
  return holdsTests(file) && file.status !== "renamed" && contentOf(change, file, "after")?.unreadable !== undefined;
}

/** Whether a test was written or updated. One that was only deleted, cut short, skipped or moved does not count. */
export function hasTestWork(change: Change): boolean {
  const files = change.files.filter(
    (file) => file.status !== "deleted" && (holdsTests(file) || mayHoldInlineTests(file)),
  );
  change.after.preload(files.filter(mayHoldInlineTests).map(({ path }) => path));
  return files.some((file) => extendsTests(change, file));
}

/** The source files whose code is new or different: not those that are empty, or were only deleted, moved or given a mode. */
export function sourceNeedingTests(change: Change, files: readonly ChangedFile[]): ChangedFile[] {
  const sources = files.filter((file) => file.status !== "deleted" && isSourcePath(file.path));
  const isDoubtful = (file: ChangedFile) => mayHoldInlineTests(file) || change.hunks(file).length === 0;
  change.after.preload(sources.filter(isDoubtful).map(({ path }) => path));
  return sources.filter((file) => {
    if (!isDoubtful(file) || contentOf(change, file, "after")?.unreadable) return true;
    const start = inlineTestsLine(change, file);
    return change.hunks(file).some((hunk) => hunk.afterLine < start);
  });
}

export function testsWithoutSource(files: readonly ChangedFile[]): ChangedFile[] {
  const touchesSource = files.some(({ path, oldPath }) => isSourcePath(path) || isSourcePath(oldPath));
  return touchesSource ? [] : files.filter(holdsTests);
}
