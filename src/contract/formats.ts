import { basename, extname } from "node:path";
import { DiffgateError, messageOf } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { parseJson } from "../text/json.ts";
import type { Contract } from "./contract.ts";
import { parseContract } from "./schema.ts";

const CODE = [".js", ".cjs", ".mjs", ".ts", ".cts", ".mts"];
const YAML = [".yaml", ".yml"];

function nameOf(path: string): string {
  return basename(path).toLowerCase();
}

/** Most `package.json` files hold none, and one that is broken for other reasons is not diffgate's business. */
export function holdsContract(text: string, path: string): boolean {
  return nameOf(path) !== "package.json" || /"diffgate"\s*:\s*[{[]/.test(text);
}

/** The contract in a file's text; undefined for a `package.json` that has none. */
export function contractFromText(text: string, path: string, source = path): Contract | undefined {
  if (!holdsContract(text, path)) return undefined;
  const name = nameOf(path);
  if (name === "package.json") {
    const section = (parseJson(text, source, "bad_contract") as { diffgate?: unknown } | null)?.diffgate;
    return section === undefined ? undefined : parseContract(section, `the "diffgate" key of ${source}`);
  }
  const extension = extname(name);
  if (CODE.includes(extension)) {
    throw new DiffgateError("bad_contract", `${source} is code, which diffgate never runs. Use JSON or YAML.`);
  }
  if (text.length > LIMITS.settingsBytes) {
    throw new DiffgateError("limit_exceeded", `${source} is over the limit of ${LIMITS.settingsBytes / 2 ** 20} MiB.`);
  }
  const isJson = extension === ".json" || (!YAML.includes(extension) && /^\s*[{/]/.test(text));
  return parseContract(isJson ? readJson(text, source) : readYaml(text, source), source);
}

function readJson(text: string, source: string): unknown {
  const data = parseJson(text, source, "bad_contract");
  const keys = text.match(/"\w+"(?=\s*:)/g) ?? [];
  if (new Set(keys).size < keys.length) refuseRepeatedKeys(text, source);
  return data;
}

/** JSON keeps the last of two `forbid` lists and drops the first without a word. */
function refuseRepeatedKeys(text: string, source: string): void {
  const { visit } = require("jsonc-parser") as typeof import("jsonc-parser");
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(key, _offset, _length, line, _column, parents) {
      const name = [...parents(), key].join(".");
      if (seen.has(name)) {
        throw new DiffgateError("bad_contract", `${source}:${line + 1}: "${name}" is given twice. Join the two.`);
      }
      seen.add(name);
    },
  });
}

/**
 * Only cosmiconfig's loader is used. Its explorer would run `.config/config.js` as it starts, follow `$import` out of
 * the repository, and read the disk where a revision is meant.
 */
function readYaml(text: string, source: string): unknown {
  const { defaultLoadersSync } = require("cosmiconfig") as typeof import("cosmiconfig");
  try {
    return defaultLoadersSync[".yaml"](source, text) ?? {};
  } catch (error) {
    const { reason = messageOf(error), mark } = error as { reason?: string; mark?: { line: number } };
    throw new DiffgateError(
      "bad_contract",
      `${source}${mark ? `:${mark.line + 1}` : ""}: not valid YAML: ${reason}.${yamlHint(text, reason)}`,
    );
  }
}

function yamlHint(text: string, reason: string): string {
  if (text.trimStart().startsWith("```")) return " Remove the Markdown fence (```) around it.";
  if (text.includes("\u00a0")) return " It holds a no-break space, as text copied from a web page does: retype it.";
  return /alias|tag/.test(reason) ? " A glob that starts with * or ! needs quotes." : "";
}
