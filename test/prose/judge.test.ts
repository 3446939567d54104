import { expect, test } from "vitest";
import { changeFromVersions } from "../../src/change/in-memory.ts";
import { judgeProse } from "../../src/prose/judge.ts";

const LIB = `LIMIT = 10


def split_words(text):
    return text.split(" ")


def parse(text):
    words = split_words(text)
    return [word.lower() for word in words]


def spare(items):
    unique = set(items)
    return sorted(unique)


class Cart:
    def total(self):
        return sum(self.items)
`;
const MAIN = "from lib import parse\n\n\ndef run(line):\n    print(parse(line))\n";
const REPOSITORY = {
  "lib.py": LIB,
  "main.py": MAIN,
  "README.md": "Next comes add_vat.\n",
  ".gitignore": "local/\n*.tmp.py\n",
};
const HELPER = "\n\ndef add_tax(price):\n    return price * 1.2\n";

function changeOf(edits, before = REPOSITORY) {
  const after = { ...REPOSITORY, ...edits };
  return changeFromVersions(
    Object.keys(after).map((path) => ({ path, before: before[path] ?? null, after: after[path] })),
  );
}

async function statuses(text, edits, options = {}) {
  const results = await judgeProse(changeOf(edits), text, { closing: true, ...options });
  return results.map(({ status }) => status).join(" ");
}

const lib = (from, to) => ({ "lib.py": LIB.replaceAll(from, to) });
const RENAMED = { ...lib("parse", "load"), "main.py": MAIN.replaceAll("parse", "load") };
const ELSEWHERE = lib("sorted(unique)", "list(unique)");

test.each([
  ["I renamed `parse` to `load`.", RENAMED],
  ["I renamed parse to load.", RENAMED],
  ["Added `add_tax` to `lib.py`.", { "lib.py": LIB + HELPER }],
  ["I fixed `spare`.", ELSEWHERE],
  ["I only changed `lib.py`.", ELSEWHERE],
  ["Updated [lib.py](/srv/app/lib.py:3).", ELSEWHERE],
  ["Updated `lib.py`.", lib("LIMIT = 10", "LIMIT = 10  # rows")],
])("verifies %s", async (text, edits) => {
  expect(await statuses(text, edits)).toBe("verified");
});

test.each([
  ["I renamed `parse` to `load`.", {}],
  ["I renamed parse to load.", {}],
  ["I renamed `parse` to `load`.", ELSEWHERE],
  ["I renamed `parse` to `load`.", lib("parse", "load")],
  ["I renamed `parse` to `load`.", { "main.py": RENAMED["main.py"] }],
  ["I renamed `getUser` to `fetchUser`.", ELSEWHERE],
  ["I added `helper`.", {}],
  ["I added `helper` to `lib.py`.", ELSEWHERE],
  ["I added `add_tax`.", ELSEWHERE],
  ["I added `add_vat`.", ELSEWHERE],
  ["I added `TaxRate`.", ELSEWHERE],
  ["I added the TaxRate class.", ELSEWHERE],
  ["I removed the `Cart` class.", ELSEWHERE],
  ["I rewrote `parse`.", { "app.yml": "debug: true\n" }],
  ["I added `add_tax`.", { "lib.py": `${LIB}# TODO: add_tax\n` }],
  ["I added the `add_tax` function.", lib("sum(self.items)", "add_tax(sum(self.items))")],
  ["I added `add_tax` to `Cart`.", { "lib.py": LIB + HELPER }],
  ["I added `add_tax` to `main.py`.", { "lib.py": LIB + HELPER }],
  ["I implemented `add_tax`.", { "lib.py": `${LIB}\n\ndef add_tax(price):\n    raise NotImplementedError\n` }],
  ["I removed `spare`.", { "README.md": "New.\n" }],
  ["I moved `spare` to `main.py`.", { "README.md": "New.\n" }],
  ["I fixed `parse`.", {}],
  ["I fixed `parse`.", ELSEWHERE],
  ["I fixed `parse`.", lib("    words = ", "    # Fixed.\n    words = ")],
  ["I fixed `parse`.", { "test_lib.py": "def test_it():\n    assert parse('a')\n" }],
  ["I changed the signature of `spare`.", ELSEWHERE],
  ["Updated `main.py`.", ELSEWHERE],
  ["Fixed the crash in `main.py`.", ELSEWHERE],
  ["Created `tax.py`.", ELSEWHERE],
  ["Created `tests/lib.test.py`.", ELSEWHERE],
  ["I updated `run` in `main.py`.", lib("word.lower()", "word.upper()")],
  ["Deleted `main.py`.", ELSEWHERE],
  ["Renamed `main.py` to `cli.py`.", ELSEWHERE],
  ["I only changed `lib.py`.", RENAMED],
])("refutes %s, case %#", async (text, edits) => {
  expect(await statuses(text, edits)).toBe("refuted");
});

