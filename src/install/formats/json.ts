import { type Node, parseTree, stripComments } from "jsonc-parser";
import { parseJson } from "../../text/json.ts";
import { END, type Format, lineStart, type Path } from "./format.ts";

// The library's own `modify` reformats neighbouring entries and drops the comments between them.

function nodeAt(text: string, path: Path): Node {
  let node = parseTree(text, [], { allowTrailingComma: true });
  for (const key of path) {
    // Of a key that is given twice, the last one counts.
    const members = node?.children;
    node =
      typeof key === "number"
        ? members?.[key]
        : members?.findLast((pair) => pair.children?.[0]?.value === key)?.children?.[1];
  }
  if (!node) throw new Error(`there is nothing at ${path.join(".")}`);
  return node;
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, from: number, to: number, insertion = ""): string {
  return text.slice(0, from) + insertion + text.slice(to);
}

/** Where the comma after a member stands, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const gap = /^(?:\s|\/\/.*|\/\*(?:[^*]|\*(?!\/))*\*\/)*/.exec(text.slice(endOf(member)))?.[0] ?? "";
  const at = endOf(member) + gap.length;
  return text[at] === "," ? at : undefined;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? "";
}

function insert(text: string, parent: Path, key: string | number, value: unknown): string {
  const container = nodeAt(text, parent);
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const isBroken = text.slice(container.offset, close).includes("\n");
  const label = key === END ? "" : `${JSON.stringify(key)}: `;
  const member =
    last && !isBroken
      ? ` ${label}${JSON.stringify(value)}`
      : `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll("\n", `\n${outer}${unit}`);
  if (!last) return isBroken ? splice(text, at, at, member) : splice(text, at, close, `${member}\n${outer}`);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${member},`);
  return splice(splice(text, at, at, member), endOf(last), endOf(last), ",");
}

function remove(text: string, path: Path): string {
  const node = nodeAt(text, path);
  const member = node.parent?.type === "property" ? node.parent : node;
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const own = commaAfter(text, member);
  const comma = own ?? (previous && commaAfter(text, previous));
  const blanked = comma === undefined ? text : splice(text, comma, comma + 1, "\0");
  // What follows on the member's line must not move up behind a line comment.
  const endsLine = /^\0?[ \t]*\r?\n/.test(blanked.slice(endOf(member)));
  const before = text.slice(0, member.offset);
  const from = (endsLine ? before.trimEnd() : before.replace(/[ \t]+$/, "")).length;
  return splice(blanked, from, endOf(member)).replace("\0", "");
}

export const json: Format = {
  parse: (text, name) => parseJson(text, name, "bad_settings"),
  insert,
  remove,
  holdsComment(text, path) {
    const node = nodeAt(text, path);
    const source = text.slice(node.offset, endOf(node));
    return stripComments(source) !== source;
  },
};

export function replaceJsonValue(text: string, path: Path, value: unknown): string {
  const node = nodeAt(text, path);
  return splice(text, node.offset, endOf(node), JSON.stringify(value));
}
