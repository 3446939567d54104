import fc from "fast-check";
import { expect, test } from "vitest";
import { describeClaim } from "../../src/claims/describe.ts";
import { mayHoldStatements } from "../../src/prose/signs.ts";
import { readStatements } from "../../src/prose/statements.ts";

/** A leading `?` marks a claim that can be verified but never refuted. */
function read(text, closing = true) {
  return readStatements(text, { closing }).map(
    ({ claim, tentative, only }) => `${tentative ? "?" : ""}${only ? "only " : ""}${describeClaim(claim)}`,
  );
}

const CLOSING = [
  ["I renamed `a` to `b`.", "rename a to b"],
  ["I renamed foo to bar.", "rename foo to bar"],
  ["Renamed the method `a` in `A` to `b`, and `c` to `d`.", "rename a to b in A", "rename c to d"],
  ["We've added `A.run()` and removed `stop`.", "add run in A", "delete stop"],
  ["Added loadAll to `src/a.ts`.", "add loadAll in src/a.ts"],
  ["I added a function called `walk`.", "add walk"],
  ["I read the logs and then deleted `a`, `b`, and `c`.", "delete a", "delete b", "delete c"],
  ["I couldn't reuse `a`, so I added `b`.", "add b"],
  ["Moved `f` from `a.py` to `b.py`.", "move f from a.py to b.py"],
  ["`f` and `g` have been moved into `B`.", "move f to B", "move g to B"],
  ["I fixed the crash in `parse()`.", "modify parse"],
  ["I added error handling to `load`.", "modify load"],
  ["I changed `run`'s signature.", "change signature of run"],
  ["I dropped the `force` parameter from `save`.", "change signature of save"],
  ["Added `notes.txt` to `.gitignore`.", "modify .gitignore"],
  ["Updated [a.ts](/srv/app/src/a.ts:3).", "modify /srv/app/src/a.ts"],
  ["I changed only `a.py` and `b.py`.", "only modify a.py", "only modify b.py"],
  ["Changed files:\n\n- `a.py`\n- b/c.py", "modify a.py", "modify b/c.py"],
  ["## Deleted\n1. `oldRun`", "delete oldRun"],
  ["- `a.py`: renamed `x_1` to `x_2`", "rename x_1 to x_2", "modify a.py"],
  ["| `a.py` | Deleted |", "delete a.py"],
  ["\uFEFF- **Added** `f`\r\n- Removed `g`\r\n", "add f", "delete g"],
  ["I added `a`. Then I renamed `a` to `b`.", "?add a", "rename a to b"],
  ["I renamed `a` to `b`. That broke the build, so I reverted the change.", "?rename a to b"],
  ["I created `repro.py` to confirm the bug and deleted it afterwards.", "?add repro.py"],
  ["I added `a` and later removed `a`.", "?add a", "delete a"],
  ["I added `a`, but it was not needed, so I took it out again.", "?add a"],
  ["I removed `guard` and confirmed that the test fails.", "?delete guard"],
  ["Here's a shorter version. I renamed `a` to `b`:\n```\nb()\n```", "?rename a to b"],
  ["Added `API_KEY` to the project settings, and added `f` to the todo list.", "?add API_KEY", "?add f"],
  ["Added `API_KEY` as a repository secret.", "?add API_KEY"],
  ["Added `f` to the settings page, as in the plan.", "add f"],
  ["Wrote `docs/a.md` describing the rename.", "add docs/a.md"],
  ["New files:\n- `a.py` – shared helpers", "add a.py"],
  ["I didn't touch `a.py`, but I did add `f`.", "add f"],
  ["`a.py` was changed.", "?modify a.py"],
  ["Removed `parse` from the docs.", "?delete parse"],
  ["I touched `a.py` to trigger a rebuild.", "?modify a.py"],
  ["I touched `a.py`.", "modify a.py"],
  ["`a` has been renamed to `b` in the SDK's new major.", "?rename a to b"],
  ["Created a table in your local database and added `idx_user`.", "?add idx_user"],
  ["Created a table in the database and added `f` to `a.py`.", "add f in a.py"],
  ["Added `save` to write rows to the database.", "add save"],
  ["Removed the deprecated `Cart` methods.", "?delete Cart"],
  ["Removed the `a` and `b` methods.", "delete a", "delete b"],
  ["Renamed `a` to `b` in `x.ts` and `y.ts`.", "rename a to b in x.ts", "modify y.ts"],
  ["Renamed `a` to `b` in `x.ts` and `c.ts` to `d.ts`.", "rename a to b in x.ts", "rename c.ts to d.ts"],
  ["Renamed `a` and `b` to `c` and `d`.", "rename a to c", "rename b to d"],
  ["Added `f` to `a.py` and `g` to `b.py`.", "add f in a.py", "add g in b.py"],
  ["Added `f` to `a.py`, and `b.py` imports it.", "add f in a.py"],
  ["Added `f` / `g`, plus a `Cart` class.", "add f", "add g", "add Cart"],
  ["Added a check in `f` and a test, `emptyCart`.", "modify f", "?add emptyCart"],
  ["Added a `withTimeout` option.", "?add withTimeout"],
  ["Added `merge/2`.", "add merge"],
  ["Added a test for `f` in `tests/test_a.py`.", "?modify tests/test_a.py"],
  ["Guarded `push` against a full buffer.", "modify push"],
  ["Increased `MAX_ITEMS` to 100.", "modify MAX_ITEMS"],
  ["Increased latency in `f`.", "?modify f"],
  ["Built `my_app`.", "?add my_app"],
  ["I debounced the search in `onInput`.", "?modify onInput"],
  ["I took out `f` and rewrote the body of `g`.", "delete f", "modify g"],
  ["I only had to change `f`.", "modify f"],
  ["Fixed it by adding `f` and removing `g`.", "add f", "delete g"],
  ["Updated `f` to save space by removing `g`.", "modify f", "?delete g"],
  ["Fixed it by deleting `yarn.lock`.", "?delete yarn.lock"],
  ["It crashed when empty, so I added `f`.", "add f"],
  ["Fixed `f`, which previously crashed.", "modify f"],
  ["`f` was unused, so I removed it.", "?delete f"],
  ["Made `f` async.", "?change signature of f"],
  ["Added `ctx` as the first parameter of `f`.", "change signature of f"],
  ["Fixed the argument to `f`.", "?change signature of f"],
  ["As requested, `a` has been renamed `b`.", "rename a to b"],
  ["According to the changelog, `a` has been renamed to `b`.", "?rename a to b"],
  ["There's a new `Cart` class, for when you need it.", "?add Cart"],
  ["- `a` → `b`", "?rename a to b"],
  ["| Old | New |\n|---|---|\n| `a` | `b` |", "?rename a to b"],
  ["## Summary\n- add `f`", "?add f"],
  ["🐛 **Bug**: Fixed `f`\n🧪 **Tests**: Created `a.test.ts`", "modify f", "add a.test.ts"],
  ["Added a new `Cart` class to `a.py`.", "add Cart in a.py"],
  ["Removed `f`. `f` no longer appears anywhere.", "delete f", "?modify f"],
  ["Added `f` for reads and `g` for writes.", "add f", "?add g"],
  ["Added two helpers to `a.py`, `f` and `g`.", "modify a.py", "?add f", "?add g"],
  ["Added a parameter, `limit`, to `f`.", "change signature of f"],
  ["Changed `f`'s return type to `bool`.", "change signature of f"],
  ["Changed the name of `a` to `b`.", "rename a to b"],
  ["Updated the install section of `README.md`.", "?modify README.md"],
  ["The crash in `f` is fixed.", "?modify f"],
  ["To fix it, updated `f`.", "modify f"],
  ["Changes:\n- `a.py`: trims input\n- `b.py`: removed", "?modify a.py", "delete b.py"],
  ["The `a` field was silently dropped.", "?delete a"],
  ["Added the parseDate function and the Parser class.", "add parseDate", "add Parser"],
  ["Added the sealed class `State`.", "add State"],
  ["Fixed a `TypeError` in `f`.", "modify f"],
  ["Exposed a `reset` method.", "?add reset"],
  ["Added `f` to compare the version.", "add f"],
  ["Plan:\n- Added `a`\n\n## Done\n- Added `b`", "add b"],
];

