import type { Change, ChangedFile, Snapshot } from "../../change/change.ts";
import { commentStart } from "../../change/lines.ts";
import { isDocsPath, isSourcePath, isTestPath } from "../../change/roles.ts";
import type { JudgeOptions } from "../../claims/claim.ts";
import { type FoundDeclaration, findDeclarations } from "../../claims/lookup.ts";
import { once } from "../../lazy.ts";
import { LIMITS } from "../../limits.ts";
import { mentions } from "../../text/words.ts";

export interface ChangedLine {
  path: string;
  text: string;
  isAdded: boolean;
  isComment: boolean;
}

const SHORTEST_MISSPELT = 10;

const fold = (text: string) => text.toLowerCase().replace(/[-_ ]/g, "");

/** Everything that a message may be summing up: the change, and the same result measured from earlier points. */
export class Work {
  readonly changes: readonly [Change, ...Change[]];
  readonly files: readonly ChangedFile[];
  /** The code as it stands. */
  readonly now: Snapshot;
  readonly message: string;
  readonly options: JudgeOptions;
  private readonly declarations = new Map<string, Promise<FoundDeclaration[]>>();

  constructor(changes: readonly [Change, ...Change[]], message: string, options: JudgeOptions) {
    this.changes = changes;
    this.files = changes.flatMap((change) => change.files);
    this.now = changes[0].after;
    this.message = message;
    this.options = options;
  }

  readonly lines = once(() =>
    this.changes.flatMap((change) =>
      change.files.flatMap((file) => {
        const [comment, isPage] = [commentStart(file.path), isDocsPath(file.path)];
        const line = (isAdded: boolean) => (text: string) => ({
          path: file.path,
          text,
          isAdded,
          isComment: !isPage && comment.test(text),
        });
        return change
          .hunks(file)
          .flatMap((hunk): ChangedLine[] => [...hunk.removed.map(line(false)), ...hunk.added.map(line(true))]);
      }),
    ),
  );

  private readonly folded = once(() =>
    fold(
      [
        ...this.files.map(({ path }) => path),
        ...this.lines().flatMap(({ text, isComment }) => (isComment ? [] : text)),
      ].join("\n"),
    ),
  );

  linesWith(name: string): ChangedLine[] {
    return this.lines().filter(({ text }) => mentions(text, name));
  }

  /** Whether the changed code has the name in any spelling, such as `max-size` for `maxSize`, or but for a stray letter. */
  resembles(name: string): boolean {
    const letters = [...fold(name).replace(/^[$#@]+|[?!=s]$/g, "")];
    const slips =
      letters.length < SHORTEST_MISSPELT ? [] : letters.slice(2).map((_, at) => letters.toSpliced(at + 1, 1));
    return [letters, ...slips].some((spelling) => this.folded().includes(spelling.join("")));
  }

  touches(path: string): boolean {
    return this.files.some((file) => file.path === path || file.oldPath === path);
  }

  declared(name: string): Promise<FoundDeclaration[]> {
    const found = this.declarations.get(name) ?? findDeclarations(this.now, name, this.options);
    this.declarations.set(name, found);
    return found;
  }

  /** Whether the word is anywhere but in comments, docs and tests, which can name what is yet to be written. */
  isInProgram(written: string): boolean {
    const name = written.replace(/^[$#@]+/, "");
    // C names are often given without their library's prefix.
    const nearby = name.includes("_")
      ? this.files.slice(0, LIMITS.referenceFiles).filter(({ path }) => isSourcePath(path))
      : [];
    if (nearby.some(({ path }) => this.now.read(path)?.text?.includes(`_${name}(`))) return true;
    const paths = this.now.search([name]).filter((path) => !isDocsPath(path) && !isTestPath(path));
    if (paths.length > LIMITS.referenceFiles) return true;
    this.now.preload(paths);
    return paths.some((path) => {
      const comment = commentStart(path);
      return (this.now.read(path)?.text ?? name)
        .split("\n")
        .some((line) => mentions(line, name) && !comment.test(line));
    });
  }

  get since(): string {
    return (this.changes.at(-1) as Change).base;
  }
}
