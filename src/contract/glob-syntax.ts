import { DiffgateError } from "../errors.ts";
import { LIMITS } from "../limits.ts";

export interface ParsedGlob {
  /** It starts with `!`. */
  exception: boolean;
  /** One for each choice that braces offer: runs of names, with a `**` between each run and the next. */
  alternatives: string[][][];
}

/** Most globs are this plain. Each further expression would have to be compiled before every edit. */
const PLAIN = /^(?!.*\.\.)[\w*./-]+$/;
const CHOICE = /\{[^{}]*(?:,|\.\.)/;
const ONE_CHOICE = /\.\{(\w+)\}/g;

const MISTAKES: [RegExp, string][] = [
  [/^!?$/, 'is empty. Remove it, or write "**" for every path'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON reads the \t of "src\tests" as a tab
  [/[\u0000-\u001f]/, "holds a control character, as a single backslash makes in JSON. Write the path with /"],
  [/^!?(?:[a-z]:|~)\/|(?:^!?|\/)\.\.(?:\/|$)/i, "leaves the repository. Write it from the git root, as in src/auth"],
  [/\([^()/]*\||\/!\(/, "is an extended glob, but parentheses are literal here. Write {a,b}"],
  [/^[^{]*[*/],/, "looks like several globs joined by commas. Give each on its own"],
];

export function parseGlob(glob: string, rootedNames = false): ParsedGlob {
  const problem = globProblem(glob);
  if (problem) throw new DiffgateError("usage", problem);
  const text = withSlashes(glob);
  const exception = text.startsWith("!");
  const alternatives = expandBraces(exception ? text.slice(1) : text).map((choice) => runsOf(choice, rootedNames));
  return { exception, alternatives };
}

/** Why a glob cannot be used, and the fix. */
export function globProblem(glob: string): string | undefined {
  if (glob.length > LIMITS.globLength) {
    return `the glob "${glob.slice(0, 40)}…" is over the limit of ${LIMITS.globLength} characters.`;
  }
  if (PLAIN.test(glob)) return undefined;
  const text = withSlashes(glob);
  const problem = MISTAKES.find(([mistake]) => mistake.test(text))?.[1] ?? complexityProblem(text);
  return problem && `the glob ${JSON.stringify(glob)} ${problem}.`;
}

function complexityProblem(text: string): string | undefined {
  if (countChoices(text) > LIMITS.globs) return `is over the limit of ${LIMITS.globs} choices in braces`;
  if (!/[?[]/.test(text)) return undefined;
  const names = expandBraces(text).flatMap((choice) => choice.split("/"));
  const crowded = names.some((name) => /[?[]/.test(name) && name.split(/\*+/).length - 1 > LIMITS.globStars);
  return crowded ? `is over the limit of ${LIMITS.globStars} stars in a name that also has ? or [ ]` : undefined;
}

/** At least as many as the braces expand to, found without expanding them. */
export function countChoices(glob: string): number {
  if (!glob.includes("{")) return 1;
  let total = 1;
  const open: number[] = [];
  for (const [token, range] of glob.matchAll(/\{([^{},]*\.\.[^{},]*)\}|[{},]/g)) {
    if (range) total *= rangeSize(range);
    else if (token === "{") open.push(1);
    else if (token === "}") total *= open.pop() ?? 1;
    else if (open.length > 0) open.push((open.pop() ?? 1) + 1);
  }
  return total;
}

/** `1..9` or `a..z`. */
function rangeSize(range: string): number {
  const [from = "", to = ""] = range.split("..");
  const isNumeric = !Number.isNaN(Number(from) - Number(to));
  return Math.abs(isNumeric ? Number(from) - Number(to) : from.charCodeAt(0) - to.charCodeAt(0) || 0) + 1;
}

/** A backslash is Windows' separator, unless one before a closing bracket shows that it was meant as an escape. */
function withSlashes(glob: string): string {
  if (!glob.includes("\\")) return glob.trim();
  const unescaped = /\\[\])}]/.test(glob) ? glob.replace(/\\([[\](){}])/g, "$1") : glob;
  return unescaped.trim().replaceAll("\\", "/");
}

function expandBraces(text: string): string[] {
  if (!text.includes("{")) return [text];
  // People write `*.{ts, tsx}` and `*.{pem}`, which a shell would take literally.
  const tidy = text.replace(/\{[^{}]*\}/g, (set) => set.replace(/ *([{,}]) */g, "$1")).replace(ONE_CHOICE, ".$1");
  if (!CHOICE.test(tidy)) return [...new Set([text, tidy])];
  const { braces } = require("micromatch") as typeof import("micromatch");
  // The library would take quotes, parentheses and a `$` as hiding the braces that follow them.
  const escaped = tidy.replace(/["'`$()[\]]/g, "\\$&");
  return [text, ...braces(escaped, { expand: true }).filter((choice) => choice !== "")];
}

function runsOf(choice: string, rootedNames: boolean): string[][] {
  const anyDepth = !/\/[^/]|^\.?\/*$/.test(choice) && (!rootedNames || /[*?]/.test(choice));
  let run: string[] = [];
  const runs = anyDepth ? [[], run] : [run];
  for (const name of choice.split("/")) {
    // `src/**.ts` is a common way to write `src/**/*.ts`.
    if (name.startsWith("**")) {
      run = [];
      runs.push(run);
    }
    if (name !== "" && name !== "." && name !== "**") run.push(name);
  }
  return runs;
}
