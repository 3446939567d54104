import { escapeRegExp } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { bindingAt, type Site } from "../scopes/bindings.ts";
import type { Repository } from "../scopes/repository.ts";
import { partOf, readType } from "../type-text.ts";
import { NamedType, selfType } from "./named-type.ts";

/** What is known of an expression. With no `type` it is something of the language's or a library's. */
export interface Inferred {
  type?: NamedType;
  /** What it is a collection of. */
  element?: () => Inferred | undefined;
  /** An item of a tuple, or a field of a type that has no name. */
  part?: (key: number | string) => Inferred | undefined;
  /** The type is held in an `Option` or the like. */
  wrapped?: boolean;
  /** It comes out of an imported library, and so does whatever comes out of it. */
  imported?: boolean;
}

export const LIBRARY: Inferred = {};

const SAYS_NOTHING = /^(?:var|auto|any|Any|unknown|object|Object|dynamic|mixed|_|\$\w+)$/;
const SELF_TYPES = /^(?:Self|self|static|this)$/;

/** What the text of a type means at the site. `through` is the type on which a member was reached. */
export function writtenType(
  repository: Repository,
  site: Site,
  text: string | undefined,
  through?: NamedType,
): Inferred | undefined {
  const written = readType(text ?? "");
  if (!written) return undefined;
  const { path, element, parts, wrapped } = written;
  const name = path.at(-1) ?? "";
  if (SELF_TYPES.test(name)) return { type: through ?? selfType(repository, site), wrapped };
  if (SAYS_NOTHING.test(name)) return undefined;
  const variable = bindingAt(site, name);
  if (variable?.node.type.includes("type_parameter")) {
    const type = boundOf(repository, variable);
    return type && { type, wrapped };
  }
  return {
    type: name ? new NamedType(repository, site, path) : undefined,
    element: element === undefined ? undefined : () => writtenType(repository, site, element, through),
    part: parts === undefined ? undefined : (key) => writtenType(repository, site, partOf(parts, key), through),
    wrapped,
  };
}

/** The first of the project's types that a type parameter must be: `T extends Cart`, `T: Send + Cart`, `where T: Cart`. */
function boundOf(repository: Repository, parameter: Declaration): NamedType | undefined {
  const header = parameter.node.one("^/^")?.text.split("{", 1)[0] ?? "";
  const bounds = new RegExp(`[<,e]\\s*\\b${escapeRegExp(parameter.name)}(?: ?:| extends) ([^,>=]+)`, "g");
  return [...header.matchAll(bounds)]
    .flatMap(([, all = ""]) => all.split(/[+&]/))
    .map((bound) => new NamedType(repository, parameter, readType(bound.replace(/<.*/s, ""))?.path ?? []))
    .find((type) => type.path.length > 0 && type.declarations.some((each) => each.isType));
}
