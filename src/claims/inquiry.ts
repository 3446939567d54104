import { posix } from "node:path";
import { type Change, type ChangedFile, contentOf, pathsOf, preloadFiles, type Side } from "../change/change.ts";
import { languageOf, openChanged } from "../syntax/changed-files.ts";
import type { Declaration } from "../syntax/declaration.ts";
import type { Language } from "../syntax/languages/index.ts";
import { type Matching, matchDeclarations, type ParsedFile, placeOf } from "../syntax/matching.ts";
import { declarationsNamed } from "../syntax/occurrences.ts";
import { moduleOf } from "../syntax/scopes/modules.ts";
import { isOwnCode, looksGenerated, Repository } from "../syntax/scopes/repository.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { mentions } from "../text/words.ts";
import type { Claim, JudgeOptions } from "./claim.ts";
import { NameIndex } from "./name-index.ts";
import { patternNames } from "./path-patterns.ts";
import { isInScope } from "./place.ts";

const MANY_FILES = 50;
const MANY_NAMES = 8;

/** The change as the judges of symbol claims see it. It is valid only inside `withTrees`. */
export class Inquiry {
  readonly change: Change;
  readonly options: JudgeOptions;
  readonly before: Repository;
  readonly after: Repository;
  /** Every word of every claimed symbol, however it turns out to be spelled. */
  private readonly claimedNames: string[];
  private readonly index: NameIndex | undefined;
  private readonly holders = new Map<string, ChangedFile[]>();
  private readonly parsed = new Map<ChangedFile, ParsedFile | undefined>();

  constructor(change: Change, claims: readonly Claim[], options: JudgeOptions) {
    this.change = change;
    this.options = options;
    const written = claims.flatMap(({ symbol, new_symbol, path }) => [symbol || path, new_symbol]).join(" ");
    this.claimedNames = [...new Set(written.match(/[\w\u0080-\uffff][\w\u0080-\uffff$]*/g))];
    if (change.files.length <= MANY_FILES) preloadFiles(change, change.files);
    else change.after.preload(change.files.filter((file) => file.status !== "deleted").map((file) => file.path));
    if (this.claimedNames.length > MANY_NAMES) {
      const textOf = (file: ChangedFile) => `${this.textOf(file, "after")}\n${this.lostText(file)}`;
      this.index = new NameIndex(this.claimedNames, change.files, textOf);
      preloadFiles(change, this.index.holders);
    }
    const knownLanguages = new Map<string, Language>();
    for (const file of change.files) {
      const language = file.language || !/\.[^/]*$/.test(file.path) ? languageOf(change, file) : undefined;
      if (language) for (const path of pathsOf(file)) knownLanguages.set(path, language);
    }
    const expected = claims
      .filter(({ kind }) => kind === "rename" || kind === "delete" || kind === "move")
      .map(({ symbol }) => symbol);
    this.before = new Repository(change.before, { ...options, knownLanguages });
    this.after = new Repository(change.after, { ...options, knownLanguages, expected });
  }

  textOf(file: ChangedFile, side: Side): string {
    return contentOf(this.change, file, side)?.text ?? "";
  }

  mentioning(name: string): ChangedFile[] {
    let files = this.holders.get(name);
    if (!files) {
      files = (this.index?.filesFor(name) ?? this.change.files).filter(
        (file) => mentions(this.textOf(file, "after"), name) || mentions(this.lostText(file), name),
      );
      preloadFiles(this.change, files);
      this.holders.set(name, files);
    }
    return files;
  }

  /** Holds whatever the file had and has no longer. In a large change the removed lines serve, which git has already given. */
  private lostText(file: ChangedFile): string {
    if (this.change.files.length <= MANY_FILES) return this.textOf(file, "before");
    return this.change
      .hunks(file)
      .map((hunk) => hunk.removed.join("\n"))
      .join("\n");
  }

  hasGrammar(file: ChangedFile): boolean {
    const language = languageOf(this.change, file);
    return language !== undefined && (this.options.languages?.includes(language.id) ?? true);
  }

  parse(file: ChangedFile): ParsedFile | undefined {
    if (!this.parsed.has(file))
      this.parsed.set(
        file,
        this.hasGrammar(file)
          ? openChanged(this.change, file, this.index?.namesIn(file) ?? this.claimedNames)
          : undefined,
      );
    return this.parsed.get(file);
  }

