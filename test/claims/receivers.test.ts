import { describe } from "vitest";
import { itJudges, OK, STALE } from "./edits.ts";

const options = "export interface Options { «retries→attempts»?: number }\n";
const withRun = (declared: string, use: string) => ({
  "run.ts": `${options}${declared}\n`,
  "main.ts": `import { run, Runner, type Options } from "./run";\n${use}\n`,
});
const RENAME = "rename retries to attempts";

describe("a literal is of the type that its place asks for", () =>
  itJudges(".ts", {
    "an argument": [
      STALE,
      RENAME,
      withRun("export function run(a: string, o: Options) {}", "run('a', { retries: 1 });"),
    ],
    "an argument of another type": [
      OK,
      RENAME,
      withRun("export function run(a: { retries: number }, o?: Options) {}", "run({ retries: 1 });"),
    ],
    "a constructor's argument": [
      STALE,
      RENAME,
      withRun("export class Runner { constructor(o: Partial<Options>) {} }", "new Runner({ retries: 1 });"),
    ],
    "a nested key": [
      STALE,
      RENAME,
      withRun(
        "interface Job { steps: Options[] }\nexport function run(j: Job) {}",
        "run({ steps: [{ retries: 1 }] });",
      ),
    ],
    "a part of an intersection": [
      STALE,
      RENAME,
      withRun(
        "type All = Omit<Options, 'x'> & { y: 1 };\nexport function run(o: All) {}",
        "run({ retries: 1, y: 1 });",
      ),
    ],
    "a returned value": [STALE, RENAME, withRun("", "function make(): Options { return { retries: 1 }; }")],
    satisfies: [STALE, RENAME, withRun("", "export default { retries: 1 } satisfies Options;")],
    "a default in a pattern": [STALE, RENAME, withRun("", "function f(o: Options) { const { retries = 2 } = o; }")],
    "a library's option": [OK, RENAME, withRun("", "import got from 'got';\ngot('a', { retries: 1 });")],
    "a literal that nothing types": [OK, RENAME, withRun("", "const stats = { retries: 0 };")],
  }));

describe("a lambda's parameter is of the type that the callee states", () => {
  itJudges(".cs", {
    "Action<T>": [
      STALE,
      "rename Skip to Omit in Rule",
      'class Rule { public void «Skip→Omit»() { done = true; } }\nclass Map { public void For(string n, Action<Rule> set) {} }\nclass A { void F(Map m) { m.For("a", o => o.Skip()); } }\n',
    ],
    "Action of something else": [
      OK,
      "rename Skip to Omit in Rule",
      "class Rule { public void «Skip→Omit»() { done = true; } }\nclass Map { public void For(Action<Reader> set) {} }\nclass A { void F(Map m) { m.For(o => o.Skip()); } }\n",
    ],
    "a target-typed new": [
      STALE,
      "rename Size to Length in Box",
      "class Box { public int «Size→Length» { get; set; } }\nclass A { Box b = new() { Size = 1 }; }\n",
    ],
  });
  itJudges(".ts", {
    "a callback": [STALE, RENAME, withRun("export function run(f: (o: Options) => void) {}", "run((x) => x.retries);")],
    "a callback that takes its argument apart": [
      STALE,
      RENAME,
      withRun("export function run(f: (o: Options) => void) {}", "run(({ retries }) => 1);"),
    ],
  });
});

describe("a doc comment gives a type", () => {
  const cart = "class Cart { «add→put»(x) { this.items.push(x); } }\nclass Other { add(x) {} }\n";
  itJudges(".js", {
    "to a parameter": [
      STALE,
      "rename add to put in Cart",
      `${cart}/** @param {Cart} c */\nfunction f(c) { c.add(1); }\n`,
    ],
    "that is another class": [
      OK,
      "rename add to put in Cart",
      `${cart}/** @param {Other} cart */\nfunction f(cart) { cart.add(1); }\n`,
    ],
  });
  itJudges(".php", {
    "to a property": [
      STALE,
      "rename add to put in Cart",
      "<?php\nclass Cart { function «add→put»($x) { return $x + 1; } }\nclass Shop {\n  /** @var Cart */\n  private $c;\n  function f() { $this->c->add(1); }\n}\n",
    ],
  });
});

