import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".java", {
  "a base class's private namesake": [
    STALE,
    "rename depth to level in Tree",
    {
      "Base.java": "class Base { private int depth; }",
      "Tree.java": "class Tree extends Base { private int «depth→level»; int f() { return depth; } }",
    },
  ],
  "a constant as a case label": [
    STALE,
    "rename MAX to CAP",
    "class A { static final int «MAX→CAP» = 3; void f(int n) { switch (n) { case MAX: g(); } } }",
  ],
  "a getter left to Lombok": [
    OK,
    "delete getName in User",
    "«→@Getter »class User { String name; «String getName() { return name; }→» }\nclass V { String f(User u) { return u.getName(); } }",
  ],
  "a static import": [
    STALE,
    "rename max to top in U",
    {
      "a/U.java": "package a;\npublic class U { public static int «max→top»(int a) { return a + 1; } }",
      "b/M.java": "package b;\nimport static a.U.max;\nclass M { int f() { return max(1); } }",
    },
  ],
  "the library's static method": [
    OK,
    "rename max to top in U",
    {
      "a/U.java": "package a;\npublic class U { public static int «max→top»(int a) { return Math.max(a, 1); } }",
      "b/M.java": "package b;\nimport static java.lang.Math.max;\nclass M { int f() { return max(1, 2); } }",
    },
  ],
  "a class of the same package": [
    STALE,
    "rename Cart to Bag",
    { "a/Cart.java": "package a;\nclass «Cart→Bag» { int n; }", "a/M.java": "package a;\nclass M { Cart c; }" },
  ],
  "an imported namesake": [
    OK,
    "rename List to Seq",
    {
      "a/List.java": "package a;\nclass «List→Seq» { int n; }",
      "a/M.java": "package a;\nimport java.util.List;\nclass M { List<String> c; }",
    },
  ],
  "a constructor under the old name": [STALE, "rename Cart to Bag", "class «Cart→Bag» { int n; Cart() { n = 1; } }"],
  "a method reference": [
    STALE,
    "rename name to title in B",
    "class B { String «name→title»() { return s; } }\nclass M { Object f = all.map(B::name); }",
  ],
  "a field's chain": [
    STALE,
    "rename size to count in B",
    "class B { int «size→count»() { return n; } }\nclass M { B b() { return null; } int f() { var x = b(); return x.size(); } }",
  ],
  "a list of the class": [
    OK,
    "rename size to count in B",
    "class B { int «size→count»() { return n; } }\nclass M { List<B> all; int f() { return all.size(); } }",
  ],
  "an element of that list": [
    STALE,
    "rename size to count in B",
    "class B { int «size→count»() { return n; } }\nclass M { List<B> all; int f() { return all.get(0).size(); } }",
  ],
  "one overload deleted": [
    OK,
    "delete log",
    "class L { void log(int a) { p(a); } «void log(int a, int b) { p(b); } →»void f() { log(1); } }",
  ],
  "the deleted overload still called": [
    STALE,
    "delete log",
    "class L { void log(int a) { p(a); } «void log(int a, int b) { p(b); } →»void f() { log(1, 2); } }",
  ],
  "an anonymous override": [
    STALE,
    "rename run to go in Task",
    "interface Task { void «run→go»(); }\nclass M { Task t = new Task() { public void run() { p(); } }; }",
  ],
  "a constant in a switch": [
    STALE,
    "rename A to Z",
    "enum E { «A→Z», B }\nclass M { void f(E e) { switch (e) { case A: break; } } }",
  ],
  "a field read bare": [STALE, "rename n to count", "class A { int «n→count»; int f() { return n; } }"],
  "a parameter that shadows a field": [
    OK,
    "rename n to count in A",
    "class A { int «n→count»; A(int n) { this.«n→count» = n; } }",
  ],
  "a record's accessor": [
    STALE,
    "rename x to left in P",
    "record P(int «x→left») {}\nclass M { int f(P p) { return p.x(); } }",
  ],
  "a throws clause": [OK, "change signature of f", "class A { void f() «→throws E »{} }"],
  "an annotation is no signature": ["not_done", "change signature of f", "class A { «→@Deprecated »void f() {} }"],
  "an IDE's stub": ["stub", "add f", "class A { «→Object f() {\n// TODO Auto-generated method stub\nreturn null; }» }"],
  "a refusal by design": [
    OK,
    "add remove",
    'class A { «→void remove() { throw new UnsupportedOperationException("read-only"); }» }',
  ],
  "a lost semicolon": ["syntax_broken", "add f", "class A {\n«→  int f() {\n    return 1\n  }\n»}"],
  "a static field through its class": [
    STALE,
    "rename MAX to TOP",
    { "U.java": "class U { static final int «MAX→TOP» = 1; }", "M.java": "class M { int x = U.MAX; }" },
  ],
  "an inherited call": [
    STALE,
    "delete log in A",
    { "A.java": "class A { «void log() { p(); }→» }", "B.java": "class B extends A { void f() { log(); } }" },
  ],
  "a method pulled up": [
    OK,
    "move log to A",
    {
      "A.java": "class A { «→void log() { p(x); }» }",
      "B.java": "class B extends A { «void log() { p(x); } →»void f() { log(); } }",
    },
  ],
  "a static method's old owner": [
    STALE,
    "move round to Money",
    "class Cart { «static int round(int v) { return v + k; } →»int f() { return Cart.round(1); } }\nclass Money { «→static int round(int v) { return v + k; }» }",
  ],
  "a wildcard import": [
    STALE,
    "rename Cart to Bag",
    {
      "a/Cart.java": "package a;\npublic class «Cart→Bag» { int n; }",
      "b/M.java": "package b;\nimport a.*;\nclass M { Cart c; }",
    },
  ],
  "a refusal that says not yet": [
    "stub",
    "add f",
    'class A { «→void f() { throw new UnsupportedOperationException("Not supported yet."); }» }',
  ],
  "an annotation": [STALE, "rename Slow to Heavy", "@interface «Slow→Heavy» {}\n@Slow class A {}"],
  "a constructor": [OK, "add A in A", "class A { «→A(int n) { use(n); }» }"],
  "one of two overloads renamed": [
    OK,
    "rename put to putAll",
    "class B { void put(int a) { one(a); } void «put→putAll»(int[] a, int n) { many(a, n); } void f() { put(1); } }",
  ],
  "overloads told apart by type": [
    OK,
    "rename put to putText",
    "class B { void put(int a) { one(a); } void «put→putText»(String a) { text(a); } void f() { put(1); } }",
  ],
  "a library's class by its full name": [
    OK,
    "rename RED to ROSE in Color",
    "enum Color { «RED→ROSE» }\nclass M { Object c = java.awt.Color.RED; }",
  ],
});
