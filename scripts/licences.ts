import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice)/i;

/** The licence of every package that has code in a bundle. A package with no licence text fails the build. */
export function writeLicences(metafiles: readonly Metafile[], target: string): void {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((out) => Object.entries(out.inputs)),
  );
  const folders = inputs.flatMap(
    ([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)?.[0]) || [],
  );
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  writeFileSync(target, ["diffgate bundles these libraries.\n", ...notices].join(`\n${"=".repeat(80)}\n`));
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder)
    .filter((file) => NOTICE_FILE.test(file))
    .map(read);
  if (texts.length === 0) throw new Error(`${name} is bundled but has no licence file.`);
  return `${name} ${version} (${license})\n\n${texts.join("\n\n")}\n`;
}
