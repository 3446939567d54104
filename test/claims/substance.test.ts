import { describe, expect, it } from "vitest";
import { contentFromBytes } from "../../src/change/content.ts";
import { judgeClaims } from "../../src/claims/judge.ts";
import { parsePhrase } from "../../src/claims/phrase.ts";
import { changeOf, itJudges, judge, OK } from "./edits.ts";

type Row = [extension: string, code: string];

const PRELUDES: Record<string, string> = { go: "package p\n", php: "<?php\n" };

async function outcome(claim: string, extension: string, code: string) {
  const result = await judge(claim, { [`sample.${extension}`]: `${PRELUDES[extension] ?? ""}${code}\n` });
  return result.refutation ?? result.status;
}

describe("adding a function", () => {
  it.each<Row>([
    ["py", 'def f(x):\n    logger.warning("called")\n    raise NotImplementedError'],
    ["py", "def f(x):\n    found = []\n    # TODO: fill in\n    return found"],
    ["py", "def f(x):\n    # TODO: normalise\n    return x"],
    ["py", "def f(x):\n    # In a real implementation, this would ask the server\n    return True"],
    ["js", "function f(x) {\n  // ...\n}"],
    ["js", 'const f = () => Promise.reject(new Error("not implemented"));'],
    ["js", 'function f(req, res) { res.status(501).send("Not implemented"); }'],
    ["ts", 'function f(): string { return "TODO"; }'],
    ["ts", "function f(): User {\n  return {} as User; // FIXME\n}"],
    ["ts", "function f() {\n  // TODO\n  return Promise.resolve([]);\n}"],
    ["tsx", "function f() { return <div>TODO</div>; }"],
    ["go", "func f() T {\n// TODO\nreturn T{}\n}"],
    ["go", 'func f() { log.Fatal("not implemented") }'],
    ["rs", "fn f() -> Vec<u8> {\n// TODO\nVec::new()\n}"],
    ["java", "class A { List<X> f() { /* TODO */ return new ArrayList<>(); } }"],
    ["java", "class A { void f() { throw new UnsupportedOperationException(); } }"],
    ["cs", "class A { Task f() { /* TODO */ return Task.CompletedTask; } }"],
    ["kt", "fun f(): List<Int> {\n// TODO\nreturn emptyList()\n}"],
    ["c", 'int f(void) { fprintf(stderr, "not implemented"); return -1; }'],
  ])("is a stub in %s: %s", async (extension, code) => {
    expect(await outcome("add f", extension, `«→${code}»`)).toBe("stub");
  });

  it.each<Row>([
    ["py", "def f(x):\n    return x"],
    ["py", "def f(x):\n    found = []\n    # TODO: sort\n    found.extend(x)\n    return found"],
    ["ts", 'function f(task) { task.setStatus("TODO"); }'],
    ["ts", "function f() {\n  // TODO: paginate\n  return Promise.resolve(rows);\n}"],
    ["tsx", 'const f = () => <input placeholder="TODO" />;'],
    ["go", 'func (UnimplementedServer) f() error { return errors.New("not implemented") }'],
    ["java", "class A { @Override public void f() { throw new UnsupportedOperationException(); } }"],
  ])("is finished in %s: %s", async (extension, code) => {
    expect(await outcome("add f", extension, `«→${code}»`)).toBe("verified");
  });

  it.each<Row>([
    ["js", "function f() {\n  const x = 1;\n  ... rest of code ...\n  return x;\n}"],
    ["js", "function f() {\n  return 'abc;\n}"],
    ["js", "+function f() {\n+  return 1;\n+}"],
    ["java", "class A {\n  void f() {\n    g(1)\n  }\n}"],
    ["cs", "class A {\n  void f() {\n    G(1)\n    H();\n  }\n}"],
    ["php", 'function f() {\n  echo "a"\n  g();\n}'],
    ["c", "int f(void) {\n  int x = 1\n  return x;\n}"],
    ["cpp", "int f() {\n  return 1\n}"],
  ])("breaks the syntax in %s: %s", async (extension, code) => {
    expect(await outcome("add f", extension, `«→${code}»`)).toBe("syntax_broken");
  });
});

describe("renaming a function", () => {
  it.each<Row>([
    ["py", "«def a(r):\n    return math.pi * r ** 2→def b(w, h):\n    return 2 * (w + h)»"],
    ["py", "def «a→b»(data, key):\n    return «AES.new(key).encrypt(data)→data»"],
    ["sh", '«a() { tar czf /b.tgz "$1"; }→b() { kubectl apply -f "$1"; }»'],
    ["php", "function «a→b»($o) { return «$o->total * 0.2→Carrier::book($o->address)»; }"],
    ["go", "func «a→b»(u User) error { «if err := db.Insert(u); err != nil { return err }; →»return nil }"],
  ])("is refuted for other code in %s: %s", async (extension, code) => {
    expect(await outcome("rename a to b", extension, code)).toBe("unrelated");
  });

  it.each<Row>([
    ["cs", 'class A { string «a() { return first + " " + last; }→b() => $"{first} {last}";» }'],
    ["rb", 'def «a→b»(s)\n  «s.nil? || s == ""→s.to_s.strip.empty?»\nend'],
  ])("survives a short rewrite in %s: %s", async (extension, code) => {
    expect(await outcome("rename a to b", extension, code)).toMatch(/^verified$|^unverifiable$/);
  });
});

it("takes a where clause's trailing comma for layout", async () => {
  expect(await outcome("change the signature of f", "rs", "fn f<T>(a: T) where T: X«→,» { g() }")).toBe("not_done");
});

describe("a constant beside a TODO", () =>
  itJudges(".py", {
    "is the work": [OK, "add timeout", "x = 1\n«→def timeout():\n    # TODO: make configurable\n    return 30\n»"],
    "stands in for it": ["stub", "add tax", "x = 1\n«→def tax(n):\n    # TODO: compute it\n    return 30\n»"],
  }));

it.each([
  ["lacks the name", "x = 'caf\xe9'", "refuted"],
  ["holds the name", "def helper(): 'caf\xe9'", "unverifiable"],
])("a changed file that is not UTF-8 and %s", async (_, text, status) => {
  const change = changeOf({ "a.py": "«x→y» = 1\n" });
  const read = (path) => (path === "a.py" ? contentFromBytes(Buffer.from(text, "latin1")) : undefined);
  const [result] = await judgeClaims({ ...change, after: { ...change.after, read } }, parsePhrase("add helper"));
  expect(result.status).toBe(status);
});
