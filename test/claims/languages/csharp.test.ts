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
  "a static call": [
    STALE,
    "rename Round to Fit in Money",
    "static class Money { public static int «Round→Fit»(double v) => (int)Math.Round(v); }\nclass M { int F() => Money.Round(1); }",
  ],
  "a method group": [
    STALE,
    "rename OnTick to Tick",
    "class A { void «OnTick→Tick»() { P(); } A() { t.Elapsed += OnTick; } }",
  ],
  "a list's Count": [
    OK,
    "rename Count to Size in Bag",
    "class Bag { List<int> all = new(); public int «Count→Size» => all.Count; }",
  ],
  "an enum's member": [STALE, "delete B in E", "enum E { A«, B→» }\nclass M { E e = E.B; }"],
  "a property named as its enum": [
    STALE,
    "rename Red to Rose",
    "enum Color { «Red→Rose» }\nclass M { Color Color { get; } = Color.Red; }",
  ],
  "a record's property": [STALE, "rename X to Left in P", "record P(int «X→Left»);\nclass M { int F(P p) => p.X; }"],
  "a local function": [OK, "add G in F", "class A { void F() { «→int G() => 1;» } }"],
  "a constraint": [OK, "change signature of F", "class A { void F<T>(T a) «→where T : class »{} }"],
  "a field from a constructor": [
    STALE,
    "rename Save to Store in Repo",
    {
      "a.cs": "class Repo { public void «Save→Store»() { P(); } }",
      "b.cs": "class M { void F() { var r = new Repo(); r.Save(); } }",
    },
  ],
  "a query's variable": [
    OK,
    "delete item in A",
    "class A { «int item; →»object F() => from item in all select item; }",
  ],
});
