import { describe } from "vitest";
import { itJudges, OK, STALE } from "./edits.ts";

const MOVE = "move parse from a.js to b.js";
const moved = (kept: string, importer = 'import { parse } from "./a";\nparse();\n') => ({
  "a.js": `«export function parse(t) { return JSON.parse(t); }→${kept}»\nexport const load = () => parse("1");\n`,
  "b.js": "«→export function parse(t) { return JSON.parse(t); }\n»",
  "c.js": importer,
});

describe("importing a name does not export it", () => {
  const required = 'const { parse } = require("./b");';
  itJudges(".js", {
    "an import alone": [STALE, MOVE, moved('import { parse } from "./b";')],
    "an import and an export": [OK, MOVE, moved('import { parse } from "./b";\nexport { parse };')],
    "a require alone": [STALE, MOVE, moved(`${required}\nmodule.exports = { load };`)],
    "a require and a list": [OK, MOVE, moved(`${required}\nmodule.exports = {\n  load,\n  parse,\n};`)],
    "a require and a property": [OK, MOVE, moved(`${required}\nexports.parse = parse;`)],
  });
  const inRust = (use: string, importer: string) => ({
    "src/lib.rs": "mod a;\nmod b;\nmod c;\n",
    "src/a.rs": `«pub fn parse() { read(); }→${use} crate::b::parse;»\nfn load() { parse(); }\n`,
    "src/b.rs": "«→pub fn parse() { read(); }\n»",
    [importer]: "use crate::a::parse;\n",
  });
  itJudges(".rs", {
    "a private use": [STALE, "move parse from src/a.rs to src/b.rs", inRust("use", "src/c.rs")],
    "a private use, seen from a child": [OK, "move parse from src/a.rs to src/b.rs", inRust("use", "src/a/child.rs")],
    "a public use": [OK, "move parse from src/a.rs to src/b.rs", inRust("pub(crate) use", "src/c.rs")],
  });
});

describe("Rust's paths", () =>
  itJudges(".rs", {
    "std is not a file of that name": [
      OK,
      "delete ErrorKind",
      {
        "src/std.rs": "fn a() {}\n",
        "src/e.rs": "use std::io;\n«enum ErrorKind { A }\n→»fn f() { g(io::ErrorKind::Other); }\n",
      },
    ],
    "an import inside a cfg macro": [
      STALE,
      "delete ToHandle",
      {
        "src/lib.rs": "cfg_rt! {\n    mod handle;\n    use handle::ToHandle;\n}\n",
        "src/handle.rs": "struct A;\n«pub trait ToHandle {}\n→»",
      },
    ],
    "a module of the crate's root, in the 2015 edition": [
      STALE,
      "rename wire to http",
      { "src/lib.rs": "mod «wire→http»;\nmod head;\n", "src/head/mod.rs": "use wire::read;\n" },
    ],
    "a short deprecated twin is an alias": [
      OK,
      "rename depth to size",
      'impl Q {\n    fn «depth→size»(&self) -> usize { self.inner.len() }\n«→    #[deprecated = "Renamed to size"]\n    fn depth(&self) -> usize { self.inner.len() }\n»}\n',
    ],
  }));

describe("the C preprocessor", () =>
  itJudges(".h", {
    "a type in a macro": [OK, "rename names to name_map", "typedef table_t(str) «names→name_map»;\n"],
    "a return type in a macro": [OK, "change signature of open_db", "EXPORT(«int→void») open_db(const char *path);\n"],
    "a return type that looks like a macro": [OK, "change signature of start", "«BOOL→DWORD» WINAPI start(int a);\n"],
    "a macro that only moved to another line": [
      "not_done",
      "change signature of start",
      "LIB_API« →\n»int start(int a);\n",
    ],
    "an inline macro in lower case": [
      STALE,
      "delete on_error",
      "struct P {\n«  really_inline code on_error(code c) noexcept { return c; }\n→»  really_inline code run() noexcept { return on_error(1); }\n};\n",
    ],
    "conditionals nested three deep": [
      OK,
      "add f",
      "«→#if A\nint a;\n#else\nnamespace n {\n#if B\n#if C\n#endif\n#endif\nint b UNKNOWN(;;) x;\n#if D\n#else\n#endif\n}\n#endif\nint f() { return g(); }\n»",
    ],
    "a struct that others only point to": [
      OK,
      "move job from t.h to j.c",
      {
        "t.h": "struct job« { int pid; }→»;\n",
        "j.c": "int a;\n«→struct job { int pid; };\n»",
        "u.c": "void done(struct job *j);\n",
      },
    ],
    "a struct that is only announced where it was": [
      OK,
      "move pool from s.h to e.c",
      {
        "s.h": "struct pool«  { int size; }→»;\nstruct db { struct pool *p; };\n",
        "e.c": "int a;\n«→struct pool { int size; };\n»",
      },
    ],
  }));

