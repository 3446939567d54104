import { posix } from "node:path";
import type { Snapshot } from "../../change/change.ts";
import { isDocsPath, isGeneratedPath, isVendoredPath } from "../../change/roles.ts";
import { escapeRegExp, mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { LANGUAGES, type Language, languageOfPath } from "../languages/index.ts";
import { declarationsNamed } from "../occurrences.ts";
import { openSource, type SourceFile } from "../source-file.ts";

export interface RepositoryOptions {
  isIgnored?: (path: string) => boolean;
  /** The enabled language ids. */
  languages?: readonly string[];
  /** Files whose language is not told by their names. */
  knownLanguages?: ReadonlyMap<string, Language>;
  /** Words that will be searched for, so that one search can serve them all. */
  expected?: readonly string[];
}

const GENERATED_MARK =
  /@generated|\bDO NOT EDIT\b|\b(?:auto-?|automatically |has been |file (?:is|was) )generated\b|^\W*generated (?:by|from|on|with|:)|^\W*Generated: /im;
const HEADER_CHARACTERS = 600;
const DECLARING_WORDS =
  "class|struct|interface|trait|impl|for|enum|type|module|object|record|union|using|fn|func|fun|def|function|const|let|var|val";
/** Looking up types is a refinement, so it gives up quietly: the use is then one that cannot be tied. */
const MOST_LOOKUPS = 40;
const MOST_DECLARING_FILES = 8;
const MOST_FILES_READ = 2000;

export function isOwnCode(path: string): boolean {
  return !isVendoredPath(path) && !isGeneratedPath(path) && !isDocsPath(path);
}

export function looksGenerated(text: string): boolean {
  return GENERATED_MARK.test(text.slice(0, HEADER_CHARACTERS));
}

/** How many leading directories two paths share. */
export function nearness(a: string, b: string): number {
  const [these, those] = [posix.dirname(a).split("/"), posix.dirname(b).split("/")];
  const differing = these.findIndex((name, index) => name !== those[index]);
  return a === b ? 1000 : differing < 0 ? these.length + Number(these.length === those.length) : differing;
}

/** One side of a change, as code that can be searched. It is valid only inside `withTrees`. */
export class Repository {
  readonly snapshot: Snapshot;
  private readonly options: RepositoryOptions;
  private readonly searches = new Map<string, string[]>();
  private readonly declaring = new Map<string, SourceFile[]>();

  constructor(snapshot: Snapshot, options: RepositoryOptions = {}) {
    this.snapshot = snapshot;
    this.options = options;
  }

  languageOf(path: string): Language | undefined {
    const language = this.options.knownLanguages?.get(path) ?? languageOfPath(path);
    return language && (this.options.languages?.includes(language.id) ?? true) ? language : undefined;
  }

  textOf(path: string): string {
    return this.snapshot.read(path)?.text ?? "";
  }

  open(path: string): SourceFile | undefined {
    const language = this.languageOf(path);
    const text = language && this.snapshot.read(path)?.text;
    return language && text !== undefined ? openSource(path, language, text) : undefined;
  }

  /**
   * The project's own files in which the word stands, those nearest to `near` first; of one family of languages if
   * that is given. `unread` counts those left out for being too many.
   */
  mentioning(word: string, near: string, family?: string): { paths: string[]; unread: number } {
    const eligible = this.search(word).filter((path) => {
      const language = this.languageOf(path);
      if (!language || (family && language.family !== family) || this.options.isIgnored?.(path)) return false;
      return isOwnCode(path) || (nearness(path, near) > posix.dirname(near).split("/").length && !isOwnCode(near));
    });
    const ranked = eligible.map((path) => ({ path, rank: nearness(path, near) })).sort((a, b) => b.rank - a.rank);
    const nearest = ranked.slice(0, MOST_FILES_READ).map(({ path }) => path);
    this.snapshot.preload(nearest);
    const paths = nearest.filter(
      (path) => mentions(this.textOf(path), word) && (path === near || !looksGenerated(this.textOf(path))),
    );
    return { paths, unread: ranked.length - nearest.length };
  }

  /** The few files whose text suggests that they declare the name or add to it. */
  filesDeclaring(name: string, from: SourceFile): SourceFile[] {
    const key = `${from.language.family} ${name} ${from.language.modules === "directory" ? posix.dirname(from.path) : ""}`;
    let files = this.declaring.get(key);
    if (!files) {
      if (this.declaring.size >= MOST_LOOKUPS) return [];
      const word = escapeRegExp(name);
      const declares = new RegExp(
        `\\b(?:${DECLARING_WORDS})(?:<.*>)? +(?:[A-Z_]+ |[\\w:]+::|\\(.*\\) )?${word}\\b(?!;)|^func \\(\\w* ?\\*?${word}\\b|\\b${word}(?:\\.prototype| = )|(?:\\}|typedef .*) ${word};|^[\\w:<>]+[ *&]+${word}\\(`,
        "m",
      );
      const isNamesake = (path: string) => Number(fold(posix.parse(path).name) === fold(name));
      files = this.mentioning(name, from.path, from.language.family)
        .paths.filter((path) => declares.test(this.textOf(path)))
        .sort((a, b) => isNamesake(b) - isNamesake(a))
        .slice(0, MOST_DECLARING_FILES)
        .flatMap((path) => this.open(path) ?? []);
      this.declaring.set(key, files);
    }
    return files;
  }

  declarationsOf(name: string, from: SourceFile): Declaration[] {
    return this.filesDeclaring(name, from).flatMap((file) =>
      declarationsNamed(file, name).filter((each) => !each.isIncidental),
    );
  }

  /** Gives the next claim a fresh allowance of lookups. */
  forgetLookups(): void {
    this.declaring.clear();
  }

  private search(word: string): string[] {
    if (!this.searches.has(word)) {
      const words = this.options.expected?.includes(word) ? this.options.expected : [word];
      const byName = this.options.knownLanguages?.size
        ? undefined
        : LANGUAGES.flatMap((language) => language.extensions);
      const paths = this.snapshot.search(
        words.map((each) => each.replace(/^\W+|\W+$/g, "") || each),
        byName,
      );
      for (const each of words) this.searches.set(each, paths);
    }
    return this.searches.get(word) ?? [];
  }
}

/** `HttpClient`, `http_client` and `http-client` are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[-_$@#]/g, "");
}
