import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { PROJECT } from "./support/sandbox.ts";

const SOURCE = path.join(PROJECT, "src");

/** A folder may import only from itself and from those before it. */
const LAYERS = [
  ...["base", "change", "git", "sources", "syntax", "claims", "prose", "contract", "integrity", "gate", "report"],
  ...["state", "stats", "turns", "agents", "install", "runner", "traces", "library", "mcp", "cli", "bin"],
];
const PURE = ["change", "syntax", "claims", "prose", "contract", "integrity", "gate", "report"];

function layerOf(file: string): string {
  const [first, ...rest] = path.relative(SOURCE, file).split(path.sep);
  if (rest.length === 0) return first === "index.ts" ? "library" : "base";
  return first === "text" || first === ".." ? "base" : first;
}

const modules = fs
  .readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => {
    const file = path.join(SOURCE, name);
    const text = fs.readFileSync(file, "utf8");
    const specifiers = [...text.matchAll(/(?:from |import\(|require\()"([^"]+)"/g)].map((match) => match[1]);
    const uses = specifiers
      .filter((to) => to.startsWith("."))
      .map((to) => layerOf(path.resolve(path.dirname(file), to)));
    return { name: name.replaceAll(path.sep, "/"), layer: layerOf(file), text, specifiers, uses };
  });

const namesOf = (offends) => modules.filter(offends).map(({ name }) => name);

describe("the source", () => {
  it("has exactly these layers", () => {
    expect(new Set(modules.map(({ layer }) => layer))).toEqual(new Set(LAYERS));
  });

  it("imports one way", () => {
    expect(namesOf(({ layer, uses }) => uses.some((used) => LAYERS.indexOf(used) > LAYERS.indexOf(layer)))).toEqual([]);
  });

  it("builds references on types, and types on scopes", () => {
    const looksAhead = ({ name, specifiers }) =>
      (name.startsWith("syntax/scopes/") && specifiers.some((to) => /\/(types|references)\//.test(to))) ||
      (name.startsWith("syntax/types/") && specifiers.some((to) => to.includes("/references/")));
    expect(namesOf(looksAhead)).toEqual([]);
  });

  it("keeps git and the disk out of the checks, apart from loading a grammar", () => {
    const isImpure = ({ uses, specifiers }) =>
      uses.some((used) => used === "git" || used === "sources") || specifiers.some((to) => /^node:(fs|child)/.test(to));
    expect(namesOf((module) => PURE.includes(module.layer) && isImpure(module))).toEqual(["syntax/engine.ts"]);
  });

  it("starts git in one place", () => {
    expect(namesOf(({ text }) => /(spawn|exec)\w*\("git"/.test(text))).toEqual(["git/run.ts"]);
  });
});
