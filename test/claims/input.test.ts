import { expect, test } from "vitest";
import { parseClaims } from "../../src/claims/input.ts";

const RENAME = { kind: "rename", symbol: "a", new_symbol: "b", path: "src/x.py" };

test.each([
  [[RENAME]],
  [RENAME],
  [["rename a to b in src/x.py"]],
  [{ claimed_actions: [RENAME], language: "python" }],
  [{ files: [{ path: "./src/x.py", claimed_actions: ["rename a to b"] }] }],
  [{ files: [{ path: "src/x.py", claimed_actions: [{ kind: "rename", symbol: "a→b" }] }] }],
  [[{ kind: "RENAME", symbol: "a -> b", path: ".\\src\\x.py", scope: null, to_path: "", note: 1 }]],
  [[{ Kind: "Renamed", symbol: " a() ", newSymbol: "b", file: "src//x.py" }]],
  [[{ kind: "rename", symbol: "a", new_symbol: "b", scope: "src/x.py" }]],
])("%j is the same rename", (data) => {
  expect(parseClaims(data, "claims.json")).toEqual([RENAME]);
});

test.each([
  [
    { kind: "Signature Change", symbol: "A::f" },
    { kind: "signature_change", symbol: "f", scope: "A" },
  ],
  [
    { kind: "move", symbol: "A.f", new_symbol: "g", scope: "B" },
    { kind: "move", symbol: "f", scope: "B" },
  ],
  [
    { kind: "move", symbol: "A.f->B.f" },
    { kind: "move", symbol: "f", scope: "B" },
  ],
  [
    { kind: "move", symbol: "f", scope: "b.py" },
    { kind: "move", symbol: "f", to_path: "b.py" },
  ],
  [
    { kind: "modify", path: "a.py" },
    { kind: "modify", symbol: "", path: "a.py" },
  ],
  [
    { kind: "delete", symbol: "src/a.py" },
    { kind: "delete", symbol: "", path: "src/a.py" },
  ],
  [
    { kind: "add", symbol: "res.json", path: "a.js" },
    { kind: "add", symbol: "json", scope: "res", path: "a.js" },
  ],
])("normalises %j", (entry, claim) => {
  expect(parseClaims([entry], "claims.json")).toEqual([claim]);
});

test("a move may be listed under its destination", () => {
  const files = [{ path: "b.py", claimed_actions: ["move f from a.py"] }];
  expect(parseClaims({ files }, "c")).toEqual([{ kind: "move", symbol: "f", path: "a.py", to_path: "b.py" }]);
});

test.each([
  [null, "claims.json: it should hold an array"],
  [{}, "claims.json: it should hold an array"],
  [{ claimed_actions: "add f" }, '"claimed_actions" should be an array'],
  [{ files: [{ claimed_actions: [] }] }, 'file 1: it needs a "path"'],
  [["add f", 3], "claim 2: it should be a phrase or an object"],
  [["add f", "polish f"], 'claims.json, claim 2: Cannot read the claim "polish f"'],
  [[{ symbol: "f" }], '"kind" is missing'],
  [[{ kind: "delet", symbol: "f" }], 'Did you mean "delete"?'],
  [[{ kind: "add" }], 'it needs a "symbol"'],
  [[{ kind: "add", symbol: 7 }], '"symbol" should be a string'],
  [[{ kind: "rename", symbol: "f" }], '"new_symbol"'],
  [Array(1001).fill("add f"), "limit of 1000 claims"],
])("names what is wrong, case %#", (data, message) => {
  expect(() => parseClaims(data, "claims.json")).toThrow(message);
});
