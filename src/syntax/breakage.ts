import { pointAt } from "./engine.ts";
import type { SyntaxNode } from "./node.ts";
import type { SourceFile } from "./source-file.ts";
import type { Suspicion } from "./suspicions.ts";

/**
 * The line where an edit clearly broke the syntax. That takes two witnesses: a new suspicion in the text, and more
 * errors from the grammar. Either alone is wrong too often: grammars reject valid code, and patterns misread strings.
 */
export function confirmBreak(
  suspicions: Suspicion[],
  before: SourceFile | undefined,
  after: SourceFile,
): number | undefined {
  const isWorse = damageIn(after) > (before ? damageIn(before) : 0);
  const confirmed = suspicions.find((each) => isWorse || (each.unparsed && !isInString(after.nodeAt(each.offset))));
  return confirmed && pointAt(after.text, confirmed.offset).row + 1;
}

function isInString(node: SyntaxNode): boolean {
  return node.type.includes("string") || node.closest((outer) => outer.type.includes("string")) !== undefined;
}

/** The errors and missing tokens, and the pieces that the errors hold. */
function damageIn(file: SourceFile): number {
  const { blockWords, names } = file.language;
  // A spare `end` or `fi` is taken for a name.
  const closers = [...(blockWords ? file.text.matchAll(blockWords[1]) : [])];
  let damage = closers.filter(({ index }) => names.test(file.nodeAt(index).type)).length;
  const pending = file.hasError ? [file.root] : [];
  for (const node of pending) {
    if (node.type === "ERROR") damage += 1 + node.children.length;
    else if (node.raw.isMissing || !node.children.some((child) => child.raw.hasError)) damage++;
    for (const child of node.children) if (child.raw.hasError) pending.push(child);
  }
  return damage;
}
