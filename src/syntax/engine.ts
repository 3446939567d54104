import { readFileSync } from "node:fs";
import type { Parser, Point, Tree } from "web-tree-sitter";
import { LIMITS } from "../limits.ts";
import { packagePath } from "../package.ts";

type TreeSitter = typeof import("web-tree-sitter");

const WASM_TIERING = ["wasm-dynamic-tiering", "wasm-tier-up"];
/** After this much parsing the run is a long one, and optimising its JavaScript pays. */
const LONG_RUN_CHARACTERS = 500_000;

let charactersParsed = 0;
let fastStart = false;
let starting: Promise<void> | undefined;
let treeSitter: TreeSitter;
const parsers = new Map<string, Parser>();

/**
 * For a short-lived process. V8 otherwise optimises hot code in the background and waits for that at exit, which
 * takes longer than the parsing. The flags are process-wide, so the library and the MCP server leave them alone.
 */
export function preferFastStart(): void {
  fastStart = true;
}

/** V8 ties a code cache to its flags, so they go back to their defaults before one is written. */
export function restoreV8Flags(): void {
  if (fastStart && starting) setFlags("--", [...WASM_TIERING, "opt"]);
}

function setFlags(prefix: "--" | "--no-", flags: string[]): void {
  const { setFlagsFromString } = require("node:v8") as typeof import("node:v8");
  for (const flag of flags) setFlagsFromString(prefix + flag);
}

/** Once this has resolved, everything else about parsing is synchronous. */
export function startEngine(): Promise<void> {
  starting ??= start();
  return starting;
}

async function start(): Promise<void> {
  if (fastStart) setFlags("--no-", [...WASM_TIERING, "opt"]);
  treeSitter = require("web-tree-sitter") as TreeSitter;
  const runtime = compile("runtime");
  await treeSitter.Parser.init({
    instantiateWasm(imports: object, receive: (instance: object, module: object) => void) {
      receive(new WebAssembly.Instance(runtime, imports), runtime);
    },
  });
}

/** Node has this global, but its types come only with the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

function compile(name: string): object {
  return new WebAssembly.Module(readFileSync(packagePath("dist", "grammars", `${name}.wasm`)));
}

function parserFor(grammar: string): Parser {
  let parser = parsers.get(grammar);
  if (!parser) {
    parser = new treeSitter.Parser().setLanguage(treeSitter.Language.loadSync(compile(grammar)));
    parsers.set(grammar, parser);
  }
  return parser;
}

/** The parser copies whatever it is handed each time that it seeks, so it is handed little. */
const CHUNK_CHARACTERS = 1024;

/** Undefined past the time limit. `similar` is another version of the text, whose unchanged parts are reused. */
export function parse(grammar: string, text: string, similar?: { text: string; tree: Tree }): Tree | undefined {
  const parser = parserFor(grammar);
  const wasShort = charactersParsed < LONG_RUN_CHARACTERS;
  charactersParsed += text.length;
  if (fastStart && wasShort && charactersParsed >= LONG_RUN_CHARACTERS) setFlags("--", ["opt"]);
  const deadline = Date.now() + LIMITS.parseSeconds * 1000;
  const reusable =
    similar && !similar.tree.rootNode.hasError ? editedCopy(similar.tree, similar.text, text) : undefined;
  const tree = parser.parse((index) => text.slice(index, index + CHUNK_CHARACTERS), reusable, {
    progressCallback: () => Date.now() > deadline,
  });
  reusable?.delete();
  if (!tree) parser.reset();
  if (!reusable || !tree?.rootNode.hasError) return tree ?? undefined;
  // Recovery from an error depends on what was reused, and a verdict must not.
  tree.delete();
  return parse(grammar, text);
}

function editedCopy(tree: Tree, from: string, to: string): Tree {
  const most = Math.min(from.length, to.length);
  const head = longest(most, (length) => to.startsWith(from.slice(0, length)));
  const tail = longest(most - head, (length) => to.endsWith(from.slice(from.length - length)));
  const copy = tree.copy();
  copy.edit(
    new treeSitter.Edit({
      startIndex: head,
      oldEndIndex: from.length - tail,
      newEndIndex: to.length - tail,
      startPosition: pointAt(from, head),
      oldEndPosition: pointAt(from, from.length - tail),
      newEndPosition: pointAt(to, to.length - tail),
    }),
  );
  return copy;
}

/** Bisection, because comparing whole strings is native and a loop over characters is not yet compiled. */
function longest(most: number, holds: (length: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function pointAt(text: string, offset: number): Point {
  const lines = text.slice(0, offset).split("\n");
  return { row: lines.length - 1, column: (lines.at(-1) as string).length };
}
