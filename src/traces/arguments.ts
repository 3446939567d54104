import * as v from "valibot";
import { DiffgateError, type ErrorCode, isDiffgateError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";

const fold = (key: string) => key.toLowerCase().replace(/[-_ ]/g, "");

export function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description(description));
}

/** Checks an object from outside against its schema, whatever the letter case of its keys. An error names the key. */
export function readFields<Schema extends v.GenericSchema & { entries: v.ObjectEntries }>(
  schema: Schema,
  data: unknown,
  code: ErrorCode,
): v.InferOutput<Schema> {
  const known = Object.keys(schema.entries);
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new DiffgateError(code, `expected an object, with keys such as "${known[0]}".`);
  }
  const spellings = new Map([["claims", "claimed_actions"], ...known.map((key) => [fold(key), key] as const)]);
  const fields = Object.entries(data).map(([key, value]) => [spellings.get(fold(key)) ?? key, value]);
  const result = v.safeParse(schema, Object.fromEntries(fields), { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const key = excerpt(v.getDotPath(issue) ?? "");
  if (issue.expected === "never") throw new DiffgateError(code, `unknown key "${key}".${didYouMean(key, known)}`);
  if (issue.input === undefined) throw new DiffgateError(code, `"${key}" is missing.`);
  throw new DiffgateError(code, `"${key}" should be ${issue.expected}, not ${excerpt(issue.received)}.`);
}

/** Puts `place` before the message of any error that `read` reports. */
export function located<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw isDiffgateError(error) ? new DiffgateError(error.code, `${place}: ${error.message}`) : error;
  }
}
