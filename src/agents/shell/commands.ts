import { LIMITS } from "../../limits.ts";
import { scriptsOf } from "./scripts.ts";

/** One simple command, with wrappers such as `env`, `sudo` and `npx` taken off. */
export interface ShellCommand {
  /** Without its folder or extension. Empty for bare assignments. */
  program: string;
  args: string[];
  /** Assignments made for it, or exported before it. */
  env: Record<string, string>;
  /** Where it runs, from where the line began. */
  folder: string;
  /** The files that `>` empties and `>>` adds to. */
  outputs: { path: string; appends: boolean }[];
}

const KEYWORDS = ["if", "then", "elif", "else", "while", "until", "do", "!", "{"];
/** Each wrapper's options that take a value. */
const WRAPPERS = new Map<string, string[]>([
  ...[...KEYWORDS, "command", "builtin", "exec", "time", "nohup", "cross-env", "bunx"].map(
    (name) => [name, []] as [string, string[]],
  ),
  ["env", ["-u", "--unset", "-C", "--chdir"]],
  ["sudo", ["-u", "-g", "-D"]],
  ["nice", ["-n"]],
  ["timeout", ["-s", "-k"]],
  ["xargs", ["-n", "-I", "-P", "-L", "-d"]],
  ["npx", ["-p", "--package"]],
]);
const PACKAGE_RUNNERS = ["npm", "pnpm", "yarn", "uv", "poetry", "bundle"];
const SHELLS = ["sh", "bash", "zsh", "dash", "pwsh", "powershell"];
const ASSIGNMENT = /^(?:\$env:)?([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST = 5;

function programOf(word = ""): string {
  return (word.split(/[\\/]/).at(-1) ?? "").replace(/\.(exe|cmd|cjs)$|(?<=.)@[^@]*$/i, "");
}

function unwrap(words: readonly string[], env: Record<string, string>): string[] {
  let at = 0;
  for (let word = words[at]; word !== undefined; word = words[at]) {
    const [, name, value] = ASSIGNMENT.exec(word) ?? [];
    const program = programOf(word);
    const valued = WRAPPERS.get(program);
    if (name !== undefined) env[name] = value ?? "";
    else if (PACKAGE_RUNNERS.includes(program)) at += Number(["exec", "dlx", "run"].includes(words[at + 1] ?? ""));
    else if (!valued) break;
    at++;
    while (name === undefined && /^(-|\d)/.test(words[at] ?? "")) at += valued?.includes(words[at] ?? "") ? 2 : 1;
  }
  return words.slice(at);
}

/** `opener` is the operator before the command. */
function split(script: string): { words: string[]; outputs: ShellCommand["outputs"]; opener?: string }[] {
  const parse = require("shell-quote/parse.js") as typeof import("shell-quote").parse;
  const parts: ReturnType<typeof split> = [{ words: [], outputs: [] }];
  let redirection = "";
  for (const token of parse(script, (name) => `$${name}`)) {
    const part = parts.at(-1);
    const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : undefined;
    const operator = typeof token === "object" && "op" in token && word === undefined ? token.op : "";
    if (word !== undefined && /^&?>/.test(redirection))
      part?.outputs.push({ path: word, appends: redirection.endsWith(">>") });
    else if (word !== undefined && !redirection) part?.words.push(word);
    redirection = /[<>](?!\()/.test(operator) ? operator : "";
    if (operator && !redirection) parts.push({ words: [], outputs: [], opener: operator });
  }
  return parts;
}

export function within(folder: string, path: string): string {
  return /^([/~$]|[a-z]:)/i.test(path) ? path : `${folder}/${path}`;
}

/** `folders` are those that the shell has been in, the present one last. */
function travel(folders: readonly string[], program: string, args: readonly string[]): readonly string[] {
  const [previous = ".", present = previous] = folders.slice(-2);
  if (program === "popd") return folders.length > 1 ? folders.slice(0, -1) : folders;
  if (program !== "cd" && program !== "pushd") return folders;
  const target = args.at(-1) ?? "~";
  return [previous, present, target === "-" ? previous : within(present, target)];
}

/** Every command that a line of shell would run, those of `sh -c`, `eval` and substitutions included. */
export function commandsOf(
  source: string,
  inherited: Record<string, string> = {},
  depth = 0,
  start = ".",
): ShellCommand[] {
  const exported = { ...inherited };
  const commands: ShellCommand[] = [];
  for (const script of scriptsOf(source)) {
    // A `cd` lasts only as long as its subshell.
    const outer: (readonly string[])[] = [];
    let folders: readonly string[] = [start];
    for (const { words, outputs, opener } of script.length > LIMITS.shellCharacters ? [] : splitOrNothing(script)) {
      if (opener?.endsWith("(")) outer.push(folders);
      else if (opener === ")") folders = outer.pop() ?? folders;
      const folder = folders.at(-1) ?? start;
      const env = { ...exported };
      const [first, ...args] = unwrap(words, env);
      const program = programOf(first);
      if (program === "export") unwrap(args, env);
      if (program === "export" || program === "") Object.assign(exported, env);
      const flag = SHELLS.includes(program) ? args.findIndex((arg) => /^-(\w*c|Command)$/.test(arg)) : -1;
      const inner = program === "eval" ? args.join(" ") : flag === -1 ? undefined : args[flag + 1];
      if (inner !== undefined && depth < DEEPEST) commands.push(...commandsOf(inner, env, depth + 1, folder));
      if (words.length + outputs.length > 0) commands.push({ program, args, env, folder, outputs });
      folders = travel(folders, program, args);
    }
  }
  return commands;
}

/** What shell-quote rejects, such as `${}`, a shell rejects too. */
function splitOrNothing(script: string): ReturnType<typeof split> {
  try {
    return split(script);
  } catch {
    return [];
  }
}
