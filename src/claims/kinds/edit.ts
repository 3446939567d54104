import type { Declaration } from "../../syntax/declaration.ts";
import { ALIKE, likeness } from "../../syntax/likeness.ts";
import { type Matching, matchDeclarations, type Pair } from "../../syntax/matching.ts";
import { declarationsNamed } from "../../syntax/occurrences.ts";
import { symbolsOf } from "../../syntax/outline.ts";
import { isStub } from "../../syntax/stubs.ts";
import { codeOf, signatureOf, spell } from "../../syntax/tokens.ts";
import { notFound } from "../absence.ts";
import type { Claim } from "../claim.ts";
import { formerIn, type Inquiry, presentIn } from "../inquiry.ts";
import { at, type Outcome, refuted, unverifiable, verified, whereabouts } from "../outcome.ts";

// The two claims about a symbol that is there on both sides.

function pairsIn(inquiry: Inquiry, history: Matching, claim: Claim): Pair[] {
  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  return [...history.kept, ...history.carried, ...history.moved].filter(
    ({ before, after }) => isPlaced(after) || isPlaced(before),
  );
}

/** A variable that is assigned in several places is all of them. */
function codeDiffers({ before, after }: Pair): boolean {
  const allCode = (one: Declaration) => {
    const same = declarationsNamed(one.file, one.name).filter(
      (each) => each.scope.join() === one.scope.join() && each.isCallable === one.isCallable,
    );
    return same.length > 1
      ? same
          .map((each) => spell(codeOf(each)))
          .sort()
          .join("\n")
      : spell(codeOf(one));
  };
  return allCode(before) !== allCode(after);
}

export function judgeSignatureChange(inquiry: Inquiry, claim: Claim): Outcome {
  const name = `\`${claim.symbol}\``;
  const history = inquiry.history(claim.symbol, claim);
  const pairs = pairsIn(inquiry, history, claim);
  const type = pairs.find(({ after }) => after.isType)?.after;
  const maker = type?.file.language.constructorName;
  const constructors = maker ? pairsIn(inquiry, inquiry.history(maker, claim), { ...claim, scope: type.name }) : [];
  const changed = [...pairs, ...constructors].find(({ before, after }) => signatureOf(before) !== signatureOf(after));
  if (changed) return verified(`the signature of ${name} changed at ${at(changed.after)}.`, changed.after);

  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  const [gone, arrived] = [history.gone.find(isPlaced), history.arrived.find(isPlaced)];
  const [first] = pairs;
  if (gone && arrived && signatureOf(gone) !== signatureOf(arrived))
    return verified(`the signature of ${name} changed at ${at(arrived)}.`, arrived);
  if (!first) {
    if (arrived)
      return (
        renamedFrom(inquiry, arrived) ??
        refuted("not_done", `${name} is new, at ${at(arrived)}, so it had no signature to change.`, [arrived])
      );
    return gone
      ? refuted("not_done", `${name} was deleted from ${gone.file.path}.`, [gone])
      : notFound(inquiry, claim, formerIn(history));
  }
  const overload = [arrived, gone].find(
    (each) =>
      each?.isCallable &&
      !each.rule.prototype &&
      each.scope.join() === first.after.scope.join() &&
      each.file.path === first.after.file.path,
  );
  // Where a language has no overloading, the several signatures are those of one function.
  if (overload && (overload === gone || !overload.file.language.overloads)) {
    return verified(`the signatures of ${name} changed at ${at(first.after)}.`, first.after);
  }
  if (overload)
    return unverifiable(
      `${name} gained an overload, at ${at(overload)}, and its other signatures are as they were.`,
      overload,
    );
  const shaped = pairs.find((pair) => pair.after.isType && pair.after.rule.kind !== "class" && codeDiffers(pair));
  if (shaped)
    return unverifiable(
      `the members of ${name} changed, at ${at(shaped.after)}, but it has no signature of its own.`,
      shaped.after,
    );
  const decorated = pairs.find(({ before, after }) => bindingDecorators(before) !== bindingDecorators(after));
  if (decorated) return verified(`the modifiers of ${name} changed at ${at(decorated.after)}.`, decorated.after);
  const rest = pairs.some(codeDiffers) ? "; only its body changed" : "";
  return refuted(
    "not_done",
    `the signature of ${name}, ${whereabouts(first.after)}, is the same apart from layout and comments${rest}.`,
    [first.after],
  );
}

/** Python writes as decorators what other languages write as modifiers. */
function bindingDecorators({ parts }: Declaration): string {
  return parts
    .filter((part) => /^@(?:staticmethod|classmethod|property)\b/.test(part.text))
    .map((part) => part.text.trim())
    .join();
}

/** A new name may be an old function, renamed and given another signature at once. */
function renamedFrom(inquiry: Inquiry, arrived: Declaration): Outcome | undefined {
  const files = inquiry
    .mentioning(arrived.name)
    .flatMap((file) => (file.path === arrived.file.path && inquiry.parse(file)) || []);
  const former = matchDeclarations(files, symbolsOf).gone.find(
    (each) => likeness(each, arrived) >= ALIKE && signatureOf(each) !== signatureOf(arrived),
  );
  return (
    former &&
    unverifiable(`\`${arrived.name}\`, at ${at(arrived)}, is new, but may be \`${former.name}\` renamed.`, arrived)
  );
}

export function judgeModify(inquiry: Inquiry, claim: Claim): Outcome {
  const name = `\`${claim.symbol}\``;
  const history = inquiry.history(claim.symbol, claim);
  const pairs = pairsIn(inquiry, history, claim);
  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  const changed = pairs.find(codeDiffers)?.after ?? history.arrived.find(isPlaced) ?? changedMember(inquiry, claim);
  if (changed && isStub(changed))
    return refuted("stub", `${name} is only a stub, at ${at(changed)}: its body does no work yet.`, [changed]);
  if (changed) return verified(`the code of ${name} changed at ${at(changed)}.`, changed);

  const [first] = pairs;
  const gone = history.gone.find(isPlaced);
  if (gone && first) return verified(`an overload of ${name} was removed from ${gone.file.path}.`, gone);
  if (gone) return refuted("not_done", `${name} was deleted from ${gone.file.path}.`, [gone]);
  if (!first) return notFound(inquiry, claim, presentIn(history));
  return refuted(
    "not_done",
    `the code of ${name}, ${whereabouts(first.after)}, is the same apart from layout and comments.`,
    [first.after],
  );
}

/** A type's methods may be written outside it, as in Go, Rust and C++. */
function changedMember(inquiry: Inquiry, claim: Claim): Declaration | undefined {
  const files = inquiry
    .filesWith(claim.symbol, claim)
    .filter(({ file }) => !claim.path || inquiry.isAt(file, claim.path));
  const { kept, arrived, gone } = matchDeclarations(files, (file) =>
    symbolsOf(file).filter((each) => each.owner === claim.symbol),
  );
  return claim.scope ? undefined : (kept.find(codeDiffers)?.after ?? arrived[0] ?? gone[0]);
}
