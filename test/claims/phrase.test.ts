import fc from "fast-check";
import { expect, test } from "vitest";
import { describeClaim } from "../../src/claims/describe.ts";
import { parseClaims } from "../../src/claims/input.ts";
import { parsePhrase } from "../../src/claims/phrase.ts";

const add = (symbol, more = {}) => ({ kind: "add", symbol, ...more });
const remove = (symbol, more = {}) => ({ kind: "delete", symbol, ...more });
const rename = (symbol, new_symbol, more = {}) => ({ kind: "rename", symbol, new_symbol, ...more });
const move = (symbol, more = {}) => ({ kind: "move", symbol, ...more });
const retype = (symbol, more = {}) => ({ kind: "signature_change", symbol, ...more });
const modify = (symbol, more = {}) => ({ kind: "modify", symbol, ...more });

const PHRASES = [
  ["rename foo→bar", rename("foo", "bar")],
  ["RENAME foo -> bar", rename("foo", "bar")],
  ["rename foo=>bar in module_x", rename("foo", "bar", { scope: "module_x" })],
  ["Renamed function `a` to `b`.", rename("a", "b")],
  ["rename `a -> b`", rename("a", "b")],
  ["rename A.foo to A.bar", rename("foo", "bar", { scope: "A" })],
  ["rename foo in A to bar", rename("foo", "bar", { scope: "A" })],
  ["rename A.foo to B.foo", move("foo", { scope: "B" })],
  ["rename to to from", rename("to", "from")],
  ["rename a to b and c to d", rename("a", "b"), rename("c", "d")],
  ["add function f", add("f")],
  ["add function", add("function")],
  ["add method method in A", add("method", { scope: "A" })],
  ["add function helper", add("helper")],
  ["add helper method to A", add("helper", { scope: "A" })],
  ["add a in A", add("a", { scope: "A" })],
  ["added helper() to A", add("helper", { scope: "A" })],
  ["added a new private method run(a, b) to class A", add("run", { scope: "A" })],
  ["add helper to the A class", add("helper", { scope: "A" })],
  ["introduce A.helper", add("helper", { scope: "A" })],
  ["add A::B::helper", add("helper", { scope: "A.B" })],
  ["add A#helper", add("helper", { scope: "A" })],
  ["add A.#secret", add("#secret", { scope: "A" })],
  ["add A.helper in A", add("helper", { scope: "A" })],
  ["add Map.prototype.zoom", add("zoom", { scope: "Map" })],
  ["add (*Engine).Run", add("Run", { scope: "Engine" })],
  ["add Pair<A, B>::swap", add("swap", { scope: "Pair" })],
  ["add App\\Models\\User", add("User", { scope: "App.Models" })],
  ["add f in A::B", add("f", { scope: "A.B" })],
  ["add f in my-file.py", add("f", { path: "my-file.py" })],
  ["add f in A in .\\src\\a.py", add("f", { scope: "A", path: "src/a.py" })],
  ["add f in src/a.py:12", add("f", { path: "src/a.py" })],
  ["add src/a.py::A::f", add("f", { scope: "A", path: "src/a.py" })],
  ["add f in src/a.py#L12-L20", add("f", { path: "src/a.py" })],
  ["- I've also added an exported function called f within A", add("f", { scope: "A" })],
  ["we have renamed a to b everywhere", rename("a", "b")],
  ["add function named", add("named")],
  ["remove f from a.ts and b.ts", remove("f", { path: "a.ts" }), remove("f", { path: "b.ts" })],
  ["rename a to b in a.ts and b.ts", rename("a", "b", { path: "a.ts" }), modify("", { path: "b.ts" })],
  ["add f and g to A, Box", ...["A", "Box"].flatMap((scope) => [add("f", { scope }), add("g", { scope })])],
  ["add f to A and g", add("f", { scope: "A" }), add("g")],
  ["add f to A and class B", add("f", { scope: "A" }), add("B")],
  ["add Run to A and Stop", add("Run", { scope: "A" }), add("Stop")],
  ["add f to A and B to c.ts", add("f", { scope: "A" }), add("B", { path: "c.ts" })],
  ["change the return type of parse", retype("parse")],
  ["update parameters of A.run", retype("run", { scope: "A" })],
  ["fix a bug in parse in a.ts", modify("parse", { path: "a.ts" })],
  ["fix typo in README.md", modify("", { path: "README.md" })],
  ["fix crash() in Game", modify("crash", { scope: "Game" })],
  ["add .env to .gitignore", modify("", { path: ".gitignore" })],
  ["remove @scope/pkg from package.json", modify("", { path: "package.json" })],
  ["add res.json in src/a.ts", add("json", { scope: "res", path: "src/a.ts" })],
  ["add f in pkg/util", add("f", { scope: "pkg/util" })],
  ["add f at module level", add("f")],
  ["add valid?; add $el && add größe and add 名前", add("valid?"), add("$el"), add("größe"), add("名前")],
  ["add a, b and c to A", add("a", { scope: "A" }), add("b", { scope: "A" }), add("c", { scope: "A" })],
  ["add get and remove", add("get"), add("remove")],
  ["add f, remove g", add("f"), remove("g")],
  ["add Vec::operator==", add("operator==", { scope: "Vec" })],
  ["add operator() in Vec", add("operator()", { scope: "Vec" })],
  ["add operator->", add("operator->")],
  ["add operator/", add("operator/")],
  ["add `operator bool`", add("operator bool")],
  ["add Money#<=>", add("<=>", { scope: "Money" })],
  ["add []= to Row", add("[]=", { scope: "Row" })],
  ["add A::~A", add("~A", { scope: "A" })],
  ["add Response.json", add("json", { scope: "Response" })],
  ["add res.json()", add("json", { scope: "res" })],
  ["add function `opens the door`", add("opens the door")],
  ["drop fn f", remove("f")],
  ["removed parse from src/a.ts", remove("parse", { path: "src/a.ts" })],
  ["relocate f", move("f")],
  ["move f into B", move("f", { scope: "B" })],
  ["move f in B", move("f", { scope: "B" })],
  ["move A.f to B.f", move("f", { scope: "B" })],
  ["move f from A to B", move("f", { scope: "B" })],
  ["move f from A to the top level", move("f")],
  ["move parse from src/a.ts to src/b.ts", move("parse", { path: "src/a.ts", to_path: "src/b.ts" })],
  ["move f in a.py to B in b.py", move("f", { scope: "B", path: "a.py", to_path: "b.py" })],
  ["signature_change f", retype("f")],
  ["change signature of f in A", retype("f", { scope: "A" })],
  ["changed the signature of `f`", retype("f")],
  ["update f's signature", retype("f")],
  ["retype f", retype("f")],
  ["add parameter limit to fetch", retype("fetch")],
  ["remove the limit argument from A.fetch", retype("fetch", { scope: "A" })],
  ["modify signature", modify("signature")],
  ["I fixed `parse`", modify("parse")],
  ["update ./src/a.ts", modify("", { path: "src/a.ts" })],
  ['modify "docs/read me.md"', modify("", { path: "docs/read me.md" })],
  ["update package.json, Makefile", modify("", { path: "package.json" }), modify("", { path: "Makefile" })],
  ["add file run", add("", { path: "run" })],
  ["add a.py to src/", add("", { path: "src/a.py" })],
  ["delete app/(auth)/page.tsx", remove("", { path: "app/(auth)/page.tsx" })],
  ["rename a.py to b.py", { kind: "rename", symbol: "", path: "a.py", to_path: "b.py" }],
  ["move src/a.py to lib/", move("", { path: "src/a.py", to_path: "lib/a.py" })],
];

