import type { Declaration } from "../../syntax/declaration.ts";
import { ALIKE, forwardsTo, hasLostItsWork, likeness, mayBeRewrite, RELATED } from "../../syntax/likeness.ts";
import { isInRenamedContainer, type Matching, type Pair } from "../../syntax/matching.ts";
import { declarationsNamed, type Use, usesOf } from "../../syntax/occurrences.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { signatureOf, substanceOf } from "../../syntax/tokens.ts";
import { mentions } from "../../text/words.ts";
import { notFound, suggestion } from "../absence.ts";
import type { Claim } from "../claim.ts";
import { formerIn, type Inquiry, presentIn } from "../inquiry.ts";
import { at, type Outcome, refuted, unverifiable, verified, whereabouts } from "../outcome.ts";
import { judgeDeparture } from "../references.ts";

/** A name with more declarations than this in one change is compared only by its first ones. */
const MOST_COMPARED = 40;
const LONGEST_ALIAS_TOKENS = 16;

export function judgeRename(inquiry: Inquiry, claim: Claim): Outcome {
  const { symbol, new_symbol: newName = "" } = claim;
  const [from, to] = [`\`${symbol}\``, `\`${newName}\``];
  const old = inquiry.history(symbol, claim);
  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  const survivors = [...old.kept, ...old.carried, ...old.moved].filter(
    (pair) => isPlaced(pair.before) || isPlaced(pair.after),
  );
  const fresh = inquiry.history(newName, claim);
  const successors = successorsIn(fresh, old).filter(
    (each) => !claim.to_path || inquiry.names(claim.to_path, each.file.path),
  );

  // The old name may live on as an alias of the new one, or be taken by something else.
  const superseded = survivors.filter(
    ({ before, after }) =>
      forwardsTo(before, after, newName) ||
      isDeprecatedFor(after, newName) ||
      (before.node.text !== after.node.text &&
        after.rule.reach !== "self" &&
        successors
          .slice(0, MOST_COMPARED)
          .some((next) => likeness(before, next) >= ALIKE && likeness(before, next) > likeness(before, after) + 0.2)),
  );
  const gone = old.gone.filter(
    (each) => isPlaced(each) || successors.some((next) => isPlaced(next) && isInRenamedContainer(each, next)),
  );
  const departed = [...gone, ...superseded.map((pair) => pair.before)];
  const best = bestPair(departed, successors);

  if (departed.length === 0) {
    const [pair] = survivors;
    if (!pair) return notFound(inquiry, claim, formerIn(old));
    const heir = successors.find((next) =>
      survivors.some(
        ({ before, after }) =>
          after.isCallable &&
          likeness(before, after) < ALIKE &&
          next.scope.join() === before.scope.join() &&
          likeness(before, next) > RELATED / 3,
      ),
    );
    if (heir)
      return unverifiable(
        `${to} is new, at ${at(heir)}, and ${from} is still declared ${whereabouts(pair.after)}, but as other code.`,
        heir,
      );
    const copy = successors[0] ? `; ${to} was added ${whereabouts(successors[0])}` : "";
    return refuted(copy ? "copied" : "not_done", `${from} is still declared ${whereabouts(pair.after)}${copy}.`, [
      pair.after,
    ]);
  }
  if (!best) return withoutSuccessor(inquiry, claim, departed, fresh);

  const { before, after, score } = best;
  if (hasLostItsWork(before, after)) {
    return refuted("stub", `${to}, at ${at(after)}, is empty or a stub: the code of ${from} did not come with it.`, [
      after,
    ]);
  }
  if (score < RELATED && !mayBeRewrite(before, after) && !callersFollowed(inquiry, symbol, newName)) {
    return refuted(
      "unrelated",
      `${from} is gone, but ${to}, at ${at(after)}, is different code and not ${from} renamed.`,
      [after],
    );
  }
  const done = `${from} was renamed to ${to} at ${at(after)}`;
  const outcome =
    inquiry.options.strictRenames === false || gone.length === 0
      ? verified(`${done}.`, after)
      : judgeDeparture(inquiry, {
          removed: gone,
          newName,
          done,
          witness: after,
          isSpared: (each) =>
            superseded.some(
              (pair) => at(pair.after) === at(each) || (each.rule.prototype && pair.after.owner === each.owner),
            ),
        });
  if (
    outcome.status !== "verified" ||
    score >= RELATED / 3 ||
    (signatureOf(before) === signatureOf(after) && score > 0)
  )
    return outcome;
  return unverifiable(
    `${to}, at ${at(after)}, has taken the place of ${from}, but shares almost none of its code.`,
    after,
  );
}

