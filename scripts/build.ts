import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { writeDeclarations } from "./declarations.ts";
import { copyGrammars } from "./grammars.ts";
import { writeLicences } from "./licences.ts";

const EXECUTABLES = {
  diffgate: "src/bin/diffgate.ts",
  "diff-contract": "src/bin/diff-contract.ts",
};

const PROGRAMS = {
  "diffgate-main": "src/cli/diffgate.ts",
  "diff-contract-main": "src/cli/diff-contract.ts",
};

/** Heavy and seldom needed. Each is a bundle of its own, read only when it is imported. */
const COLD_MODULES: Record<string, string> = {
  index: "src/index.ts",
  mcp: "src/mcp/index.ts",
  "install-hooks": "src/cli/commands/install-hooks.ts",
  "uninstall-hooks": "src/cli/commands/uninstall-hooks.ts",
  doctor: "src/cli/commands/doctor.ts",
};

/** The hooks before an agent's every tool call. Reading the whole program would take longer than they do. */
const GUARD = { "guard-main": "src/cli/agent-hook.ts" };
const COLD_FOR_GUARD = { "agent-loop": "src/agents/heavy.ts" };

/** Libraries that only an unusual contract needs. Each is a bundle of its own too. */
const COLD_LIBRARIES = { cosmiconfig: "cosmiconfig", micromatch: "micromatch" };

const keepApart = (modules: Record<string, string>): Plugin => ({
  name: "cold-modules",
  setup(bundler) {
    const bundleOf = new Map(Object.entries(modules).map(([name, path]) => [resolve(path), `./${name}.cjs`]));
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir, kind }) => {
      const bundle = kind === "entry-point" ? undefined : bundleOf.get(resolve(resolveDir, path));
      return bundle ? { path: bundle, external: true } : undefined;
    });
    bundler.onResolve({ filter: /^[a-z]/ }, ({ path }) => {
      return path in COLD_LIBRARIES ? { path: `./${path}.cjs`, external: true } : undefined;
    });
  },
});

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

const metafiles: Metafile[] = [];

async function bundle(options: BuildOptions): Promise<void> {
  metafiles.push((await build({ ...shared, ...options, metafile: true })).metafile);
}

rmSync("dist", { recursive: true, force: true });
copyGrammars("dist/grammars");
await bundle({ entryPoints: { ...PROGRAMS, ...COLD_MODULES }, plugins: [keepApart(COLD_MODULES)] });
await bundle({ entryPoints: { ...GUARD, ...COLD_FOR_GUARD }, plugins: [keepApart(COLD_FOR_GUARD)] });
// cosmiconfig asks for TypeScript only to run a file of code, which diffgate never does.
await bundle({ entryPoints: COLD_LIBRARIES, external: ["typescript"] });

// The launcher runs one function, in ASCII, and esbuild leaves other characters as they are in regular expressions.
const programs = Object.keys({ ...PROGRAMS, ...GUARD }).map((name) => {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const code = readFileSync(`dist/${name}.cjs`, "utf8").replace(/[\u0080-\uffff]/g, escaped);
  const program = Buffer.from(`(function(module,require,__dirname,__filename){${code}\n})`);
  writeFileSync(`dist/${name}.cjs`, program);
  return program;
});
const BUILD_ID = JSON.stringify(createHash("sha256").update(Buffer.concat(programs)).digest("hex").slice(0, 16));
await bundle({ entryPoints: EXECUTABLES, banner: { js: "#!/usr/bin/env node" }, define: { BUILD_ID } });
for (const name of Object.keys(EXECUTABLES)) chmodSync(`dist/${name}.cjs`, 0o755);

writeLicences(metafiles, "dist/LICENCES.txt");
await writeDeclarations("dist/types");
