import { DiffgateError, type ErrorCode } from "../errors.ts";

const PROBLEMS: Record<string, string> = {
  InvalidSymbol: "unexpected text (names and strings need straight double quotes)",
  PropertyNameExpected: "a key in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is text after the end",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: "a backslash must be doubled (or write paths with /)",
};

/** Reads JSON as people write it, comments and trailing commas included. An error names the line. */
export function parseJson(text: string, source: string, code: ErrorCode): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseLoosely(text, source, code);
  }
}

function parseLoosely(text: string, source: string, code: ErrorCode): unknown {
  const jsonc = require("jsonc-parser") as typeof import("jsonc-parser");
  const errors: import("jsonc-parser").ParseError[] = [];
  let value: unknown;
  try {
    value = jsonc.parse(text, errors, { allowTrailingComma: true });
  } catch {
    throw new DiffgateError(code, `${source} is nested too deeply to be read.`);
  }
  const [first] = errors;
  if (!first) return value;
  if (text.trim() === "") throw new DiffgateError(code, `${source} is empty; it should hold JSON.`);
  if (text.trimStart().startsWith("```")) {
    throw new DiffgateError(code, `${source}:1: not valid JSON: remove the Markdown fence (\`\`\`) around it.`);
  }
  const line = text.slice(0, first.offset).split("\n").length;
  if (/^(?:<{7}|={7}|>{7})/.test(text.slice(first.offset))) {
    throw new DiffgateError(code, `${source}:${line}: not valid JSON: a merge conflict is still to be resolved.`);
  }
  const problem = PROBLEMS[jsonc.printParseErrorCode(first.error)] ?? "unexpected text";
  throw new DiffgateError(code, `${source}:${line}: not valid JSON: ${problem}.`);
}

/** The line of an item of `list`, which lies within `data`, the value of `text`. */
export function lineOfItem(text: string, data: unknown, list: readonly unknown[], index: number): number | undefined {
  const jsonc = require("jsonc-parser") as typeof import("jsonc-parser");
  const pathTo = (value: unknown): (string | number)[] | undefined => {
    if (value === list) return [index];
    for (const [key, inner] of typeof value === "object" && value ? Object.entries(value) : []) {
      const rest = pathTo(inner);
      if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
    }
    return undefined;
  };
  try {
    const [tree, path] = [jsonc.parseTree(text), pathTo(data)];
    const node = tree && path && jsonc.findNodeAtLocation(tree, path);
    return node && text.slice(0, node.offset).split("\n").length;
  } catch {
    // It is nested too deeply.
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
