import { parseArgs } from "node:util";
import { DiffgateError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Command, Option } from "./command.ts";

const HELP: Option = { type: "boolean", short: "h", help: "Show this help" };

export function parseArguments(name: string, command: Command, args: string[]) {
  const options: Command["options"] = { ...command.options, help: HELP };
  // Hooks pass no flags, and loading Node's parser is a twentieth of what they cost.
  const { values, positionals, tokens } = args.some((arg) => arg.startsWith("-"))
    ? parseArgs({ args, options, strict: false, tokens: true })
    : { values: {} as Record<string, undefined>, positionals: args, tokens: [] };
  const refuse = (problem: string) => new DiffgateError("usage", `${problem} See "${name} --help".`);
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const option = Object.hasOwn(options, token.name) ? options[token.name] : undefined;
    if (!option) {
      const known = Object.keys(options).map((flag) => `--${flag}`);
      throw refuse(`unknown flag ${token.rawName}.${didYouMean(token.rawName, known)}`);
    }
    if (option.type === "boolean") {
      if (token.value !== undefined) throw refuse(`${token.rawName} takes no value.`);
    } else if (token.value === undefined || (!token.inlineValue && /^--[a-z-]+(=|$)/.test(token.value))) {
      throw refuse(`${token.rawName} needs a value.`);
    } else if (!option.multiple && seen.has(token.name)) throw refuse(`${token.rawName} can be given only once.`);
    seen.add(token.name);
  }
  if (!command.operands && positionals.length > 0) throw refuse(`unexpected argument "${positionals[0]}".`);
  return { flags: values as Parameters<Command["run"]>[0], operands: positionals, help: values.help === true };
}

export function helpTable(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`).join("\n");
}

export function helpFor(name: string, command: Command): string {
  const options = Object.entries({ ...command.options, help: HELP }).map(([flag, { short, value, help }]) => {
    return [`${short ? `-${short}, ` : ""}--${flag}${value ? ` ${value}` : ""}`, help] as const;
  });
  return [
    `Usage: ${name} [options] ${command.operands ?? ""}`.trimEnd(),
    command.description,
    `Options:\n${helpTable(options)}`,
    `Examples:\n${command.examples.map((example) => `  ${example}`).join("\n")}`,
  ].join("\n\n");
}
