import type { Tree } from "web-tree-sitter";
import { LIMITS } from "../limits.ts";
import { parse, startEngine } from "./engine.ts";
import { dialectOf } from "./languages/index.ts";
import type { Import, Language } from "./languages/language.ts";
import { SyntaxNode } from "./node.ts";

export interface PlacedImport extends Import {
  statement: SyntaxNode;
}

/** One version of one file, parsed. It is valid only inside `withTrees`. */
export class SourceFile {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
  /** The text as the parser saw it. */
  readonly prepared: string;
  readonly tree: Tree;
  readonly root: SyntaxNode;
  private lastFound: SyntaxNode | undefined;
  private knownImports: PlacedImport[] | undefined;
  private knownNamespace: string[] | undefined;

  constructor(path: string, language: Language, text: string, prepared: string, tree: Tree) {
    this.path = path;
    this.language = language;
    this.text = text;
    this.prepared = prepared;
    this.tree = tree;
    this.root = new SyntaxNode(tree.rootNode, prepared);
  }

  /** The smallest node that holds the character. The search starts where the last ended, which is usually close. */
  nodeAt(offset: number): SyntaxNode {
    let node = this.lastFound ?? this.root;
    while (node.parent && (offset < node.start || offset >= node.end)) node = node.parent;
    this.lastFound = node.at(offset);
    return this.lastFound;
  }

  get hasError(): boolean {
    return this.root.raw.hasError;
  }

  /** The package or namespace that the whole file is in. */
  get namespace(): string[] {
    this.knownNamespace ??= splitPath(this.root.one(this.language.namespace)?.text ?? "");
    return this.knownNamespace;
  }

  get imports(): readonly PlacedImport[] {
    const { importWords, imports = {} } = this.language;
    this.knownImports ??= [...(importWords ? this.text.matchAll(importWords) : [])].flatMap(({ index }) => {
      const { parent } = this.nodeAt(index);
      const statement = [parent, parent?.parent].find((node) => node && Object.hasOwn(imports, node.type));
      return statement ? (imports[statement.type]?.(statement) ?? []).map((each) => ({ ...each, statement })) : [];
    });
    return this.knownImports;
  }
}

export function splitPath(text: string): string[] {
  return text.split(/\s*(?:\.|::|\\)\s*/).filter(Boolean);
}

/** Trees outlive one question, as the next is usually about the same files, until this much text is held. */
const KEPT_CHARACTERS = 256 * 1024;
const open = new Map<string, SourceFile[]>();
let heldCharacters = 0;

/** Runs `work`, which may open files and must return plain data. Trees are freed between such runs. */
export async function withTrees<T>(work: () => T): Promise<T> {
  await startEngine();
  try {
    return work();
  } finally {
    if (heldCharacters > KEPT_CHARACTERS) {
      for (const file of [...open.values()].flat()) file.tree.delete();
      open.clear();
      heldCharacters = 0;
    }
  }
}

/** Even a tiny file costs this much, so that they do not pile up. */
const SMALLEST_CHARGE = 2048;

export const TOO_SLOW = `too slow to parse (over the limit of ${LIMITS.parseSeconds} seconds)`;

/** Undefined past the time limit. */
export function openSource(path: string, named: Language, text: string): SourceFile | undefined {
  const language = dialectOf(named, text);
  const key = `${language.id} ${path}`;
  const versions = open.get(key) ?? [];
  const known = versions.find((file) => file.text === text);
  if (known) return known;

  const prepared = language.prepare && !isMinified(text) ? language.prepare(text) : text;
  const latest = versions.at(-1);
  const tree = parse(language.id, prepared, latest && { text: latest.prepared, tree: latest.tree });
  if (!tree) return undefined;
  const file = new SourceFile(path, language, text, prepared, tree);
  open.set(key, [...versions, file]);
  heldCharacters += Math.max(text.length, SMALLEST_CHARGE);
  return file;
}

/** Makes a function of a file, or of a node in it, compute once. */
export function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Patterns that read a line at a time grow quadratic on such a file, so it is left to the grammar alone. */
export function isMinified(text: string): boolean {
  for (let start = 0; start + LIMITS.lineCharacters <= text.length; ) {
    const lastBreak = text.lastIndexOf("\n", start + LIMITS.lineCharacters - 1);
    if (lastBreak < start) return true;
    start = lastBreak + 1;
  }
  return false;
}
