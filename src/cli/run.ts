import { type DiffgateError, describeError } from "../errors.ts";
import { printableLines } from "../text/escape.ts";
import { helpFor, parseArguments } from "./arguments.ts";
import { type Command, EXIT } from "./command.ts";
import { print, printJson, STDERR } from "./output.ts";

export async function runCommand(name: string, command: Command, args: string[]): Promise<number> {
  const { flags, operands, help } = parseArguments(name, command, args);
  if (!help) return command.run(flags, operands);
  print(helpFor(name, command));
  return EXIT.passed;
}

/** Looks at the raw arguments, since the error may be that they do not parse. */
function asksForJson(args: readonly string[]): boolean {
  return args.some(
    (arg, at) => arg === "--json" || arg === "--format=json" || (arg === "--format" && args[at + 1] === "json"),
  );
}

export function reportError(program: string, error: unknown, args: readonly string[]): DiffgateError["code"] {
  const described = describeError(error);
  if (asksForJson(args)) printJson({ error: described });
  print(`${program}: ${printableLines(described.message)}`, STDERR);
  if (process.env.DIFFGATE_DEBUG && error instanceof Error) print(error.stack ?? "", STDERR);
  return described.code;
}
