import type { ChangedFile } from "../change/change.ts";
import type { Declaration } from "./declaration.ts";
import { likeness, RELATED } from "./likeness.ts";
import type { SyntaxNode } from "./node.ts";
import { declarationsNamed } from "./occurrences.ts";
import type { SourceFile } from "./source-file.ts";
import { signatureOf } from "./tokens.ts";

/** Both sides of a changed file, parsed. A side is absent where the file is. */
export interface ParsedFile {
  file: ChangedFile;
  before?: SourceFile;
  after?: SourceFile;
}

export interface Pair {
  before: Declaration;
  after: Declaration;
}

export interface Matching {
  /** In the same file and scope on both sides. */
  kept: Pair[];
  /** In a container that was renamed. */
  carried: Pair[];
  moved: Pair[];
  gone: Declaration[];
  arrived: Declaration[];
}

type Key = (declaration: Declaration) => string;

export function placeOf({ scope, name }: Declaration): string {
  return `${scope.join(".")} ${name}`;
}

function sortOf(declaration: Declaration): string {
  return `${declaration.isType} ${declaration.isCallable} ${declaration.rule.prototype === true}`;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Past this many declarations of one name, only the first few are tried as each one's partner. */
const MOST_PARTNERS = 20;

/** Takes out of `rest` the pairs that agree in `keyOf` and pass `fits`. */
function takePairs(
  rest: Pick<Matching, "gone" | "arrived">,
  keyOf: Key,
  fits: (before: Declaration, after: Declaration) => boolean = () => true,
): Pair[] {
  if (rest.gone.length === 0 || rest.arrived.length === 0) return [];
  const waiting = groupBy(rest.arrived, keyOf);
  const pairs: Pair[] = [];
  rest.gone = rest.gone.filter((before) => {
    const partners = waiting.get(keyOf(before)) ?? [];
    const index = partners.slice(0, MOST_PARTNERS).findIndex((after) => fits(before, after));
    if (index >= 0) pairs.push({ before, after: partners.splice(index, 1)[0] as Declaration });
    return index < 0;
  });
  const taken = new Set(pairs.map((pair) => pair.after));
  rest.arrived = rest.arrived.filter((after) => !taken.has(after));
  return pairs;
}

/** A variable that is assigned twice is one symbol, and so is a function that is written out twice. */
export function withoutRepeats(declarations: Declaration[]): Declaration[] {
  return [...groupBy(declarations, placeOf).values()].flatMap((group) => {
    if (group.length === 1) return group;
    const distinct = groupBy(
      group,
      (each) =>
        `${sortOf(each)} ${each.isCallable && signatureOf(each)} ${each.container?.rule.implements && each.container.bases[0]?.text}`,
    );
    return [...distinct.values()].flatMap((same) => same.slice(0, 1));
  });
}

/** Says what became of each declaration that `pick` finds. */
export function matchDeclarations(files: readonly ParsedFile[], pick: (file: SourceFile) => Declaration[]): Matching {
  const all: Matching = { kept: [], carried: [], moved: [], gone: [], arrived: [] };
  for (const { before, after } of files) {
    const rest = {
      gone: withoutRepeats(before ? pick(before) : []),
      arrived: withoutRepeats(after ? pick(after) : []),
    };
    const kept = [
      takePairs(rest, placeOf, (a, b) => a.node.text === b.node.text),
      takePairs(rest, placeOf, (a, b) => sortOf(a) === sortOf(b) && signatureOf(a) === signatureOf(b)),
      takePairs(rest, placeOf, (a, b) => sortOf(a) === sortOf(b)),
      takePairs(rest, placeOf),
    ];
    for (const pair of kept.flat()) all.kept.push(pair);
    for (const pair of takePairs(rest, (each) => each.name, isInRenamedContainer)) all.carried.push(pair);
    for (const each of rest.gone) all.gone.push(each);
    for (const each of rest.arrived) all.arrived.push(each);
  }
  const isSame = (a: Declaration, b: Declaration) => sortOf(a) === sortOf(b) && likeness(a, b) >= RELATED;
  // A field or a bare signature has too little in it to be recognised under another owner.
  const hasSubstance = (each: Declaration) => each.body.length > 0 || each.value !== undefined;
  all.moved = [
    ...takePairs(all, placeOf, isSame),
    ...takePairs(
      all,
      (each) => each.name,
      (a, b) => hasSubstance(a) && isSame(a, b),
    ),
  ];
  return all;
}

/** The two scopes differ in one container, whose old name is gone from the file and whose new name is new to it. */
export function isInRenamedContainer(before: Declaration, after: Declaration): boolean {
  if (before.scope.length !== after.scope.length) return false;
  const differing = before.scope.flatMap((name, index) => (name === after.scope[index] ? [] : index));
  const [index] = differing;
  if (index === undefined || differing.length > 1) return false;
  const [oldName, newName] = [before.scope[index] as string, after.scope[index] as string];
  const declares = (file: SourceFile, name: string) => declarationsNamed(file, name).some((each) => !each.isIncidental);
  return declares(before.file, oldName) && !declares(after.file, oldName) && !declares(before.file, newName);
}

/** The top-level statements of one version whose text the other lacks. */
export function statementsNotIn(one: SourceFile, other: SourceFile): SyntaxNode[] {
  const spare = groupBy(other.root.children, (node) => node.text);
  return one.root.children.filter((node) => !spare.get(node.text)?.pop());
}