/** The old name has gone, and no declaration newly has the new one. */
function withoutSuccessor(inquiry: Inquiry, claim: Claim, departed: Declaration[], fresh: Matching): Outcome {
  const { symbol, new_symbol: newName = "" } = claim;
  const existing = presentIn(fresh).find((each) => !each.isIncidental);
  if (!existing) {
    const hint = suggestion(inquiry, newName, "after");
    return refuted(
      "not_done",
      `\`${symbol}\` is gone, but \`${newName}\` is not declared in any changed file.${hint}`,
      departed.slice(0, 1),
    );
  }
  const reason = `\`${symbol}\` is gone, but \`${newName}\` was already declared ${whereabouts(existing)}.`;
  // The two may have been merged: one copy dropped in favour of another, or the survivor reworked to serve both.
  const isCopy = departed.some((each) => each.file.path !== existing.file.path && likeness(each, existing) >= ALIKE);
  const isReworked =
    !existing.isCallable || fresh.kept.some(({ before, after }) => signatureOf(before) !== signatureOf(after));
  return isCopy || (isReworked && callersFollowed(inquiry, symbol, newName))
    ? unverifiable(reason, existing)
    : refuted("unrelated", reason, [existing]);
}

/** A variant or a constant cannot call its successor, and a one-line function need not: each is an alias by saying so. */
function isDeprecatedFor(alias: Declaration, newName: string): boolean {
  const { isCallable, isType, file, node, parts } = alias;
  if (isType || (isCallable && substanceOf(alias).length > LONGEST_ALIAS_TOKENS)) return false;
  let first = parts[0] ?? node;
  while (first.previous && /comment|attribute/.test(first.previous.type)) first = first.previous;
  const text = file.text.slice(first.start, node.end);
  return (
    (isCallable ? /(?:@|\[)(?:deprecated|obsolete)\b/i : /deprecated|obsolete/i).test(text) && mentions(text, newName)
  );
}

/** The declarations that newly have the name. In a swap or a chain of renames, it was in use before. */
function successorsIn(fresh: Matching, old: Matching): Declaration[] {
  const candidates = formerIn(old).slice(0, MOST_COMPARED);
  const reused = fresh.kept.filter(
    ({ before, after }) =>
      before.node.text !== after.node.text &&
      candidates.some(
        (each) =>
          forwardsTo(after, before, each.name) ||
          (likeness(each, after) >= ALIKE && likeness(each, after) > likeness(before, after) + 0.2),
      ),
  );
  return [...fresh.arrived, ...[...fresh.moved, ...reused].map((pair) => pair.after)];
}

/** A declaration that changed its container as well as its name has to be recognisable by its code alone. */
function bestPair(departed: Declaration[], successors: Declaration[]): (Pair & { score: number }) | undefined {
  const pairs = departed.slice(0, MOST_COMPARED).flatMap((before) =>
    successors.slice(0, MOST_COMPARED).map((after) => {
      const score = likeness(before, after);
      const isInPlace = before.scope.join() === after.scope.join() || isInRenamedContainer(before, after);
      return { before, after, score: isInPlace || score >= ALIKE ? score : score / 2 };
    }),
  );
  // A prototype matches its like whatever became of the definition, so it speaks only where there is none.
  const defined = pairs.filter(({ before, after }) => !before.rule.prototype && !after.rule.prototype);
  return (defined.length > 0 ? defined : pairs).sort((a, b) => b.score - a.score)[0];
}

/** Whether a changed file has fewer of the old name and more of the new, by the given count. */
export function followsRename(
  sides: { before?: SourceFile; after?: SourceFile } | undefined,
  oldName: string,
  newName: string,
  count: (file: SourceFile, name: string) => number,
): boolean {
  const countIn = (file: SourceFile | undefined, name: string) => (file ? count(file, name) : 0);
  const growth = (name: string) => countIn(sides?.after, name) - countIn(sides?.before, name);
  return growth(oldName) < 0 && growth(newName) > 0;
}

function callersFollowed(inquiry: Inquiry, oldName: string, newName: string): boolean {
  // The new body may call a library's function of the old name.
  const isCaller = (use: Use) => !declarationsNamed(use.file, newName).some((each) => each.node.contains(use.node));
  const count = (file: SourceFile, name: string) => usesOf(file, name).filter(isCaller).length;
  return inquiry.mentioning(newName).some((file) => followsRename(inquiry.parse(file), oldName, newName, count));
}
