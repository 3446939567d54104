import { isAscii } from "node:buffer";
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { copyGrammars } from "./grammars.ts";

const EXECUTABLES = {
  diffgate: "src/bin/diffgate.ts",
  "diff-contract": "src/bin/diff-contract.ts",
};

const PROGRAMS = {
  "diffgate-main": "src/cli/diffgate.ts",
  "diff-contract-main": "src/cli/diff-contract.ts",
};

/** Heavy and seldom needed. Each is a bundle of its own, read only when it is imported. */
const COLD_MODULES: Record<string, string> = {};

/** Libraries that only an unusual contract needs. Each is a bundle of its own too. */
const COLD_LIBRARIES = { cosmiconfig: "cosmiconfig", micromatch: "micromatch" };

const keepColdModulesApart: Plugin = {
  name: "cold-modules",
  setup(bundler) {
    const bundleOf = new Map(Object.entries(COLD_MODULES).map(([name, path]) => [resolve(path), `./${name}.cjs`]));
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir, kind }) => {
      const bundle = kind === "entry-point" ? undefined : bundleOf.get(resolve(resolveDir, path));
      return bundle ? { path: bundle, external: true } : undefined;
    });
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path }) => {
      return path in COLD_LIBRARIES ? { path: `./${path}.cjs`, external: true } : undefined;
    });
  },
};

const shared: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  mainFields: ["module", "main"],
  // Node's ES module loader takes milliseconds to start; `require` is already there.
  supported: { "dynamic-import": false },
  minify: !process.env.DIFFGATE_DEBUG,
  logLevel: "warning",
};

rmSync("dist", { recursive: true, force: true });
copyGrammars("dist/grammars");
await build({ ...shared, entryPoints: { ...PROGRAMS, ...COLD_MODULES }, plugins: [keepColdModulesApart] });
// cosmiconfig asks for TypeScript only to run a file of code, which diffgate never does.
await build({ ...shared, entryPoints: COLD_LIBRARIES, external: ["typescript"] });

const programs = Object.keys(PROGRAMS).map((name) => readFileSync(`dist/${name}.cjs`));
if (!programs.every((program) => isAscii(program)))
  throw new Error("The launcher reads only ASCII: escape the character.");
const BUILD_ID = JSON.stringify(createHash("sha256").update(Buffer.concat(programs)).digest("hex").slice(0, 16));
await build({ ...shared, entryPoints: EXECUTABLES, banner: { js: "#!/usr/bin/env node" }, define: { BUILD_ID } });
for (const name of Object.keys(EXECUTABLES)) chmodSync(`dist/${name}.cjs`, 0o755);