test.each(CLOSING)("reads %j", (text, ...claims) => {
  expect(read(text)).toEqual(claims);
  expect(mayHoldStatements(text, { closing: true })).toBe(true);
});

const NOTHING = [
  "I will rename `a` to `b`.",
  "I'm going to add `f`. Let me remove `g` first.",
  "Should I have removed `f`?",
  "I haven't renamed `a` to `b`, and I never deleted `c`.",
  "If I removed `f`, the build would break.",
  "You renamed `a` to `b` and removed `c`.",
  "Rename `a` to `b` to fix it.",
  "```\nI renamed `a` to `b`\n```",
  "Output:\n\n    Added `f`",
  "> I renamed `a` to `b`",
  'The log says "removed oldRun".',
  "- [ ] Added `f`",
  "- ~~Added `f`~~",
  "I previously added `f`.",
  "I added `f`, then reverted it.",
  "I created a temporary `probe.py`.",
  "Updated the `parse` docs and removed the `a` and `b` imports.",
  "I added a call to `parse`.",
  "Removed the unused `errors.js` functions.",
  "I looked into it, and you could solve it by adding `f`.",
  "Proposed changes:\n\n### `a.py`\n- Renamed `a` to `b`",
  "I'll do the following.\n\n- Renamed `a` to `b`",
  "We added `f` in version 2.0.",
  "Removed an unused `Shape` trait method.",
  "I added tests for the helpers in `a.py`.",
  "I changed the default to `MAX_SIZE`.",
  "Updated Node.js and fixed GitHub.",
  "I fixed it and updated everything.",
  "`f` was added in 3.9. `g` was removed by the linter.",
  "The cache is updated in `save` and removed `keys` are dropped.",
  "The last commit does three things:\n- Added `f`\n- Updated `a.py`",
  "## Suggested changes\n- Renamed `a` to `b`",
  "Files reviewed:\n- `a.py`\n- `b.py`: unchanged",
  "I made no changes to `a.py`, and changed nothing in `b.py`.",
  "**Tried, to no effect:**\n- Removed `f`",
  "In the previous session:\n- Added `f`",
  "Stripe changed their API: removed `a`, renamed `b` to `c`.",
  "I verified the fix by removing `guard`.",
  "I traced it to a race in `parse`, and narrowed it down to a loop in `load`.",
  "Each call creates a new `Session` object.",
  "The flow is `main` → `run` → `step`.",
  "`f` removed the rows.",
  "- Unhandled errors in `a.py`\n- Hardcoded secret in `b.py`",
  "Removed the comment about `parse`.",
  "Suppose it crashed, so I added `f`.",
  "Ann's branch:\n- Added `f`",
  "React 19 breaking changes:\n- Added `useActionState`",
  "Added tests for:\n- `parse`",
];

