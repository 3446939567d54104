import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";

interface Dialect {
  extension: string;
  /** A line, after an empty one, before which a declaration can be put. */
  boundary: RegExp;
  declare(name: string): string;
  wrap?(declarations: string): string;
}

const braces = (head: string, indent = "", end = ";") =>
  `${indent}${head} {\n${indent}  return a * 2 + 1${end}\n${indent}}\n`;
const script = (extension: string, type: string): Dialect => ({
  extension,
  boundary: /^(export |function |const |class |\/\*\*)/,
  declare: (name) => braces(`function ${name}(a${type})`),
});
const native = (extension: string): Dialect => ({
  extension,
  boundary: /^(static |void |int |bool |template|TEST)/,
  declare: (name) => braces(`static int ${name}(int a)`),
});
const member = (extension: string, head: (name: string) => string, opening = ""): Dialect => ({
  extension,
  boundary: /^ {2,8}(public|private|protected|@Test|\/\*\*)/,
  declare: (name) => braces(head(name), "    "),
  wrap: (declarations) => `${opening}class Sample {\n\n${declarations}}\n`,
});

export const DIALECTS = {
  typescript: script(".ts", ": number"),
  tsx: script(".tsx", ": number"),
  javascript: script(".js", ""),
  python: {
    extension: ".py",
    boundary: /^(def |class |@)/,
    declare: (name) => `def ${name}(a):\n    return a * 2 + 1\n`,
  },
  go: {
    extension: ".go",
    boundary: /^func /,
    declare: (name) => braces(`func ${name}(a int) int`, "", ""),
    wrap: (text) => `package sample\n\n${text}`,
  },
  rust: { extension: ".rs", boundary: /^(pub |fn |impl|#\[)/, declare: (name) => braces(`fn ${name}(a: i32) -> i32`) },
  java: member(".java", (name) => `public int ${name}(int a)`),
  csharp: member(".cs", (name) => `public int ${name}(int a)`),
  php: { ...member(".php", (name) => `public function ${name}($a)`, "<?php\n") },
  kotlin: {
    extension: ".kt",
    boundary: /^ {0,4}(fun |private |internal |@Test)/,
    declare: (name) => braces(`fun ${name}(a: Int): Int`, "", ""),
  },
  c: native(".c"),
  cpp: native(".cpp"),
  ruby: {
    extension: ".rb",
    boundary: /^ *(def |it |context )/,
    declare: (name) => `def ${name}(a)\n  a * 2 + 1\nend\n`,
  },
  bash: { extension: ".sh", boundary: /^(function \w+|\w+ ?\(\))/, declare: (name) => `${name}() {\n  echo "$1"\n}\n` },
} satisfies Record<string, Dialect>;

export type LanguageId = keyof typeof DIALECTS;

export interface Sample {
  name: string;
  text: string;
  isReal: boolean;
  /** The text that `withFunction` inserts, and the line that it goes before. */
  insertion(name: string): { added: string; anchor: string };
  /** The file with one more function, near its middle. */
  withFunction(name: string): string;
}

const LARGEST_FILE = 400_000;
const LONGEST_AVERAGE_LINE = 60;

function sampleOf(dialect: Dialect, text: string, isReal: boolean): Sample | undefined {
  const lines = text.split("\n");
  const at = lines.findIndex(
    (line, index) => index >= lines.length / 3 && lines[index - 1] === "" && dialect.boundary.test(line),
  );
  const isInString = ["`", '"""', "'''"].some((quote) => lines.slice(0, at).join("\n").split(quote).length % 2 === 0);
  if (at === -1 || isInString) return undefined;
  const insertion = (name: string) => ({ added: `${dialect.declare(name)}\n`, anchor: lines[at] ?? "" });
  return {
    name: `sample${dialect.extension}`,
    text,
    isReal,
    insertion,
    withFunction: (name) => `${lines.slice(0, at).join("\n")}\n${insertion(name).added}${lines.slice(at).join("\n")}`,
  };
}

export function generatedSample(language: LanguageId, lines: number): Sample {
  const dialect: Dialect = DIALECTS[language];
  const count = Math.ceil(lines / dialect.declare("").split("\n").length);
  const declarations = Array.from({ length: count }, (_, at) => `${dialect.declare(`step${at}`)}\n`).join("");
  return sampleOf(dialect, dialect.wrap?.(declarations) ?? declarations, false) as Sample;
}

/** Real source files from the folders given. */
export class Corpus {
  readonly #paths: string[];
  readonly #samples = new Map<LanguageId, { sample: Sample; lines: number }[]>();

  constructor(folders: string[]) {
    this.#paths = folders
      .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)))
      .filter((path) => !/\.(d|min)\.\w+$/.test(path))
      .sort();
  }

  #all(language: LanguageId) {
    const dialect: Dialect = DIALECTS[language];
    const found =
      this.#samples.get(language) ??
      this.#paths
        .filter((path) => extname(path) === dialect.extension)
        .flatMap((path) => {
          const stats = statSync(path, { throwIfNoEntry: false });
          if (!stats?.isFile() || stats.size > LARGEST_FILE) return [];
          const text = readFileSync(path, "utf8");
          const lines = text.split("\n").length;
          const sample = text.length < lines * LONGEST_AVERAGE_LINE && sampleOf(dialect, text, true);
          return sample ? [{ sample, lines }] : [];
        });
    this.#samples.set(language, found);
    return found;
  }

  /** The file nearest in length, or a generated one if none is within a quarter. */
  near(language: LanguageId, lines: number): Sample {
    const [best] = this.#all(language).toSorted((a, b) => Math.abs(a.lines - lines) - Math.abs(b.lines - lines));
    return best && Math.abs(best.lines - lines) < lines / 4 ? best.sample : generatedSample(language, lines);
  }

  /** Files of 100 to 400 lines, repeated as needed, by their paths in a repository. */
  many(count: number): [string, Sample][] {
    const pool = (["typescript", "python"] as const).map((language) => {
      const real = this.#all(language).filter(({ lines }) => lines >= 100 && lines <= 400);
      return real.length > 0 ? real.map(({ sample }) => sample) : [generatedSample(language, 230)];
    });
    return Array.from({ length: count }, (_, at) => {
      const samples = pool[at % pool.length] as Sample[];
      const sample = samples[Math.floor(at / pool.length) % samples.length] as Sample;
      // No two files are the same blob, as in a real repository.
      const mark = `${sample.name.endsWith(".py") ? "#" : "//"} ${at}\n`;
      const distinct = {
        ...sample,
        text: sample.text + mark,
        withFunction: (name: string) => sample.withFunction(name) + mark,
      };
      return [`src/part${Math.floor(at / 50)}/file${at}${extname(sample.name)}`, distinct];
    });
  }
}
