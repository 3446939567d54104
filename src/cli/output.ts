import { fstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DiffgateError } from "../errors.ts";
import { describeFileError, writeToDescriptor } from "../files.ts";

export const STDOUT = 1;
export const STDERR = 2;

export function print(text: string, descriptor: number = STDOUT): void {
  if (text !== "") writeToDescriptor(descriptor, text.endsWith("\n") ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function writeReport(path: string, text: string): void {
  if (path === "-" || path === "") throw new DiffgateError("usage", "--write needs the name of a file.");
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.endsWith("\n") ? text : `${text}\n`);
  } catch (error) {
    throw new DiffgateError("usage", `cannot write ${path}: ${describeFileError(error)}.`);
  }
}

export function isTerminal(descriptor: number): boolean {
  // node:tty is slow to load, and a pipe or a file is the common case.
  if (!fstatSync(descriptor).isCharacterDevice()) return false;
  return (require("node:tty") as typeof import("node:tty")).isatty(descriptor);
}

export function wantsColor(descriptor: number): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return TERM !== "dumb" && isTerminal(descriptor);
}
