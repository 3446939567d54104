/** How people and agents write the names of symbols and files. */

const CODE_EXTENSIONS =
  "py pyi pyx ts mts cts tsx js mjs cjs jsx go rs java rb rake gemspec erb c h cc cpp cxx hpp hh hxx ipp inl cs csproj " +
  "php kt kts sh bash zsh bat ps1 swift scala dart lua ex exs hs vue svelte astro scss sass proto graphql gradle cmake " +
  "md mdx rst adoc txt toml yml jsonc jsonl ini cfg tf prisma ipynb png jpg gif ico htm";
/** Also common as the names of members: `Response.json`. */
const DATA_EXTENSIONS = "json yaml xml html css less sql csv svg conf lock";
const FILE_EXTENSION = new RegExp(`[^.]\\.(?:${`${CODE_EXTENSIONS} ${DATA_EXTENSIONS}`.replaceAll(" ", "|")})$`);
const MEMBER_OF_CLASS = new RegExp(
  `^(?!Cargo\\.|[A-Z][a-z]+file\\.)[A-Z][a-z]\\w*\\.(?:${DATA_EXTENSIONS.replaceAll(" ", "|")})$`,
);
const WELL_KNOWN_FILE =
  /^(?:(?:Make|Docker|Gem|Rake|Jenkins|Proc|Just)file(?:\.[a-z]+)?|README|LICENSE|CHANGELOG|CODEOWNERS|go\.(?:mod|sum|work)|\.env(?:\.[\w.]+)?|\.\w+(?:ignore|rc|config|attributes|modules))$/;

export function cleanPath(path: string): string {
  return path
    .trim()
    .replaceAll("\\", "/")
    .replace(/\/(?:\.?\/)+/g, "/")
    .replace(/^\.\//, "");
}

/** Whether the text names a file rather than a container, a module or a folder. */
export function isFileName(text: string): boolean {
  const name = cleanPath(text).split("/").at(-1) ?? "";
  if (WELL_KNOWN_FILE.test(name)) return true;
  if (/[\\/]/.test(text)) return /\.\w+$/.test(name) && (text.includes("/") || FILE_EXTENSION.test(name));
  return FILE_EXTENSION.test(name) && !MEMBER_OF_CLASS.test(name) && !/::|#/.test(name);
}

export function hasDataExtension(text: string): boolean {
  return DATA_EXTENSIONS.split(" ").some((extension) => text.endsWith(`.${extension}`));
}

/** A file or a folder. `operator/` and Ruby's `/` are symbols. */
export function isPathName(text: string): boolean {
  return isFileName(text) || (/[\w\u00aa-\uffff)\]]\/|^\.\/./.test(text) && !/\boperator\s*\//.test(text));
}

export interface SymbolName {
  symbol: string;
  /** The containers, joined by dots. */
  scope?: string;
  path?: string;
}

const OPERATOR =
  /(?<![\w\u00aa-\uffff])operator(?:\s*(?:\(\)|\[\]|[-+*/%^&|~!=<>,]{1,3})|\s+[\w\u00aa-\uffff][\w\u00aa-\uffff:*&[\] ]*)|(?<=^|[.#:])(?:\[\]=?|<=>|[-+!~]@|[-+*/%^&|~!=<>]{1,3})$/;
const IDENTIFIER =
  /^(?:[#~]|@@?|r#)?[\w$\u00aa-\u1fff\u2100-\u218f\u3005-\uffff][\w$\u00aa-\u1fff\u2100-\u218f\u3005-\uffff-]*[?!=]?$/;
/** `#` after a name separates; after a dot, or first, it marks a private member. */
const SEPARATOR = /::|\.|\\|(?<=[\w\u00aa-\uffff$])(?<!(?:^|[.:])r)#/;
const NOT_A_CONTAINER = new Set(["", "self", "this", "cls", "crate", "prototype"]);

/** Splits `src/a.ts:Outer::Inner<T>#run(x)`; undefined if the text is not a name. */
export function readSymbol(text: string): SymbolName | undefined {
  const [, path, rest] = /^([^:#]+)(?:::?|#)(\D.*)$/s.exec(text) ?? [];
  if (path && rest && isFileName(path)) {
    const name = readQualified(rest);
    return name && { ...name, path: cleanPath(path) };
  }
  return readQualified(text.trim());
}

function readQualified(text: string): SymbolName | undefined {
  const operator = OPERATOR.exec(text);
  const parts = partsOf(operator ? text.slice(0, operator.index) : text);
  const symbol = operator ? operator[0].trim().replace(/^operator\s+(?=\W)/, "operator") : parts.pop();
  if (!symbol || !(operator || IDENTIFIER.test(symbol))) return undefined;
  const containers = parts.filter((part) => !NOT_A_CONTAINER.has(part));
  if (!containers.every((part) => IDENTIFIER.test(part))) return undefined;
  return containers.length > 0 ? { symbol, scope: containers.join(".") } : { symbol };
}

/** Drops what is not part of a name: a Go receiver's brackets, type arguments, a parameter list. */
function partsOf(text: string): string[] {
  return text
    .replace(/^\((?:\w+ )?\*?([^()\s]+)\)[. ](?=.)/, "$1.")
    .replace(/(?<=.)\(.*$/s, "")
    .replace(/(?<=[\w\u00aa-\uffff])(?:::)?(?:<.*>|\[.+\])/s, "")
    .split(SEPARATOR);
}

/** `A::B` as `A.B`. A module's path keeps its slashes. */
export function cleanScope(text: string): string {
  if (text.includes("/")) return cleanPath(text);
  return partsOf(text.trim().replace(/^\(\*?(.+)\)$|^\*(.+)$/, "$1$2"))
    .filter((part) => !NOT_A_CONTAINER.has(part))
    .join(".");
}