  /** The changed files that hold the name. Generated and vendored copies count only where nothing else declares it. */
  filesWith(name: string, claim: Claim): ParsedFile[] {
    const isWanted = (file: ChangedFile) =>
      (isOwnCode(file.path) && !looksGenerated(this.textOf(file, "after"))) ||
      [claim.path, claim.to_path].some((path) => path && this.isAt(file, path));
    const all = this.mentioning(name);
    const own = all.filter((file) => all.length === 1 || isWanted(file)).flatMap((file) => this.parse(file) ?? []);
    const declares = ({ before, after }: ParsedFile) =>
      [before, after].some((side) => side && declarationsNamed(side, name).some(isMeant));
    const isMeant = (each: Declaration) => claim.kind === "move" || isInScope(each, claim.scope);
    return own.some(declares) ? own : all.flatMap((file) => this.parse(file) ?? []);
  }

  isAt(file: ChangedFile, path: string): boolean {
    return pathsOf(file).some((each) => this.names(path, each));
  }

  /** A path that is exactly some changed file's means that file, and not others that end the same way. */
  names(given: string, path: string): boolean {
    if (!patternNames(given, path, this.change.ignoreCase)) return false;
    return given === path || !this.change.files.some((file) => pathsOf(file).includes(given));
  }

  /** Whether the declaration lies where the claim says, in either version of its file. */
  isPlaced(declaration: Declaration, { scope, path }: Pick<Claim, "scope" | "path">): boolean {
    const own = declaration.file.path;
    const isInPath =
      !path ||
      this.names(path, own) ||
      this.change.files.some((file) => pathsOf(file).includes(own) && this.isAt(file, path));
    return isInPath && (isInScope(declaration, scope) || this.isOfferedBy(scope ?? "", declaration));
  }

  /** `pkg.f` is true of a function that the package's index file hands on. */
  private isOfferedBy(scope: string, { name, isMember }: Declaration): boolean {
    if (isMember) return false;
    return this.mentioning(name).some((file) => {
      const isIndex =
        posix.basename(posix.dirname(file.path)) === scope && posix.basename(moduleOf(file.path)) === scope;
      const { before, after } = (isIndex && this.parse(file)) || {};
      return [before, after].some((side) => side?.imports.some(({ binds }) => binds === name));
    });
  }

  /** What became of the declarations of a name. Locals and parameters count only where the claim can mean nothing else. */
  history(name: string, claim: Claim): Matching {
    const files = this.filesWith(name, claim);
    const all = files.flatMap(({ before, after }) =>
      [before, after].flatMap((side) => (side ? declarationsNamed(side, name) : [])),
    );
    const proper = all.filter((each) => !each.isIncidental);
    const wantsLocals =
      proper.length === 0 ||
      (claim.scope !== undefined &&
        !proper.some((each) => isInScope(each, claim.scope)) &&
        all.some((each) => each.isIncidental && each.scope.at(-1) === claim.scope?.split(".").at(-1)));
    // A constructor has its class's name, and is meant only where its signature or body is.
    const wantsConstructors =
      claim.kind === "signature_change" ||
      claim.kind === "modify" ||
      claim.scope?.endsWith(name) ||
      !proper.some((each) => each.isType);
    // A key whose value became a function, or stopped being one, was there all along.
    const places = new Set(proper.filter((each) => each.rule.reach === "member").map(placeOf));
    const isMeant = (each: Declaration) =>
      (wantsLocals || !each.isIncidental || (each.rule.reach === "member" && places.has(placeOf(each)))) &&
      (wantsConstructors || each.rule.kind !== "constructor");
    return matchDeclarations(files, (file: SourceFile) => declarationsNamed(file, name).filter(isMeant));
  }
}

/** Every declaration that is there after the change. */
export function presentIn({ kept, carried, moved, arrived }: Matching): Declaration[] {
  return [...arrived, ...[...moved, ...carried, ...kept].map((pair) => pair.after)];
}

export function formerIn({ kept, carried, moved, gone }: Matching): Declaration[] {
  return [...gone, ...[...moved, ...carried, ...kept].map((pair) => pair.before)];
}
