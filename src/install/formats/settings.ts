import { DiffgateError } from "../../errors.ts";
import { normalizeText } from "../../text/decode.ts";
import { isRecord } from "../../text/json.ts";
import type { Plan } from "../plan.ts";
import { type Format, nest, type Path, valueAt } from "./format.ts";
import { json } from "./json.ts";
import { toml } from "./toml.ts";
import { yaml } from "./yaml.ts";

type Matcher = (entry: Record<string, unknown>, path: Path) => boolean;

function formatOf(name: string): Format {
  if (/\.ya?ml$/.test(name)) return yaml;
  return name.endsWith(".toml") ? toml : json;
}

function pathsWhere(data: unknown, matches: Matcher, path: Path = []): Path[] {
  if (Array.isArray(data)) return data.flatMap((item, index) => pathsWhere(item, matches, [...path, index]));
  if (!isRecord(data)) return [];
  if (matches(data, path)) return [path];
  return Object.entries(data).flatMap(([key, value]) => pathsWhere(value, matches, [...path, key]));
}

/** Another tool's settings file, in JSON, YAML or TOML. Edits give a new one. */
export class Settings {
  readonly name: string;
  readonly text: string;
  readonly #format: Format;
  readonly #data: unknown;

  constructor(name: string, text: string) {
    this.name = name;
    this.text = text;
    this.#format = formatOf(name);
    this.#data = this.#format.parse(text, name);
  }

  get(...path: Path): unknown {
    return valueAt(this.#data, path);
  }

  find(matches: Matcher): Path[] {
    return pathsWhere(this.#data, matches);
  }

  /** Adds a value that is not there yet, and the containers on the way to it. */
  with(path: Path, value: unknown): Settings {
    for (const [depth, key] of path.entries()) {
      const parent = path.slice(0, depth);
      const container = this.get(...parent);
      // In YAML, a key with nothing under it is null.
      const isUnfilled = container === null && this.#format === yaml;
      if (!isUnfilled && !(typeof key === "number" ? Array.isArray(container) : isRecord(container))) {
        const what = `${parent.length > 0 ? `"${parent.join(".")}"` : "the file"} should be`;
        throw new DiffgateError(
          "bad_settings",
          `${this.name}: ${what} ${typeof key === "number" ? "a list" : "an object"}.`,
        );
      }
      if (this.get(...parent, key) !== undefined) continue;
      const text = this.#format.insert(this.text, parent, key, nest(path.slice(depth + 1), value));
      if (this.#isGainedIn(text, path)) return new Settings(this.name, text);
      const entry = JSON.stringify(nest(path, value));
      throw new DiffgateError(
        "bad_settings",
        `cannot add to ${this.name} as it is laid out. Add this by hand: ${entry}`,
      );
    }
    return this;
  }

  /** It is not where TOML has written the table inline, for one. */
  #isGainedIn(text: string, path: Path): boolean {
    const size = (settings: Settings) => Object.keys(settings.get(...path.slice(0, -1)) ?? {}).length;
    try {
      return size(new Settings(this.name, text)) > size(this);
    } catch {
      return false;
    }
  }

  /** Removes the entries that match, with the containers that hold nothing else, down to the depth `keep`. */
  without(matches: Matcher, keep = 0): Settings {
    const [found] = this.find(matches);
    if (!found) return this;
    let path = found;
    while (path.length > keep + 1 && this.#existsOnlyFor(path)) path = path.slice(0, -1);
    const rest = this.withoutKey(path);
    return rest.text === this.text ? this : rest.without(matches, keep);
  }

  withoutKey(path: Path): Settings {
    return new Settings(this.name, this.#format.remove(this.text, path));
  }

  #existsOnlyFor(path: Path): boolean {
    const parent = path.slice(0, -1);
    // An item such as `{matcher, hooks}` or `{repo, hooks}` means nothing without its hooks.
    const isGroup = path.at(-1) === "hooks" && typeof parent.at(-1) === "number";
    const isSole = Object.keys(this.get(...parent) as object).length === 1;
    return (isGroup || isSole) && !this.#format.holdsComment(this.text, parent);
  }
}

export function readSettings(plan: Plan, path: string): Settings {
  return new Settings(path, normalizeText(plan.text(path) ?? ""));
}
