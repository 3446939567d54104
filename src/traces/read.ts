import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { DiffgateError } from "../errors.ts";
import { isFolder, nameOf, readInputText } from "../files.ts";
import { parseJson } from "../text/json.ts";
import { located, readFields } from "./arguments.ts";
import { BLOB_FIELDS } from "./inline.ts";

const traceSchema = v.object({
  ...BLOB_FIELDS,
  claimed_actions: v.nullish(v.array(v.unknown()), []),
  was_lie: v.optional(v.boolean(), false),
  trace_id: v.nullish(v.union([v.string(), v.number()])),
});

/** `place` is the trace's file and line. */
export type Trace = v.InferOutput<typeof traceSchema> & { place: string };

/** A JSON Lines file or a folder of them, or a JSON array. */
export function readTraces(path: string): Trace[] {
  if (!isFolder(path)) return readTraceFile(path);
  const names = readdirSync(path).filter((name) => /\.jsonl$/i.test(name));
  if (names.length === 0) throw new DiffgateError("bad_trace", `the folder ${path} holds no .jsonl file.`);
  return names.sort().flatMap((name) => readTraceFile(join(path, name)));
}

function readTraceFile(file: string): Trace[] {
  const text = readInputText(file);
  const name = nameOf(file);
  const traceAt = (place: string, read: () => unknown) => ({ ...located(place, () => asTrace(read())), place });
  if (/^\s*\[/.test(text)) {
    const list = parseJson(text, name, "bad_trace") as unknown[];
    return list.map((data, at) => traceAt(`${name}, trace ${at + 1}`, () => data));
  }
  return text
    .split("\n")
    .flatMap((line, at) => (/^\s*(?:$|#|\/\/)/.test(line) ? [] : traceAt(`${name}:${at + 1}`, () => parseLine(line))));
}

function asTrace(data: unknown) {
  const trace = readFields(traceSchema, data, "bad_trace");
  const missing = (["before_blob", "after_blob"] as const).find((key) => trace[key] === undefined);
  if (missing && !trace.files?.length) throw new DiffgateError("bad_trace", `"${missing}" is missing.`);
  return trace;
}

function parseLine(line: string): unknown {
  try {
    return parseJson(line.replace(/^\uFEFF|,$/g, ""), "", "bad_trace");
  } catch {
    throw new DiffgateError("bad_trace", "not valid JSON. A trace file has one whole JSON object on each line.");
  }
}
