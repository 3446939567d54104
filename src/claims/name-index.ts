import type { ChangedFile } from "../change/change.ts";

const WORD = /[\w\u0080-\uffff]+/g;

function firstWord(name: string): string {
  return name.match(WORD)?.[0] ?? "";
}

/** Which files may mention which names, from one pass over each, so that many claims do not each search every file. */
export class NameIndex {
  private readonly namesOfWord = new Map<string, string[]>();
  private readonly filesOfWord = new Map<string, ChangedFile[]>();
  private readonly namesOfFile = new Map<ChangedFile, string[]>();

  constructor(names: readonly string[], files: readonly ChangedFile[], textOf: (file: ChangedFile) => string) {
    for (const name of names) {
      const word = firstWord(name);
      this.namesOfWord.set(word, [...(this.namesOfWord.get(word) ?? []), name]);
      this.filesOfWord.set(word, []);
    }
    for (const file of files) {
      const words = new Set(
        textOf(file)
          .match(WORD)
          ?.filter((word) => this.namesOfWord.has(word)),
      );
      for (const word of words) this.filesOfWord.get(word)?.push(file);
      const held = [...words].flatMap((word) => this.namesOfWord.get(word) ?? []);
      if (held.length > 0) this.namesOfFile.set(file, held);
    }
  }

  get holders(): ChangedFile[] {
    return [...this.namesOfFile.keys()];
  }

  /** Undefined for a name that was not indexed. */
  filesFor(name: string): ChangedFile[] | undefined {
    return this.filesOfWord.get(firstWord(name));
  }

  namesIn(file: ChangedFile): string[] {
    return this.namesOfFile.get(file) ?? [];
  }
}