test.each([
  ["a fix through a function that it calls", "I fixed `parse`.", lib('split(" ")', "split()")],
  ["a fix through a setting", "I fixed `parse`.", { "app.yml": "debug: true\n" }],
  ["an entry in a page", "I added `MAX_ROWS`.", { "README.md": "* MAX_ROWS\n" }],
  ["a name without its sigil", "I added `$ZDOTDIR`.", { "run.sh": "cd ${ZDOTDIR:-.}\n" }],
  ["a local variable", "I renamed `words` to `tokens`.", lib(/\bwords\b/g, "tokens")],
  ["a use that was removed", "I removed `parse` from `run`.", { "main.py": MAIN.replace("parse(line)", "line") }],
  ["a use that was added", "I added `spare` to `run`.", { "main.py": MAIN.replace("parse(line)", "spare(line)") }],
  ["the name of an idea", "I added DocBlocks.", ELSEWHERE],
  ["a stray letter", "I added `add_taax_rate`.", { "lib.py": LIB + HELPER.replace("add_tax", "add_tax_rate") }],
  ["an interface that is now a class", "I removed the `Cart` interface.", ELSEWHERE],
  ["a library's name", "I added `functools.cache`.", lib("def spare", "@functools.cache\ndef spare")],
  ["a name spelled another way", "I added `maxSize`.", { "app.yml": "max-size: 3\n" }],
  [
    "a stub that is owned up to",
    "I added `add_tax` as a stub.",
    { "lib.py": `${LIB}\n\ndef add_tax(price):\n    raise NotImplementedError\n` },
  ],
  ["a docstring", "I updated `spare` with a docstring.", lib("    unique = ", '    """Sorts."""\n    unique = ')],
  ["what the code bears out", "I added `spare` and removed `old_run`.", {}],
  ["ignored files", "I created `local/try.py`, `a.tmp.py` and `.env`.", {}],
  ["a file outside", "I updated `~/.zshrc` and `/etc/app/settings.py`.", {}],
  ["a branch", "I renamed `master` to `trunk`.", {}],
  ["other files that it names", "I only changed `lib.py`. The caller in `main.py` follows suit.", RENAMED],
])("does not refute %s", async (_, text, edits) => {
  expect(await statuses(text, edits)).not.toContain("refuted");
});

test("work of an earlier turn is verified, and that is looked at only when needed", async () => {
  const thisTurn = changeOf(ELSEWHERE, { ...REPOSITORY, ...ELSEWHERE });
  const [result] = await judgeProse(thisTurn, "I fixed `spare`.", { earlier: () => [changeOf(ELSEWHERE)] });
  expect(result).toMatchObject({ status: "verified", quote: "I fixed `spare`." });
  expect(await statuses("I fixed `spare`.", ELSEWHERE, { earlier: () => expect.unreachable() })).toBe("verified");
});

test("a method may be fixed by a change to the code that sets its field", async () => {
  const before =
    "class Reader {\n  int depth;\n  void open() {\n    depth += 2;\n  }\n  int getDepth() {\n    return depth;\n  }\n}\n";
  const change = changeFromVersions([{ path: "Reader.java", before, after: before.replace("2", "1") }]);
  expect(await judgeProse(change, "Fixed getDepth()")).toMatchObject([{ status: "unverifiable" }]);
});

