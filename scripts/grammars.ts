import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../src/syntax/languages/index.ts";

const COLLECTION = "@vscode/tree-sitter-wasm";

/** The runtime, and the grammars that the collection lacks or parses less with. */
const OWN_PACKAGES: Record<string, [name: string, file: string]> = {
  runtime: ["web-tree-sitter", "web-tree-sitter.wasm"],
  c: ["tree-sitter-c", "tree-sitter-c.wasm"],
  csharp: ["tree-sitter-c-sharp", "tree-sitter-c_sharp.wasm"],
  kotlin: ["@tree-sitter-grammars/tree-sitter-kotlin", "tree-sitter-kotlin.wasm"],
};

/** Copies each `.wasm` file into `folder`, with the licences that they come under. */
export function copyGrammars(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const filesOf = new Map<string, string[]>();
  for (const id of ["runtime", ...LANGUAGES.map((language) => language.id)]) {
    const [name, file] = OWN_PACKAGES[id] ?? [COLLECTION, `wasm/tree-sitter-${id}.wasm`];
    copyFileSync(join("node_modules", name, file), join(folder, `${id}.wasm`));
    filesOf.set(name, [...(filesOf.get(name) ?? []), `${id}.wasm`]);
  }
  const notices = [...filesOf].map(
    ([name, files]) =>
      `${files.join(", ")}\nfrom ${name}\n\n${readFileSync(join("node_modules", name, "LICENSE"), "utf8")}`,
  );
  writeFileSync(join(folder, "LICENSES.txt"), notices.join(`\n${"-".repeat(80)}\n\n`));
}
