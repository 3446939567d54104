import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".rs", {
  "a grouped import": [
    STALE,
    "rename lex to scan",
    { "src/a.rs": "pub fn «lex→scan»() -> u8 { 1 }", "src/b.rs": "use crate::{a::{self, lex}, c};" },
  ],
  "a path through super": [
    STALE,
    "rename lex to scan",
    { "src/p/a.rs": "pub fn «lex→scan»() -> u8 { 1 }", "src/p/b.rs": "fn f() { super::a::lex(); }" },
  ],
  "a test module's glob": [
    STALE,
    "rename lex to scan",
    "fn «lex→scan»() -> u8 { 1 }\nmod tests { use super::*; fn t() { assert_eq!(lex(), 1); } }",
  ],
  "an integration test's import": [
    STALE,
    "rename lex to scan",
    {
      "Cargo.toml": '[package]\nname = "my-lib"',
      "src/lib.rs": "pub fn «lex→scan»() -> u8 { 1 }",
      "tests/t.rs": "use my_lib::lex;",
    },
  ],
  "a re-export under the old name": [
    OK,
    "rename lex to scan",
    { "src/lib.rs": "pub fn «lex→scan»() -> u8 { 1 }«→\npub use self::scan as lex;»", "src/b.rs": "use crate::lex;" },
  ],
  "a builder's chain": [
    STALE,
    "rename color to tint in App",
    "struct App;\nimpl App { fn new() -> Self { App } fn name(self) -> Self { self } fn «color→tint»(self) -> Self { paint(self) } }\nfn f() { App::new().name().color(); }",
  ],
  "an option's own method": [
    OK,
    "rename take to pull in Q",
    "struct Q;\nimpl Q { fn «take→pull»(&self) { go() } }\nfn f(mut q: Option<Q>) { q.take(); }",
  ],
  "a field that shares a method's name": [
    OK,
    "rename len to size in B",
    "struct B { len: u8 }\nimpl B { fn «len→size»(&self) -> u8 { self.len } }",
  ],
  "a variant in a match": [
    STALE,
    "rename Io to Disk",
    "enum E { «Io→Disk»(u8), B }\nfn f(e: E) { match e { E::Io(x) => {}, _ => {} } }",
  ],
  "a field in a pattern": [
    STALE,
    "rename x to left in P",
    "struct P { «x→left»: u8 }\nfn f(p: P) { let P { x } = p; }",
  ],
  "a field in a shorthand": [STALE, "rename x to left in P", "struct P { «x→left»: u8 }\nfn f(x: u8) -> P { P { x } }"],
  "a trait's implementation": [
    STALE,
    "rename area to size in Shape",
    "trait Shape { fn «area→size»(&self) -> u8; }\nimpl Shape for Sq { fn area(&self) -> u8 { 4 } }",
  ],
  "a constant in a format string": [
    STALE,
    "rename MAX to TOP",
    'const «MAX→TOP»: u8 = 1;\nfn f() { println!("{MAX}"); }',
  ],
  "an associated constant of a primitive": [
    OK,
    "rename MAX to TOP",
    "const «MAX→TOP»: u8 = 1;\nfn f() -> u8 { u8::MAX }",
  ],
  "a macro": [
    STALE,
    "rename sq! to square!",
    "macro_rules! «sq→square» { ($x:expr) => { $x * $x }; }\nfn f() { sq!(1); }",
  ],
  "an item inside a macro": [OK, "add TABLE", "lazy_static! { static ref A: u8 = 1; «→static ref TABLE: u8 = 2;» }"],
  "a method inside a macro": [OK, "add run in A", "cfg_if! { impl<T> A<T> { «→pub fn run(&self) { go() }» } }"],
  "a method by its trait": [OK, "add fmt in Display", "struct A;\n«→impl Display for A { fn fmt(&self) { go() } }»"],
  "a move out of a module": [
    STALE,
    "move crc to util",
    "«fn crc() -> u8 { a ^ b }→mod util { pub fn crc() -> u8 { a ^ b } }»\nfn f() { crc(); }",
  ],
  "a lifetime and a where clause": [OK, "change signature of f", "fn f<'a, T>(x: &'a T) «→where T: Send »{}"],
  "a derive is no signature": ["not_done", "change signature of f", "«→#[inline]\n»fn f(x: u8) {}"],
  "an impl left on the old type": [
    STALE,
    "rename Srv to Server",
    "struct «Srv→Server» { n: u8 }\nimpl Srv { fn f() {} }",
  ],
  "a closure's parameter": [OK, "rename n to count", "fn «n→count»() -> u8 { 1 }\nfn f() { all.map(|n| n + 1); }"],
  "a variant through a glob": [STALE, "rename A to Z", "enum E { «A→Z», B }\nuse E::*;\nfn f() -> E { A }"],
  "another crate's function": [
    OK,
    "rename parse to read",
    "fn «parse→read»(s: &str) -> u8 { s.parse().unwrap() }\nfn f() { toml::parse(); }",
  ],
  "a method in a macro's arguments": [
    STALE,
    "rename size to count",
    "struct B;\nimpl B { fn «size→count»(&self) -> u8 { 1 } fn f(&self) { assert!(self.size() > 0); } }",
  ],
  "a function passed by path": [
    STALE,
    "rename size to count",
    "struct B;\nimpl B { fn «size→count»(&self) -> u8 { 1 } }\nfn f() { all.map(B::size); }",
  ],
  "a module": [STALE, "rename util to tools", "mod «util→tools» { pub fn f() {} }\nfn g() { util::f(); }"],
  "a mutable receiver": [OK, "change signature of f", "impl A { fn f(&«→mut »self) {} }"],
  "todo! after a statement": ["stub", "add f", "struct A;\n«→fn f(a: u8) -> u8 {\n    let _ = a;\n    todo!()\n}»"],
  "the same method of a second trait": [
    OK,
    "add fmt in A",
    "impl Debug for A { fn fmt(&self) { a() } }\n«→impl Display for A { fn fmt(&self) { b() } }»",
  ],
  "a local inside another's value": [
    OK,
    "delete n",
    "«fn n() -> u8 { 1 }\n→»fn f() { let r = if let Some(n) = o { n } else { let n = 1; n }; }",
  ],
});
