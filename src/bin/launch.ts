import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { cacheFileFor, readCache, writeCache } from "./code-cache.ts";

interface Program {
  main(args: string[]): Promise<number>;
}

/**
 * Runs a program's bundle through V8's code cache. Only a finished run replaces the exit code `failure`, so a crash
 * never looks like a verdict.
 */
export async function launch(program: string, failure: number): Promise<void> {
  process.exitCode = failure;
  process.on("uncaughtException", (error) => {
    console.error(`${program}: internal error: ${error.message}`);
    process.exit(failure);
  });

  const args = process.argv.slice(2);
  const cacheFile = cacheFileFor(program, args);
  const cache = cacheFile ? readCache(cacheFile) : undefined;
  const filename = join(__dirname, `${program}-main.cjs`);
  // The build makes the bundle one function, in ASCII, and Latin-1 is the cheapest way to read that.
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: cache?.data });

  const seen = cache?.data && !script.cachedDataRejected ? cache.seen : new Set<string>();
  const seenBefore = seen.size;
  const load = (name: string) => {
    seen.add(name);
    return require(name);
  };
  const bundle = { exports: {} as Program };
  script.runInThisContext()(bundle, load, __dirname, filename);
  const code = await bundle.exports.main(args);
  if (cacheFile && seen.add(`exit-${code}`).size > seenBefore)
    writeCache(cacheFile, seen, () => script.createCachedData());
  process.exitCode = code;
}
