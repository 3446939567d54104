import type { Palette } from "../report/palette.ts";
import type { StructuralDiff } from "../syntax/diff-shape.ts";
import { printable } from "../text/escape.ts";
import { plural } from "../text/words.ts";

type Listed = StructuralDiff["added"][number];
type Pair = StructuralDiff["body_changed"][number];

const nameOf = ({ scope, name }: Listed) => (scope ? `${scope}.${name}` : name);
const signed = (symbol: Listed) => nameOf(symbol) + symbol.signature.replace(/\s+/g, " ");
const placeOf = ({ path, line }: Listed) => `${path}:${line}`;

/** The report of `diffgate diff`: a line for each changed symbol. */
export function renderStructuralDiff(diff: StructuralDiff, paint: Palette): string {
  const line = (what: string, color: keyof Palette, symbol: Listed, text: string) =>
    `${paint[color](what.padEnd("signature".length))}  ${printable(`${symbol.kind} ${text}`)}  ${paint.dim(printable(placeOf(symbol)))}`;
  const pairs = (what: string, list: Pair[], text: (pair: Pair) => string) =>
    list.map((pair) => line(what, "yellow", pair.after, text(pair)));
  const lines = [
    ...diff.added.map((symbol) => line("added", "green", symbol, signed(symbol))),
    ...diff.deleted.map((symbol) => line("deleted", "red", symbol, signed(symbol))),
    ...pairs("renamed", diff.renamed, ({ before, after }) => `${nameOf(before)} → ${nameOf(after)}`),
    ...pairs("moved", diff.moved, ({ before, after }) => `${nameOf(before)} (${placeOf(before)}) → ${nameOf(after)}`),
    ...pairs("signature", diff.signature_changed, ({ before, after }) =>
      before.signature === after.signature ? signed(after) : `${signed(before)} → ${signed(after)}`,
    ),
    ...pairs("body", diff.body_changed, ({ after }) => nameOf(after)),
  ];
  const unchanged = `${plural(diff.unchanged_count, "symbol")} unchanged.`;
  return [...lines, lines.length > 0 ? unchanged : `No symbol changed; ${unchanged}`].join("\n");
}
