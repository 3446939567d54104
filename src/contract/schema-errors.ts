import type { BaseIssue, GenericSchema } from "valibot";
import { closest } from "../text/suggest.ts";

/** Words that people reach for, too far from the real key for a spelling check to find. */
const OTHER_WORDS: Record<string, string> = {
  deny: "forbid",
  denied: "forbid",
  block: "forbid",
  blocked: "forbid",
  disallow: "forbid",
  forbidden: "forbid",
  protect: "forbid",
  protected: "forbid",
  include: "allow",
  exclude: "ignore",
  radius: "expect",
  size: "expect",
  tests: "requireTests",
  description: "task",
};

const TYPES: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  string: "text in quotes",
  strict_object: "an object",
};

type Keyed = GenericSchema & { entries?: Record<string, Keyed>; wrapped?: Keyed };

/** Says which key is wrong and how to mend it. */
export function explainIssue(issue: BaseIssue<unknown>, schema: Keyed): string {
  const steps = issue.path ?? [];
  const keys = steps.map(({ key }) => key as string | number);
  const name = keys.map((key, at) => (typeof key === "number" ? `[${key}]` : at > 0 ? `.${key}` : key)).join("");
  const last = steps.at(-1);
  if (last?.origin === "key") {
    if (Array.isArray(last.input)) return `"${keys[0]}" must be an object, not a list.`;
    return `unknown key "${name}". ${suggestKey(keys.map(String), schema)}`;
  }
  if (issue.type === "check") return `in "${name}", ${issue.message}`;
  const found = `not ${describeValue(issue.input)}`;
  if (issue.type === "picklist") {
    const words = [...(issue.expected ?? "").matchAll(/"([^"]+)"/g)].map(([, word]) => word as string);
    const match = closest(String(issue.input), words);
    return `"${name}" must be one of ${words.join(", ")}, ${found}.${match ? ` Did you mean "${match}"?` : ""}`;
  }
  return `"${name}" must be ${TYPES[issue.type] ?? issue.expected}, ${found}.${suggestValue(issue)}`;
}

function suggestKey(keys: string[], schema: Keyed): string {
  const unknown = keys.pop() ?? "";
  const entries = keys.reduce((parent, key) => parent[key]?.wrapped?.entries ?? {}, schema.entries ?? {});
  const known = Object.keys(entries).filter((key) => key !== "$schema");
  const [outer = "", inner] = unknown.split(".");
  if (inner && known.includes(outer)) return `Nest it: "${outer}": {"${inner}": …}.`;
  const match = closest(unknown, known) ?? known.find((key) => key === OTHER_WORDS[unknown.toLowerCase()]);
  return match ? `Did you mean "${match}"?` : `Remove it, or use one of ${known.join(", ")}.`;
}

function suggestValue({ type, input }: BaseIssue<unknown>): string {
  if (type === "array")
    return ` Write ${typeof input === "string" ? `[${describeValue(input)}]` : '["…"], or [] for none'}.`;
  if (type !== "boolean" || typeof input !== "string") return "";
  return /^(?:true|yes|on|1)$/i.test(input) ? " Write true, with no quotes." : " Write it with no quotes.";
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 80)) : String(value);
}