describe("other ways to a receiver's type", () => {
  itJudges(".go", {
    "a field that holds a function": [
      STALE,
      "rename User to Login in Auth",
      "package a\ntype Auth struct{}\nfunc (a *Auth) «User→Login»() string { return name }\ntype Options struct {\n\tOpen func() (*Auth, error)\n}\nfunc f(o Options) {\n\tx, _ := o.Open()\n\tx.User()\n}\n",
    ],
    "a package that is not called what its directory is": [
      STALE,
      "rename Config to Spec",
      {
        "go.mod": "module example.com/m\n",
        "client/v3/c.go": "package clientv3\ntype «Config→Spec» struct{ A int }\n",
        "main.go": 'package main\nimport "example.com/m/client/v3"\nvar c clientv3.Config\n',
      },
    ],
  });
  itJudges(".rs", {
    "a library's holder": [
      STALE,
      "rename due_at to deadline",
      "struct Timer;\nimpl Timer { fn «due_at→deadline»(&self) -> u64 { self.at } }\nfn f(t: Guard<Timer>) { t.due_at(); }\n",
    ],
    "a trait that every type has takes over": [
      OK,
      "delete seek in File",
      "struct File;\nimpl File { «fn seek(&self) { go(); }→» }\ntrait SeekExt { fn seek(&self) { go(); } }\nimpl<S: Seek> SeekExt for S {}\nfn f(file: File) { file.seek(); }\n",
    ],
  });
  itJudges(".java", {
    "a statically imported call": [
      STALE,
      "delete FULL",
      {
        "a/Flags.java":
          "package a;\npublic class Flags {\n  public enum Level { OFF«, FULL→» }\n  public static Level level() { return x; }\n}\n",
        "b/Use.java":
          "package b;\nimport static a.Flags.level;\nclass Use { void f() { switch (level()) { case FULL: break; } } }\n",
      },
    ],
    "a library's type of the same name, written in full": [
      OK,
      "delete Factory in Call",
      "interface Call { «interface Factory { Call make(); }→» }\nclass A { okhttp3.Call.Factory factory; }\n",
    ],
  });
  itJudges(".js", {
    "a built-in base class, beside an export of its name": [
      OK,
      "delete map in List",
      {
        "list.js":
          "class List extends Array {\n«  map(f) { return copy(this, f); }\n→»  names() { return this.map(String); }\n}\nmodule.exports = List;\n",
        "types.js": "exports.Array = function Array() {};\n",
      },
    ],
  });
  itJudges(".cpp", {
    "clone is no member of every object": [
      STALE,
      "delete clone in Logger",
      "struct Logger { «Logger clone() { return *this; }→» };\nvoid f(Logger l) { l.clone(); }\n",
    ],
  });
});

describe("a receiver of unknown type", () => {
  itJudges(".rb", {
    "is named after the owner, which wraps another object's method": [
      STALE,
      "rename write to save in Cache",
      {
        "cache.rb": "class Cache\n  def «write→save»\n    File.write(path, data)\n  end\nend\n",
        "t.rb": "Cache.setup\n@cache.write\n",
      },
    ],
    "is assigned through, where there was no setter": [
      OK,
      "delete reset_token",
      {
        "a.rb": "module A\n«  def reset_token\n    make(1)\n  end\n→»end\n",
        "b.rb": "user.reset_token = 1\nputs user.reset_token\n",
      },
    ],
    "is a block that mixes the module in": [
      STALE,
      "rename output to printed",
      {
        "a.rb": "module Support\n  def «output→printed»\n    @io.string\n  end\nend\n",
        "b.rb": "describe X do\n  include Support\n  it { check(output) }\nend\n",
      },
    ],
    "is the language's own, once the polyfill has another name": [
      OK,
      "rename instance_exec to run_with",
      "module A\n  def «instance_exec→run_with»(*args)\n«→    return instance_exec(*args) if native?\n»    emulate(bind(self), args)\n  end\nend\n",
    ],
  });
  itJudges(".py", {
    "is called, where the member was a flag": [
      OK,
      "delete order_by",
      "class Meta:\n    model = 1\n«    order_by = True\n→»def f(rows):\n    return rows.order_by('a')\n",
    ],
    "is tested for the member first": [
      OK,
      "delete set_context",
      "class Validator:\n    a = 1\n«    def set_context(self):\n        go()\n→»def f(validator):\n    if hasattr(validator, 'set_context'):\n        validator.set_context()\n",
    ],
    "is a local, so no module with a function of that name": [
      STALE,
      "rename version_str to raw_version in Dist",
      {
        "a.py": "class Dist:\n    def «version_str→raw_version»(self):\n        return self.v\n",
        "b.py": "def version_str(v):\n    return v\n",
        "c.py": "def f(all):\n    for one in all:\n        one.version_str()\n",
      },
    ],
  });
  itJudges(".go", {
    "may be of a generated type": [
      OK,
      "rename CreatedAt to StartedAt",
      {
        "a/a.go": "package a\ntype Parser struct{}\nfunc (p Parser) «CreatedAt→StartedAt»() int { return p.at }\n",
        "b/b.pb.go": "package b\nfunc (c *Counter) CreatedAt() int { return 1 }\n",
        "b/use.go": "package b\nfunc f() { load().CreatedAt() }\n",
      },
    ],
  });
  itJudges(".js", {
    "is named after the module": [
      STALE,
      "delete drawBox",
      {
        "helpers.canvas.js": "module.exports = {\n  a: 1,\n«  drawBox() { go(); },\n→»};\n",
        "t.js": "helpers.canvas.drawBox();\n",
      },
    ],
    "is a built-in that the module was named after": [
      OK,
      "delete withResolvers",
      { "promise.js": "«exports.withResolvers = function () { go(); };\n→»", "t.js": "Promise.withResolvers();\n" },
    ],
  });
});

