import { type Change, type ChangedFile, preloadFiles } from "../change/change.ts";
import { languageOf, openChanged } from "./changed-files.ts";
import type { Declaration } from "./declaration.ts";
import type { DiffSymbol, StructuralDiff } from "./diff-shape.ts";
import { ALIKE, likeness, wordsOf } from "./likeness.ts";
import {
  groupBy,
  type Matching,
  matchDeclarations,
  type Pair,
  placeOf,
  statementsNotIn,
  withoutRepeats,
} from "./matching.ts";
import { isInFunctionBody, symbolsIn, symbolsOf } from "./outline.ts";
import { type SourceFile, withTrees } from "./source-file.ts";
import { codeOf, signatureOf, spell } from "./tokens.ts";

export type { StructuralDiff };

export async function structuralDiff(
  change: Change,
  files: readonly ChangedFile[] = change.files,
): Promise<StructuralDiff> {
  const readable = files.filter((file) => languageOf(change, file));
  if (readable.length === 0) return describe({ kept: [], carried: [], moved: [], gone: [], arrived: [] });
  preloadFiles(change, readable);
  return withTrees(() => {
    const parsed = readable.flatMap((file) => openChanged(change, file) ?? []);
    const compared = new Map<SourceFile, Declaration[]>();
    let untouched = 0;
    for (const { before, after } of parsed) {
      const sides = before && after && touchedSymbols(before, after);
      if (!sides) continue;
      compared.set(before, sides.before).set(after, sides.after);
      untouched += sides.untouched;
    }
    const diff = describe(matchDeclarations(parsed, (file) => compared.get(file) ?? symbolsOf(file)));
    return { ...diff, unchanged_count: diff.unchanged_count + untouched };
  });
}

/** With more top-level statements changed than this, outlining the whole file is quicker. */
const MOST_STATEMENTS = 20;

/**
 * A top-level statement that is the same on both sides declares the same things, which need only be counted.
 * Undefined if that would not be exact, because one of them shares a name with something that changed.
 */
function touchedSymbols(before: SourceFile, after: SourceFile) {
  const [removed, added] = [statementsNotIn(before, after), statementsNotIn(after, before)];
  if (removed.length + added.length > MOST_STATEMENTS || before.hasError || after.hasError) return undefined;
  const isTouched = (each: Declaration) => added.some((node) => node.contains(each.node));
  const sides = {
    before: removed.flatMap((node) => symbolsIn(before, node)),
    after: symbolsOf(after).filter(isTouched),
  };
  const rest = symbolsOf(after).filter((each) => !isTouched(each));
  const places = new Set([...sides.before, ...sides.after].map(placeOf));
  if (rest.some((each) => places.has(placeOf(each)))) return undefined;
  return { ...sides, untouched: withoutRepeats(rest).filter((each) => !isInFunctionBody(each)).length };
}

function describe(matching: Matching): StructuralDiff {
  const renamed = takeRenames(matching);
  const outcomes = groupBy([...matching.kept, ...matching.carried], outcomeOf);
  const pairs = (list: Pair[] = []) =>
    list
      .toSorted((a, b) => inOrder(a.after, b.after))
      .map((pair) => ({ before: symbol(pair.before), after: symbol(pair.after) }));
  return {
    added: matching.arrived.toSorted(inOrder).map(symbol),
    deleted: matching.gone.toSorted(inOrder).map(symbol),
    renamed: pairs(renamed),
    moved: pairs(matching.moved),
    signature_changed: pairs(outcomes.get("signature")),
    body_changed: pairs(outcomes.get("body")),
    unchanged_count: outcomes.get("unchanged")?.filter((pair) => !isInFunctionBody(pair.after)).length ?? 0,
  };
}

function outcomeOf({ before, after }: Pair): string {
  const written = (each: Declaration) => each.parts.map((part) => part.text).join();
  if (written(before) === written(after)) return "unchanged";
  if (signatureOf(before) !== signatureOf(after)) return "signature";
  return spell(codeOf(before)) === spell(codeOf(after)) ? "unchanged" : "body";
}

/** In a crowd of new declarations, each old one is compared with this many: those that share its rarest word. */
const MOST_RIVALS = 30;

/** Pairs what left a scope with what arrived in it, the most alike first. */
function takeRenames(matching: Matching): Pair[] {
  const where = (each: Declaration) =>
    `${each.file.language.family} ${each.scope.join(".")} ${each.isType} ${each.isCallable}`;
  const arrivals = groupBy(matching.arrived, where);
  const scored = [...groupBy(matching.gone, where)].flatMap(([place, gone]) => {
    const rivalsOf = rivalFinder(arrivals.get(place) ?? []);
    return gone.flatMap((before) =>
      rivalsOf(before)
        .filter(
          (after) => after.name !== before.name && (after.file.path === before.file.path || wordsOf(before).size > 2),
        )
        .map((after) => ({ before, after, score: likeness(before, after) }))
        .filter(({ score }) => score >= ALIKE),
    );
  });
  const distance = (pair: Pair) => Math.abs(pair.before.line - pair.after.line);
  const taken = new Set<Declaration>();
  const renames = scored
    .sort((a, b) => b.score - a.score || distance(a) - distance(b))
    .filter(({ before, after }) => !taken.has(before) && !taken.has(after) && taken.add(before).add(after));
  matching.gone = matching.gone.filter((each) => !taken.has(each));
  matching.arrived = matching.arrived.filter((each) => !taken.has(each));
  return renames;
}

function rivalFinder(arrived: Declaration[]): (before: Declaration) => Declaration[] {
  if (arrived.length <= MOST_RIVALS) return () => arrived;
  const entries = arrived.flatMap((after) => [...wordsOf(after)].map((word) => ({ word, after })));
  const byWord = groupBy(entries, (entry) => entry.word);
  return (before) => {
    const groups = [...wordsOf(before)].map((word) => byWord.get(word) ?? []).filter((group) => group.length > 0);
    const rarest = groups.sort((a, b) => a.length - b.length)[0] ?? [];
    return rarest.slice(0, MOST_RIVALS).map((entry) => entry.after);
  };
}

function inOrder(a: Declaration, b: Declaration): number {
  if (a.file.path !== b.file.path) return a.file.path < b.file.path ? -1 : 1;
  return a.nameNode.start - b.nameNode.start;
}

function symbol(declaration: Declaration): DiffSymbol {
  const { name, kind, scope, parameters, line, file } = declaration;
  return {
    name,
    kind,
    scope: scope.join("."),
    signature: parameters?.text.replace(/\s+/g, " ") ?? "",
    line,
    path: file.path,
  };
}