describe("scripts", () =>
  itJudges(".js", {
    "a property that is set in the file's wrapper": [
      OK,
      "add props",
      '(function (lib) {\n«→lib.props = { a: "b" };\n»})(lib);\n',
    ],
    "a package that is now imported": ["unverifiable", "add semver", '«→const semver = require("semver");\n»run();\n'],
    "an import of a module that was never written": ["not_done", "add slug", '«→import slug from "./slug";\n»run();\n'],
    "an export, by that scope": [OK, "add parse to module.exports", "«→exports.parse = (t) => read(t);\n»run();\n"],
    "Flow's types": [
      OK,
      "change signature of respond",
      "// @flow\ntype R = { data?: mixed };\nfunction respond(«→strict: boolean, »ctx: Context<R>): Promise<R> | R {\n  return ctx.run();\n}\n",
    ],
    "a copy of an old release": [
      OK,
      "delete trimText",
      {
        "a.js": "«Lib.trimText = function (t) { return t.trim(); };\n→»Lib.a = 1;\n",
        "test/lib-1.9.1.js": "Lib.trimText('a');\n",
      },
    ],
    "a key that becomes the function it was bound to": [
      OK,
      "delete scopeOf",
      "class L {\n  run() {\n    return { scopeOf: «this.scopeOf.bind(this)→(n) => this.manager.find(n)» };\n  }\n«  scopeOf(n) { return this.manager.find(n); }\n→»}\n",
    ],
  }));

describe("Python", () =>
  itJudges(".py", {
    "a default of the parameter's own name": [
      STALE,
      "rename limit to cap",
      "«limit→cap» = 3\ndef f(limit=limit):\n    return limit\n",
    ],
    "an abstract method of a class that says it is a base": [
      OK,
      "add run to Manager",
      'class Manager:\n    """Base class of managers."""\n«→    def run(self):\n        raise NotImplementedError\n»',
    ],
  }));

describe("PHP", () =>
  itJudges(".php", {
    "a class alias": [
      OK,
      "rename Old to Fresh",
      "<?php\nclass «Old→Fresh» { function a() { return go(1); } }\n«→class_alias(Fresh::class, Old::class);\n»new Old();\n",
    ],
    "an interface gives no method in a deleted one's place": [
      STALE,
      "delete append in Name",
      "<?php\nclass Name implements JsonSerializable { «function append() { go(); }→» }\n$n = new Name();\n$n->append();\n",
    ],
  }));

describe("a declaration is found", () => {
  const users = Array.from({ length: 12 }, (_, at) => [`a/use${at}.c`, "const Meter *m;\nstruct Meter_ *n;\n"]);
  itJudges(".c", {
    "among many files that only use the type": [
      STALE,
      "delete total",
      {
        ...Object.fromEntries(users),
        "z/types.h": "typedef struct Meter_ { int a; «int total;→» } Meter;\n",
        "a/cpu.c": "const Meter cpu = { .total = 1 };\n",
      },
    ],
  });
  itJudges(".rb", {
    "by a full name whose module has gone too": [
      STALE,
      "delete Headers in Http",
      {
        "a.rb": "«module Api\n  module Http\n    module Headers\n    end\n  end\nend\n→»",
        "b.rb": "describe Api::Http::Headers\n",
      },
    ],
  });
  itJudges(".js", {
    "through an index that exports what it requires": [
      STALE,
      "delete host",
      {
        "lib/socket.js": "exports.a = 1;\n«exports.host = () => go();\n→»",
        "index.js": 'const Socket = require("./lib/socket");\nmodule.exports = Socket;\n',
        "test/t.js": 'const Socket = require("..");\nSocket.host();\n',
      },
    ],
  });
});

describe("a move", () => {
  itJudges(".rs", {
    "to a parent module that is written inline": [
      OK,
      "move inner from src/naive/date.rs to src/lib.rs",
      {
        "src/lib.rs": "mod naive {\n    mod date;\n«→    mod inner;\n»}\n",
        "src/naive/date.rs": "use «self→super»::inner::MAX;\n«mod inner;\n→»",
      },
    ],
  });
  itJudges(".js", {
    "of what was hung on a plain object": [
      OK,
      "move format from a.js to b.js",
      {
        "a.js": "lib.x = 1;\n«lib.format = function (v) { return inspect(v); };\n→»",
        "b.js": "«→exports.format = function (v) { return inspect(v); };\nObject.assign(lib, exports);\n»",
        "c.js": "lib.format(1);\n",
      },
    ],
  });
});

describe("a crate beside the library", () => {
  const tool = (dependency: string) => ({
    "Cargo.toml": '[package]\nname = "lex"\n',
    "src/lib.rs": "pub struct A;\n«pub trait Scan {}\n→»",
    "tool/Cargo.toml": `[package]\nname = "tool"\n[dependencies]\nlex = ${dependency}\n`,
    "tool/src/main.rs": "use lex::Scan;\n",
  });
  itJudges(".rs", {
    "takes a published release": [OK, "delete Scan", tool('{ version = "0.14" }')],
    "takes the repository's copy": [STALE, "delete Scan", tool('{ version = "0.14", path = ".." }')],
  });
});

describe("a shell function that moves", () => {
  const moving = (library: string) => ({
    "t.sh": '. "$dir/lib.sh"\n«urlify() { echo "$1" | tr a b; }\n→»urlify x\n',
    "lib.sh": library,
    "helpers.sh": 'a=1\n«→urlify() { echo "$1" | tr a b; }\n»',
  });
  itJudges(".sh", {
    "to what its library sources": [OK, "move urlify from t.sh to helpers.sh", moving('. "$dir/helpers.sh"\n')],
    "to what nothing sources": [STALE, "move urlify from t.sh to helpers.sh", moving("b=1\n")],
  });
});

describe("a type that is called like a file", () =>
  itJudges(".rs", {
    "as a place": [OK, "add first to Justfile", "struct Justfile { a: u8«→, first: u8» }\n"],
    "as the symbol": [OK, "add Dockerfile", "struct A;\n«→struct Dockerfile { a: u8 }\n»"],
  }));