describe("a namesake from outside the repository", () => {
  itJudges(".java", {
    "comes of one overload among several": [
      OK,
      "delete matches in PathCheck",
      'class PathCheck { «void matches() { go(); }→» }\nclass TextCheck { void matches() {} }\nclass T {\n  PathCheck that(Path p) { return a; }\n  TextCheck that(String s) { return b; }\n  void f() { that("a").matches(); }\n}\n',
    ],
  });
  itJudges(".cs", {
    "is the type that a property was named after": [
      OK,
      "delete MethodInfo",
      "class Call {\n  MethodInfo info;\n«  public MethodInfo MethodInfo { get { return info; } }\n→»  object F() => MethodInfo.GetCurrentMethod();\n}\n",
    ],
    "replaces an extension": [
      OK,
      "delete Zip",
      "static class Ext { «public static R Zip(this IEnumerable<T> a, object b) { return Go(a, b); }→» }\nclass A { void F(IEnumerable<int> a) { a.Zip(a); } }\n",
    ],
  });
  itJudges(".rb", {
    "had an alias in the module": [
      OK,
      "delete Upload in Http",
      "module Http\n  Part = ::Upload\n«  Upload = ::Upload\n→»  def self.f(v)\n    v.is_a?(Upload)\n  end\nend\n",
    ],
  });
  itJudges(".rs", {
    "is named by its crate": [
      OK,
      "rename from_socket to with_socket",
      "struct B;\nimpl B { fn «from_socket→with_socket»() { go(); } }\nfn f() { mio::net::Udp::from_socket(); }\n",
    ],
  });
  itJudges(".py", {
    "has a private field of one word": [
      OK,
      "delete _transport",
      {
        "a.py": "class Conn:\n    a = 1\n«    _transport = None\n→»",
        "b.py": "def f(writer):\n    return writer._transport\n",
      },
    ],
  });
  const signer = { "crypto/a.go": "package crypto\ntype «Signer→Chain» interface{ Sign() }\n" };
  itJudges(".go", {
    "is in the standard package that a folder is named like": [
      OK,
      "rename Signer to Chain",
      { ...signer, "b.go": 'package b\nimport "crypto"\nvar s crypto.Signer\n' },
    ],
    "is in another module's package of that name": [
      OK,
      "rename Signer to Chain",
      { ...signer, "go.mod": "module a.com/m\n", "b.go": 'package b\nimport "b.com/x/crypto"\nvar s crypto.Signer\n' },
    ],
  });
});

describe("a receiver that is named after the owner", () => {
  itJudges(".ts", {
    "has a type of the platform's": [
      OK,
      "delete getHeaderValue",
      {
        "a.ts": "export interface Loader { a: 1; «getHeaderValue(): string→» }\n",
        "b.ts": "export function f(loader: XMLHttpRequest) { loader.getHeaderValue(); }\n",
      },
    ],
  });
  itJudges(".rb", {
    "stands in a file about another class with that member": [
      OK,
      "delete stack_of in Settings",
      {
        "a.rb": "module Settings\n«  def stack_of(k)\n    go(k)\n  end\n→»end\n",
        "b.rb": "class Inheritable\n  attr_reader :stack_of\nend\n",
        "c.rb": "describe Inheritable do\n  it { settings.stack_of }\nend\n",
      },
    ],
  });
});

describe("a receiver that takes some finding", () => {
  itJudges(".c", {
    "is a global that a header declares": [
      STALE,
      "delete secret",
      {
        "s.h": "struct state { int a; «char *secret;→» };\nextern struct state g;\n",
        "u.c": "char *f(void) { return g.secret; }\n",
      },
    ],
  });
  itJudges(".java", {
    "comes of an imported overload, and is no library's for that": [
      STALE,
      "rename ignoringNames to withoutNames",
      {
        "a/Check.java": "package a;\nclass Check { void «ignoringNames→withoutNames»() { go(); } }\n",
        "a/All.java":
          "package a;\nclass All { static Check that(int a) { return x; } static Other that(long a) { return y; } }\n",
        "b/T.java": "package b;\nimport static a.All.that;\nclass T { void f() { that(1).ignoringNames(); } }\n",
      },
    ],
  });
  itJudges(".kt", {
    "has a copy function of its own": [
      OK,
      "rename reified to isReified in Name",
      "class Name(val «reified→isReified»: Boolean)\nfun Name.copy(reified: Boolean) = Name(reified)\nfun f(n: Name) = n.copy(reified = true)\n",
    ],
  });
});