test.each(NOTHING)("reads nothing in %j", (text) => {
  expect(read(text)).toEqual([]);
});

test.each([
  ["Rename parse to load", "rename parse to load"],
  ["feat(core)!: add `f` and remove old_run (#12)", "add f", "delete old_run"],
  ["[core] Add class Parser", "add Parser"],
  ["Tidy up\n\n- Remove `f`\n- Update a.py\n\nSigned-off-by: Added `g` <a@example.com>", "delete f", "modify a.py"],
  ["Tidy up\n\nThis commit renames `a`\nto `b`.", "rename a to b"],
  ["Tidy up (#3)\n\n* Add `f`\n\n- Removed `g`", "?add f", "?delete g"],
  ["Tidy up\n\nTo migrate, rename `a` to `b`.\nRemove `c` when done."],
  ['Revert "Add `f`"\n\nThis reverts commit abc.'],
  ["fixup! Add `f`"],
  ["v1.2.0\n\n- Add `f`"],
  ["Add helper function"],
  ["Guard `f` against overflow", "?modify f"],
  ["What it does when you run it:\n- Deletes `a.py`"],
  ["docs: fix `parse`", "?modify parse"],
  ["Fix req.accepts tests"],
])("in the commit message %j", (text, ...claims) => {
  expect(read(text, false)).toEqual(claims);
});

test("any text is read without an error, and the quick look misses no statement", () => {
  const words = [...CLOSING.map(([text]) => text), ...NOTHING].flatMap((text) => text.split(" "));
  const piece = fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), fc.boolean(), (pieces, closing) => {
      const text = pieces.join(" ");
      for (const { claim } of readStatements(text, { closing })) {
        expect(claim.symbol || claim.path).toBeTruthy();
        expect(mayHoldStatements(text, { closing })).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(["`", "[a](", '"', " ", "a/", "- a\n", "I added ", "`a`, ", "Added:\n", "a.", "\n", "added `a_b` and. "])(
  "a megabyte of %j ends",
  (piece) => {
    expect(readStatements(piece.repeat(1e6 / piece.length)).length).toBeLessThanOrEqual(1);
  },
);
