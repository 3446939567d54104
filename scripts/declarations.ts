import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";

const IMPORT = /(?<=from "|import\(")[^"]+/g;

/** Writes the library's declarations, and only those that it reaches, as CommonJS ones, which ES modules can import too. */
export async function writeDeclarations(target: string): Promise<void> {
  const emitted = mkdtempSync(join(tmpdir(), "diffgate-types-"));
  try {
    const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
    await execa("tsc", [...emit, "--rootDir", ".", "--outDir", emitted], { preferLocal: true });
    const reached = new Set(["index"]);
    for (const name of reached) {
      const text = readFileSync(join(emitted, "src", `${name}.d.ts`), "utf8").replace(IMPORT, (specifier) => {
        if (!specifier.startsWith(".")) throw new Error(`The public types reach ${specifier} through src/${name}.ts.`);
        reached.add(join(dirname(name), specifier.replace(/\.ts$/, "")));
        return specifier.replace(/\.ts$/, ".cjs");
      });
      mkdirSync(dirname(join(target, name)), { recursive: true });
      writeFileSync(join(target, `${name}.d.cts`), text);
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
