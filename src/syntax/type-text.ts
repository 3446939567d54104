import { escapeRegExp } from "../text/words.ts";
import { splitPath } from "./source-file.ts";

/** A type as written, reduced to what finding its members needs. */
export interface WrittenType {
  /** Empty for arrays, tuples, functions and the like. */
  path: string[];
  /** What it is a collection of. */
  element?: string;
  /** What stands between the brackets of a tuple, or of a type that has no name. */
  parts?: string;
  /** It is held in an `Option`, a promise or a smart pointer, which has members of its own. */
  wrapped?: boolean;
}

const DECORATION =
  /\b(?:const|mut|dyn|impl|final|struct|class|enum|union|typename|readonly|volatile)\s|&?'\w+\s|[*&?"'!]|^\s*:(?!:)/g;
const NOTHING = /\|\s*(?:None|null|undefined|false)\b|\b(?:None|null|undefined)\s*\|/g;
const HOLDERS =
  /^(?:Option|Optional|optional|Result|Box|Arc|Rc|RefCell|Mutex|RwLock|Pin|Cow|Promise|Task|ValueTask|Readonly|Partial|Required|Omit|Pick|Type|type|(?:unique|shared|weak)_ptr)$/;
const OUTER_COMMA = /,(?![^<[(]*[>\])])/;
const LONGEST_TYPE = 400;

/** Reads `&mut Vec<Foo>`, `Optional["Foo"]` and `const ns::Foo*` alike. Undefined for a union or the like. */
export function readType(written: string): WrittenType | undefined {
  const text = written.slice(0, LONGEST_TYPE).replace(DECORATION, "").replace(NOTHING, "").trim();
  const parts = /^(?:struct ?)?\{(.*)$|^(?:\(|[Tt]uple\[|\[)([^;]*,[^;]*)[)\]]$/s.exec(text);
  if (parts && !/^\[\]|=>|->/.test(parts[2] ? text : "")) return { path: [], parts: parts[1] ?? parts[2] };
  const array = /^(?:(?:map)?\[[^\]]*\](.+)|(.+)\[\]|\[([^;]+).*\])$/s.exec(text);
  if (array) return { path: [], element: array[1] ?? array[2] ?? array[3] };
  const [, name, parameters] = /^([\w\u0080-\uffff$.:\\]+)\s*(?:[<[](.*)[>\]]|\(.*\))?$/s.exec(text) ?? [];
  if (!name) return undefined;
  const path = splitPath(name);
  if (parameters === undefined) return { path };
  const all = parameters.split(OUTER_COMMA);
  if (!HOLDERS.test(path.at(-1) ?? "")) return { path, element: all.at(-1) };
  const held = readType(all[0] ?? "");
  // Python's `Optional[T]` is a `T`, and Rust's pointers pass every call on.
  const isSeeThrough =
    text.endsWith("]") || /^(?:Box|Arc|Rc|Pin|Readonly|Partial|Required|Omit|Pick)$/.test(path.at(-1) ?? "");
  return held && { ...held, wrapped: held.wrapped || !isSeeThrough };
}

/** The type of one item of `Cart, Error`, or of one field of `cart: Cart; size: number`. */
export function partOf(parts: string, key: number | string): string | undefined {
  if (typeof key === "number") return parts.split(OUTER_COMMA)[key];
  return new RegExp(`(?:^|[;,\\n])\\s*${escapeRegExp(key)}:?[ \\t]+([^;,}\\n]+)`).exec(parts)?.[1];
}

/** The names in the path of a type that is being declared or extended. */
export function typePath(written: string): string[] {
  return splitPath(
    written
      .replace(DECORATION, "")
      .replace(/\s*[<[(].*/s, "")
      .trim(),
  );
}

/** What a function type gives back: `func() (Cart, error)`, `() => Cart`, `() -> Cart`. */
export function resultOf(written: string): string | undefined {
  const [, go, arrow] = /^func\([^()]*\) \(?([^,()]+)|^:? ?\([^()]*\) [=-]> (.+)$/.exec(written) ?? [];
  return go ?? arrow;
}

const TAKES =
  /^:? ?\((?:\w+\??: )?|\b(?:Action|Func(?=<[^<>]*,)|Predicate|Consumer|Function|UnaryOperator)<(?:\? super )?|\bFn(?:Mut|Once)?\(/;

/** What a function type is first handed: `(cart: Cart) => void`, `Action<Cart>`, `impl Fn(&Cart)`. */
export function firstParameterOf(written: string): string | undefined {
  const start = TAKES.exec(written);
  if (!start) return undefined;
  return /^[^,()<>]+(?:<[^<>]*>)?/.exec(written.slice(start.index + start[0].length))?.[0];
}
