import { closeSync, fstatSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeAtomically } from "../files.ts";
import { locateRepository, stateDir } from "../git/locate.ts";

/** A hash of the bundles. V8 checks only the source's length, and would run old code from a stale cache. */
declare const BUILD_ID: string;

export interface CodeCache {
  /** What the runs that filled the cache loaded and how they ended. A run that adds to this took a new path. */
  seen: Set<string>;
  data?: Buffer;
}

const GENERATION = `${BUILD_ID}-${process.version}-${process.arch}`;
const MOST_FILES = 64;

/** One cache for each command, so that none reads code that only another runs. A hook keeps to its state folder. */
export function cacheFileFor(program: string, args: readonly string[]): string | undefined {
  const isHook = args[0] === "hook";
  const words = args.slice(0, isHook ? 3 : 1).filter((word) => /^[a-z][a-z-]{0,20}$/.test(word));
  const folder = isHook ? repositoryCache() : userCache();
  return folder && join(folder, `${GENERATION}-${[program, ...words].join("-")}`);
}

function repositoryCache(): string | undefined {
  const location = locateRepository(".");
  return location && join(stateDir(location), "code-cache");
}

function userCache(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folder = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, ".cache"));
  return folder && join(folder, "diffgate");
}

export function readCache(file: string): CodeCache {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    const { uid, mode } = fstatSync(descriptor);
    // The cache is code, so it counts only if nobody else can have written it.
    if (process.getuid && (uid !== process.getuid() || mode & 0o022)) return { seen: new Set() };
    const bytes = readFileSync(descriptor);
    const end = bytes.indexOf("\n");
    return { seen: new Set(bytes.toString("latin1", 0, end).trimEnd().split(" ")), data: bytes.subarray(end + 1) };
  } catch {
    return { seen: new Set() };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function writeCache(file: string, seen: Set<string>, createData: () => Buffer): void {
  try {
    const folder = dirname(file);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const names = readdirSync(folder);
    if (names.length > MOST_FILES) {
      for (const name of names) if (!name.startsWith(GENERATION)) rmSync(join(folder, name), { force: true });
    }
    // V8 copies data that does not start on a multiple of eight.
    const list = [...seen].join(" ");
    const heading = `${list.padEnd(list.length | 7)}\n`;
    writeAtomically(file, Buffer.concat([Buffer.from(heading), createData()]), 0o600);
  } catch {
    // Without a cache the next run is slower, and nothing else.
  }
}