test.each(PHRASES)("reads %s", (phrase, ...claims) => {
  expect(parsePhrase(phrase)).toEqual(claims);
  expect(claims.flatMap((claim) => parsePhrase(describeClaim(claim)))).toEqual(claims);
  expect(parseClaims(claims, "claims.json")).toEqual(claims);
});

test.each([
  ["", "it is empty"],
  ["renme a to b", 'Did you mean "rename"?'],
  ["rename a", "needs the new name"],
  ["add", "a name is missing"],
  ["add better error handling", '"error" was not expected'],
  ["change a to b", 'write "rename"'],
  ["change signature of a.py", "a file has no signature"],
  ["add {}", "is not the name"],
])("refuses %j", (phrase, problem) => {
  expect(() => parsePhrase(phrase)).toThrow(problem);
  expect(() => parsePhrase(phrase)).toThrow("Claims look like");
});

test("any text is read or refused, and what is read can be said again", () => {
  const words = PHRASES.flatMap(([phrase]) => phrase.split(" "));
  const piece = fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...words) }, fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.constantFrom("add", "rename", "move", "fix"), fc.array(piece, { maxLength: 6 }), (verb, rest) => {
      try {
        for (const claim of parsePhrase([verb, ...rest].join(" "))) expect(describeClaim(claim)).toMatch(/^\w+ ./s);
      } catch (error) {
        if (error.code !== "bad_claim") throw error;
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each(["(", "a<", "`", "'", "the ", "a.", "a, ", "parameter x to ", " in A", "operator "])(
  "a long run of %j does not hang or overflow",
  (piece) => {
    const read = () => parsePhrase(`add ${piece.repeat(90_000 / piece.length)} {`);
    expect(read).toThrow(expect.objectContaining({ name: "DiffgateError" }));
  },
);
