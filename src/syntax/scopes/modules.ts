import { posix } from "node:path";
import { mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { type Language, languageOfPath } from "../languages/index.ts";
import { groupBy } from "../matching.ts";
import { declarationsNamed } from "../occurrences.ts";
import { type PlacedImport, remembered, type SourceFile } from "../source-file.ts";
import { fold, isOwnCode, nearness, type Repository } from "./repository.ts";

// Imports, in languages where a module is a file.

/** `external`: it is handed on from outside the repository. `unlocated`: the module itself is not in it. */
export type Origin = Declaration[] | "external" | "unlocated";

/** A file's path as a module: with no extension, and an index file standing for its directory. */
export function moduleOf(path: string): string {
  const bare = `/${path.replace(/(?:\.d)?\.\w+$/, "")}`;
  return languageOfPath(path)?.indexFiles?.includes(posix.basename(bare)) ? posix.dirname(bare) : bare;
}

const modulesByName = remembered((repository: Repository) => {
  const paths = repository.snapshot.paths().filter((path) => languageOfPath(path)?.modules === "file");
  return groupBy(paths, (path) => posix.basename(moduleOf(path)));
});

interface Package {
  name: string;
  folder: string;
  /** Of its manifest. */
  text: string;
}

const manifests = remembered((_: Repository) => new Map<string, Package[]>());
/** What an import may spell out although it is no part of the module's name. */
const WRITTEN_FILE = /(?:\/index)?(?:\.[cm]?[jt]sx?)?$/;
const MOST_MANIFESTS = 300;

/** The packages that the repository holds. */
function packagesOf(repository: Repository, { manifest }: Language): Package[] {
  if (!manifest) return [];
  const [file, pattern] = manifest;
  let packages = manifests(repository).get(file);
  if (!packages) {
    const paths = repository.snapshot
      .paths()
      .filter((path) => posix.basename(path) === file && isOwnCode(path))
      .slice(0, MOST_MANIFESTS);
    repository.snapshot.preload(paths);
    packages = paths.map((path) => ({
      name: pattern.exec(repository.textOf(path))?.[1] ?? "",
      folder: posix.dirname(`/${path}`),
      text: repository.textOf(path),
    }));
    manifests(repository).set(file, packages);
  }
  return packages;
}

/** The files that a module's path leads to from the file `from`. */
export function locate(repository: Repository, from: string, steps: string[]): string[] {
  const key = [from, ...steps].join("\n");
  const files = located(repository).get(key) ?? findModule(repository, from, steps);
  located(repository).set(key, files);
  return files;
}

const located = remembered((_: Repository) => new Map<string, string[]>());

function findModule(repository: Repository, from: string, steps: string[]): string[] {
  const language = repository.languageOf(from);
  const [first] = steps;
  if (!language || first === undefined) return [];
  const named = (module: string) =>
    (modulesByName(repository).get(posix.basename(module)) ?? []).filter(
      (path) => languageOfPath(path)?.family === language.family,
    );
  const exactly = (module: string) => named(module).filter((path) => moduleOf(path) === module);
  const below = (start: string, rest: string[]) =>
    exactly(posix.resolve(start, ...rest).replace(WRITTEN_FILE, "") || "/");

  if (first.startsWith(".")) return below(posix.dirname(`/${from}`), steps);
  const anchor = Object.hasOwn(language.anchors ?? {}, first) ? language.anchors?.[first] : undefined;
  if (anchor === "root") return below(`/${from}`.replace(/(\/src)\/.*$|\/[^/]*$/, "$1") || "/", steps.slice(1));
  if (anchor) {
    const ups = steps.filter((step) => language.anchors?.[step] === "parent").map(() => "..");
    return below(moduleOf(from), [...ups, ...steps.slice(Math.max(1, ups.length))]);
  }

  const written = steps.join("/").replace(WRITTEN_FILE, "");
  const tail = `/${written.replace(/^(?:[@~#]|\$lib)\/?/, "")}`;
  // A package in JavaScript has a name of one step, and a file that shares it is not meant.
  const mayBeFile = !language.moduleMark || written.includes("/") || tail !== `/${written}`;
  const isImportable = (path: string) => {
    const start = moduleOf(path).slice(0, -tail.length);
    if (language.anchors)
      return (
        !language.standardModules?.test(first) && (isWithin(moduleOf(from), start) || isWithin(start, moduleOf(from)))
      );
    return !(language.importsFromTop && exactly(start).length > 0);
  };
  const found = mayBeFile ? named(tail).filter((path) => moduleOf(path).endsWith(tail) && isImportable(path)) : [];
  const others = found.filter((path) => path !== from);
  const best = Math.max(...others.map((path) => nearness(path, from)));
  if (others.length > 0) return others.filter((path) => nearness(path, from) === best);

  return ownPackages(repository, from, language, written).flatMap(({ name, folder }) => {
    const rest = written.slice(name.length + 1).replace(/^(?:dist|src|lib)\b\/?/, "");
    return ["src", "lib", "."].flatMap((source) => below(folder, [source, rest]));
  });
}

function isWithin(module: string, outer: string): boolean {
  return `${module}/`.startsWith(posix.join("/", outer, "/"));
}

/** The repository's packages that the import may mean, unless the importer takes a published release of that name. */
function ownPackages(repository: Repository, from: string, language: Language, written: string) {
  const path = `${written}/`.replaceAll("-", "_");
  const packages = packagesOf(repository, language);
  const takesRelease = (name: string) =>
    packages.some(
      ({ folder, text }) => folder !== "/" && isWithin(`/${from}`, folder) && language.takesRelease?.(name).test(text),
    );
  return packages.filter(
    ({ name }) =>
      name && path[name.length] === "/" && path.startsWith(name.replaceAll("-", "_")) && !takesRelease(name),
  );
}

/** Whether the path starts inside the repository, even if it cannot be followed to its end. */
export function isInternal(repository: Repository, from: string, path: string[]): boolean {
  const language = repository.languageOf(from);
  const [first = ""] = path;
  if (!language) return false;
  if (/^(?:\.|[@~]\/|#)/.test(first) || Object.hasOwn(language.anchors ?? {}, first)) return true;
  return locate(repository, from, [first]).length > 0 || ownPackages(repository, from, language, first).length > 0;
}

/** What a path such as `pkg.util.parse` finally names, through any re-exports. */
export function follow(repository: Repository, from: string, path: string[], seen = new Set<string>()): Origin {
  let origin: Origin = "unlocated";
  for (let length = path.length - 1; length > 0; length--) {
    const files = locate(repository, from, path.slice(0, length));
    for (const file of files) {
      origin = offeredBy(repository, file, path.slice(length), seen, from);
      if (origin.length > 0) return origin;
    }
    if (files.length > 0) break;
  }
  // A module that is written inside this file.
  const anchors = repository.languageOf(from)?.anchors;
  const inline = anchors
    ? offeredBy(
        repository,
        from,
        path.filter((step) => !Object.hasOwn(anchors, step)),
        seen,
        from,
      )
    : [];
  return Array.isArray(inline) && inline.length > 0 ? inline : origin;
}

const HANDS_ON_ALL =
  /import \*|export \*|::\*|[ {]\*[,}]|(?:\.\.\.|module\.exports = )require\(|^module\.exports = \w+;?$/m;
const MOST_HOPS = 60;
/** A wildcard that leads nowhere makes the path longer at each hop. */
const MOST_NAMES = 4;

function offeredBy(
  repository: Repository,
  path: string,
  names: string[],
  seen: Set<string>,
  importer: string,
): Declaration[] | "external" {
  const [first = "", last = ""] = [names[0], names.at(-1)];
  const key = `${path} ${names.join(".")}`;
  if (seen.has(key) || seen.size > MOST_HOPS || names.length > MOST_NAMES) return [];
  const text = repository.textOf(path);
  if (!mentions(text, first) && !HANDS_ON_ALL.test(text)) return [];
  seen.add(key);
  const file = repository.open(path);
  if (!file) return [];

  const scope = names.slice(0, -1).join(".");
  const exported = file.language.defaultExport?.exec(text)?.[1];
  const own = declarationsNamed(file, last).filter((each) => {
    const place = each.scope.join(".");
    return !each.isIncidental && (place === scope || (scope === "" && place === exported));
  });
  if (own.length > 0) return own;

  const whole = file.imports.find(({ binds, path: steps }) => binds === exported && exported && steps.length === 1);
  const inWhole = whole && follow(repository, path, [...whole.path, ...names], seen);
  if (Array.isArray(inWhole) && inWhole.length > 0) return inWhole;

  // An import by name hides the wildcards, which can lead in circles until the hops run out.
  const offering = [first, undefined].flatMap((name) => file.imports.filter(({ binds }) => binds === name));
  for (const each of offering.filter((one) => isHandedOn(file, one, importer))) {
    const onward = each.binds ? [...each.path, ...names.slice(1)] : [...each.path, ...names];
    // A whole module under a name, or a name given to something in this file.
    if (onward.length === 1) return "external";
    const origin = follow(repository, path, onward, seen);
    if (
      Array.isArray(origin)
        ? origin.length > 0
        : each.binds && (origin === "external" || !isInternal(repository, path, onward))
    ) {
      return Array.isArray(origin) ? origin : "external";
    }
  }
  return [];
}

/** Whether the importer of a file can have what that file itself imports. */
function isHandedOn(file: SourceFile, imported: PlacedImport, importer: string): boolean {
  const { handsOn, anchors } = file.language;
  const isInside = anchors && isWithin(moduleOf(importer), moduleOf(file.path));
  return imported.passedOn || isInside || (handsOn?.(imported.statement, imported.binds, file.text) ?? true);
}

/** Whether an import's path names the directory that holds the file, in a language whose packages are directories. */
export function importsDirectoryOf(repository: Repository, imported: string, file: SourceFile): boolean {
  const folder = posix.dirname(`/${file.path}`);
  const holders = packagesOf(repository, file.language).filter((each) => each.name && isWithin(folder, each.folder));
  if (holders.length > 0)
    return holders.some((each) => posix.join(each.name, posix.relative(each.folder, folder)) === imported);
  if (file.language.standardModules?.test(imported)) return false;
  if (folder !== "/") return `/${imported}`.endsWith(folder) || folder.endsWith(`/src/${imported}`);
  return imported.includes(".") && fold(posix.basename(imported)) === fold(file.namespace[0] ?? "");
}
