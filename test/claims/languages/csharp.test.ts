import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".cs", {
  "a class through using": [
    STALE,
    "rename Cart to Bag",
    {
      "a.cs": "namespace Shop;\npublic class «Cart→Bag» { int n; }",
      "b.cs": "using Shop;\nnamespace Web { class M { Cart c; } }",
    },
  ],
  "a namesake in another namespace": [
    OK,
    "rename Cart to Bag",
    {
      "a.cs": "namespace Shop { class «Cart→Bag» { int n; } }",
      "b.cs": "namespace Golf { class Cart {} class M { Cart c; } }",
    },
  ],
  "a property in an initializer": [
    STALE,
    "rename Name to Title in B",
    'class B { public string «Name→Title» { get; set; } }\nclass M { object o = new B { Name = "a" }; }',
  ],
  "a property named as its type": [
    OK,
    "rename Color to Tint in B",
    "class Color {}\nclass B { public Color «Color→Tint» { get; set; } }",
  ],
  "a conditional access": [
    STALE,
    "rename Run to Go in J",
    "class J { public void «Run→Go»() { P(); } }\nclass M { void F(J j) { j?.Run(); } }",
  ],
  "the library's Run": [OK, "rename Run to Go in J", "class J { public void «Run→Go»() { Task.Run(() => 1); } }"],
  "the other part of a partial class": [
    STALE,
    "delete Init",
    { "a.cs": "partial class A { «void Init() { P(); }→» }", "b.cs": "partial class A { A() { Init(); } }" },
  ],
  "an extension method": [
    STALE,
    "rename Shout to Yell",
    "static class X { public static string «Shout→Yell»(this string s) => s.ToUpper(); }\nclass M { string F(string s) => s.Shout(); }",
  ],
  "a generic call": [
    STALE,
    "rename Get to Find in R",
    "class R { public T «Get→Find»<T>() => Load<T>(); }\nclass M { R _r; void F() { _r.Get<int>(); } }",
  ],
  nameof: [STALE, "rename Size to Count", "class A { int «Size→Count»; string s = nameof(Size); }"],
  "an implementation left behind": [
    STALE,
    "rename Save to Store in IRepo",
    "interface IRepo { void «Save→Store»(); }\nclass R : IRepo { public void Save() { P(); } }",
  ],
  "an override removed": [
    OK,
    "delete OnLoad",
    "class A : Form { «protected override void OnLoad() { P(); } →»void F() { OnLoad(); } }",
  ],
  "an event": [OK, "add Changed in A", "class A { «→public event Action Changed;» }"],
  "a scope with its namespace": [OK, "add F in Shop.A", "namespace Shop;\nclass A { «→int F() => 1;» }"],
  "an out parameter": [OK, "change signature of F", "class A { void F(«→out »int a) {} }"],
  "a throw in a block": ["stub", "add F", "class A { «→void F() { throw new System.NotImplementedException(); }» }"],
  "a property that throws": ["stub", "add P", "class A { «→int P => throw new NotImplementedException();» }"],
});
