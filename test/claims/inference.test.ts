import { describe } from "vitest";
import { type Case, itJudges, OK, STALE } from "./edits.ts";

// The method's name is a common one, so only the receiver's type can tell. `TYPE` is its owner in one case, and a twin in the other.

function itInfers(extension: string, claim: string, declarations: string, uses: Record<string, string>) {
  const cases = Object.entries(uses).flatMap(([title, use]): [string, Case][] => [
    [title, [STALE, claim, declarations + use.replaceAll("TYPE", "Box")]],
    [`${title}, of another type`, [OK, claim, declarations + use.replaceAll("TYPE", "Bag")]],
  ]);
  describe(extension, () => itJudges(extension, Object.fromEntries(cases)));
}

const RENAME = "rename fill to load in Box";

itInfers(".ts", RENAME, "class Box { «fill→load»() { go(); } }\nclass Bag { fill() {} }\n", {
  "a bounded type parameter": "function f<V extends TYPE>(v: V) { v.fill(); }",
  instanceof: "function f(v: unknown) { if (v instanceof TYPE) v.fill(); }",
  "a key looked up in a type": 'type F = TYPE["fill"];',
  "a key picked from a type": 'type F = Pick<TYPE, "a" | "fill">;',
  "a piece of an inline type": "function f({ n, v }: { n: number; v: TYPE }) { v.fill(); }",
  "a piece of an interface": "interface P { v: TYPE }\nfunction f({ v }: P) { v.fill(); }",
  "a piece of a tuple": "function open(): [Bag, TYPE] { return x; }\nconst [a, w] = open();\nw.fill();",
  "a later assignment": "let v;\nbeforeEach(() => { v = new TYPE(); });\nit('a', () => v.fill());",
  "a shorthand key": "function f(fill): TYPE { return { fill }; }",
});

itInfers(".py", RENAME, "class Box:\n    «fill→load»: int\nclass Bag:\n    fill: int\n", {
  isinstance: "def f(v):\n    if isinstance(v, TYPE):\n        return v.fill\n",
  "a class pattern": "def f(v):\n    match v:\n        case TYPE(fill=n):\n            return n\n",
  "a piece of a tuple": "def two() -> tuple[int, TYPE]:\n    return x\nn, v = two()\nv.fill\n",
});

itInfers(
  ".go",
  RENAME,
  "package a\ntype Box struct{}\nfunc (b Box) «fill→load»() { x() }\ntype Bag struct{}\nfunc (b Bag) fill() {}\n",
  {
    "a type switch": "func f(v any) {\n\tswitch t := v.(type) {\n\tcase TYPE:\n\t\tt.fill()\n\t}\n}\n",
    "a second result": "func two() (int, TYPE) { return x() }\nfunc f() {\n\t_, t := two()\n\tt.fill()\n}\n",
    "a row of a table":
      "func f() {\n\trows := []struct {\n\t\tn int\n\t\tin TYPE\n\t}{}\n\tfor _, r := range rows {\n\t\tr.in.fill()\n\t}\n}\n",
    "an interface that it is said to implement": "type Filler interface {\n\tfill()\n}\nvar _ Filler = TYPE{}\n",
  },
);

itInfers(".rs", RENAME, "trait Box { fn «fill→load»(&self); }\ntrait Bag { fn fill(&self); }\n", {
  "a bound": "fn f<V: TYPE>(v: V) { v.fill(); }",
  "a path through a type parameter": "fn f<V: TYPE>(v: V) { V::fill(&v); }",
  "a where clause": "fn f<V>(v: &V) where V: Send + TYPE { v.fill(); }",
  "a piece of a tuple": "fn two() -> (TYPE, u8) { x() }\nfn f() { let (v, n) = two(); v.fill(); }",
});

itInfers(".kt", RENAME, "data class Box(val «fill→load»: Int)\ndata class Bag(val fill: Int)\n", {
  copy: "fun f(v: TYPE) = v.copy(fill = 1)\n",
  apply: "fun f(v: TYPE) = v.apply { print(fill) }\n",
  with: "fun f(v: TYPE) = with(v) { print(fill) }\n",
});

itInfers(
  ".cs",
  RENAME,
  "class Box { public int «fill→load» { get; set; } }\nclass Bag { public int fill { get; set; } }\n",
  {
    "a property pattern": "class A { bool F(object o) => o is TYPE { fill: 1 }; }\n",
  },
);

itInfers(".cpp", RENAME, "namespace Box { void «fill→load»() { x(); } }\nnamespace Bag { void fill() {} }\n", {
  "a namespace's alias": "namespace b = TYPE;\nvoid f() { b::fill(); }\n",
});

describe("what settles nothing", () => {
  const box = "class Box { «fill→load»() { go(); } }\n";
  itJudges(".ts", {
    "the other branch of a test": [OK, RENAME, `${box}function f(v) { if (v instanceof Box) a(); else v.fill(); }`],
    "a test of a name that is then reassigned": [
      OK,
      RENAME,
      `${box}function f(v) { if (v instanceof Box) { v = v.lid; v.fill(); } }`,
    ],
    "assignments that disagree": [OK, RENAME, `${box}let v;\nv = new Box();\nv = new Array();\nv.fill();`],
  });
  itJudges(".py", {
    "a field that a parser fills in": [
      OK,
      "rename user_id to owner_id in Order",
      "class Order:\n    def __init__(self):\n        self.«user_id→owner_id» = 1\ndef f(args):\n    return args.user_id\n",
    ],
  });
});

describe("an interface and its implementation go together", () => {
  itJudges(".java", {
    "the interface keeps the old name": [
      STALE,
      RENAME,
      "interface Filler { void fill(); }\nclass Box implements Filler { public void «fill→load»() { go(); } }\n",
    ],
    "a base class provides it": [
      OK,
      RENAME,
      "interface Filler { void fill(); }\nclass Base { public void fill() {} }\nclass Box extends Base implements Filler { public void «fill→load»() { go(); } }\n",
    ],
    "it has a default": [
      OK,
      RENAME,
      "interface Filler { default void fill() {} }\nclass Box implements Filler { public void «fill→load»() { go(); } }\n",
    ],
  });
  itJudges(".cs", {
    "an explicit implementation stays": [
      STALE,
      "delete Seal in IConfig",
      "interface IConfig { «void Seal();→» }\nclass A : IConfig { void IConfig.Seal() { F(); } }\n",
    ],
  });
});
