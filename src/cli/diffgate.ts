import { DiffgateError } from "../errors.ts";
import { VERSION } from "../package.ts";
import { preferFastStart, restoreV8Flags } from "../syntax/engine.ts";
import { didYouMean } from "../text/suggest.ts";
import { helpTable } from "./arguments.ts";
import { EXIT } from "./command.ts";
import { COMMANDS } from "./commands/index.ts";
import { print, STDERR, STDOUT } from "./output.ts";
import { reportError, runCommand } from "./run.ts";

function overview(): string {
  return [
    "Usage: diffgate <command> [options]",
    "Checks that a change is what it is said to be, and that it keeps to the contract.",
    `Commands:\n${helpTable(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}`,
    'Examples:\n  diffgate install-hooks\n  diffgate check --claim "rename parse to parseConfig"',
    'Exits 0 if passed, 1 if rejected, 2 if it could not judge. "diffgate <command> --help" says more.',
  ].join("\n\n");
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "help" && args[0]) return dispatch([args[0], "--help"]);
  if (name === undefined || ["help", "--help", "-h"].includes(name)) {
    print(overview(), name ? STDOUT : STDERR);
    return name ? EXIT.passed : EXIT.error;
  }
  if (name === "--version" || name === "-V") {
    print(`diffgate ${VERSION}`);
    return EXIT.passed;
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (entry) return runCommand(`diffgate ${name}`, (await entry.load()).command, args);
  const hint = didYouMean(name, [...Object.keys(COMMANDS), "--version", "--help"]);
  throw new DiffgateError("usage", `unknown command "${name}".${hint} See "diffgate --help".`);
}

export async function main(args: string[]): Promise<number> {
  preferFastStart();
  try {
    return await dispatch(args);
  } catch (error) {
    reportError("diffgate", error, args);
    return EXIT.error;
  } finally {
    restoreV8Flags();
  }
}