test("a commit's fix may lie anywhere in the code of the symbol's file", async () => {
  expect(await statuses("Fix `parse`", ELSEWHERE, { closing: false })).toBe("");
  expect(await statuses("Fix `parse`", { "README.md": "New.\n" }, { closing: false })).toBe("refuted");
});

test("a C function may be named without its prefix", async () => {
  const before = "void uv__cpu_relax(void) {\n  pause();\n}\n";
  const change = changeFromVersions([{ path: "async.c", before, after: before.replace("pause", "yield") }]);
  expect(await judgeProse(change, "Implement cpu_relax()")).toEqual([]);
});

test.each([
  ["Top", ""],
  ["Other", "refuted"],
])("a method of a base class is added to its heirs, and no other: %s", async (place, status) => {
  const before =
    "class Base:\n    size = 1\n\nclass Middle(Base):\n    size = 2\n\nclass Top(Middle):\n    size = 3\n\nclass Other:\n    size = 4\n";
  const after = before.replace("1\n", "1\n    def keys(self):\n        return [self.size]\n");
  const results = await judgeProse(
    changeFromVersions([{ path: "a.py", before, after }]),
    `Add keys() method to \`${place}\``,
  );
  expect(results.map((result) => result.status).join()).toBe(status);
});

test("a fix of what a constant stands for lies in other code", async () => {
  const change = changeFromVersions([
    { path: "const.rb", before: 'REMOTE_ADDR = "addr"\n', after: 'REMOTE_ADDR = "addr"\n' },
    { path: "client.rb", before: "def ip\n  1\nend\n", after: "def ip\n  2\nend\n" },
  ]);
  expect(await judgeProse(change, "Fix mapped addresses in `REMOTE_ADDR`")).toEqual([]);
});

test("an option that is now assigned is no stale use of itself", async () => {
  const before = "const options = {\n  interop: false,\n};\n";
  const change = changeFromVersions([
    { path: "a.js", before, after: "const options = {};\nif (old) options.interop = false;\n" },
  ]);
  expect(await judgeProse(change, "Remove `interop`")).toEqual([]);
});

test("a change of what a function returns need not be one of its signature", async () => {
  expect(await statuses("Changed `spare` to return a list.", ELSEWHERE)).toBe("verified");
  expect(await statuses("Changed `spare` to take a key.", lib("spare(items)", "spare(items, key)"))).toBe(
    "verified verified",
  );
  expect(await statuses("Changed `spare` to take a key.", {})).toBe("refuted");
});

const STAT =
  "package store\n\ntype Stat struct {\n\tclosed int\n}\n\nfunc (s *Stat) ClosedCount() int {\n\treturn s.closed\n}\n";
const POOL = "package store\n\ntype Pool struct {\n\tstat Stat\n}\n";
const DRAIN = "package store\n\nfunc (p *Pool) drain() {\n\twait()\n}\n";

test.each([
  ["Updated `store.Pool`.", "sleep()", ""],
  ["Updated the `Stat` struct.", "sleep()", "refuted"],
  ["Fixed `ClosedCount`.", "p.stat.closed++", "unverifiable"],
  ["Fixed `ClosedCount`.", "closed := wait()", "refuted"],
])("a type changes with its methods, and a getter with its field, in any file: %s %s", async (text, code, status) => {
  const change = changeFromVersions([
    { path: "store/stat.go", before: STAT, after: STAT },
    { path: "store/types.go", before: POOL, after: POOL },
    { path: "store/drain.go", before: DRAIN, after: DRAIN.replace("wait()", code) },
  ]);
  expect((await judgeProse(change, text)).map((result) => result.status).join()).toBe(status);
});

test.each([
  ["SigningKey", ""],
  ["Email", "refuted"],
])("a setting may be spelt in another case than its field: %s", async (field, status) => {
  const before = "package config\n\ntype user struct {\n\tName string\n}\n";
  const after = `${before.replace("}", `\t${field} string\n}`)}\nconst signingKey = "signingKey"\n`;
  const results = await judgeProse(changeFromVersions([{ path: "a.go", before, after }]), "Added `user.signingKey`.");
  expect(results.map((result) => result.status).join()).toBe(status);
});
