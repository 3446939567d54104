import { type Declaration, isOnPlainObject } from "../../syntax/declaration.ts";
import { forwardsTo, hasLostItsWork, likeness, RELATED } from "../../syntax/likeness.ts";
import { type Pair, placeOf } from "../../syntax/matching.ts";
import { declarationsNamed } from "../../syntax/occurrences.ts";
import { symbolsOf } from "../../syntax/outline.ts";
import { signatureOf, substanceOf } from "../../syntax/tokens.ts";
import { claimedPlace, notFound } from "../absence.ts";
import type { Claim } from "../claim.ts";
import { formerIn, type Inquiry, presentIn } from "../inquiry.ts";
import { at, type Outcome, refuted, unverifiable, verified, whereabouts } from "../outcome.ts";
import { isInScope } from "../place.ts";
import { judgeDeparture } from "../references.ts";

export function judgeMove(inquiry: Inquiry, claim: Claim): Outcome {
  const { symbol, path, to_path: toPath, scope } = claim;
  const name = `\`${symbol}\``;
  const history = inquiry.history(symbol, { ...claim, scope: undefined });
  const isSource = (each: Declaration) => !path || inquiry.names(path, each.file.path);
  const isDestination = (each: Declaration) =>
    (!toPath || inquiry.names(toPath, each.file.path)) && isInScope(each, scope);
  const destination = scope || toPath ? claimedPlace({ scope, path: toPath }) : "any other place";

  // A declaration moves with its file, and with a container that is given another name.
  // An extension that becomes a member keeps its scope, yet has moved.
  const stayed = history.kept.filter(
    ({ before, after }) => before.file.path === after.file.path && !before.container === !after.container,
  );
  const travelled = [...history.moved, ...history.carried, ...history.kept.filter((pair) => !stayed.includes(pair))];
  const forwarders = stayed.filter(
    ({ before, after }) => forwardsTo(before, after, symbol) || (after.rule.prototype && !before.rule.prototype),
  );
  const gone = [...history.gone, ...travelled.map((pair) => pair.before)].filter(isSource);
  const left = [...gone, ...forwarders.map((pair) => pair.before).filter(isSource)];
  const received = stayed.filter(
    ({ before, after }) => forwardsTo(after, before, symbol) || (before.rule.prototype && !after.rule.prototype),
  );
  const arrivals = [...history.arrived, ...[...travelled, ...received].map((pair) => pair.after)];
  const arrived = arrivals.filter(isDestination);

  if (left.length === 0) {
    const original = stayed.find(
      ({ before }) => isSource(before) && !(arrived.length > 0 && isDestination(before) && (scope || toPath)),
    );
    if (!original) return notFound(inquiry, claim, formerIn(history));
    if (arrived[0]) {
      return refuted(
        "copied",
        `${name} was copied to ${at(arrived[0])}, not moved: it is still declared ${whereabouts(original.after)}.`,
        [original.after],
      );
    }
    if (isDestination(original.after) && wasReordered(original))
      return verified(`${name} was moved within ${at(original.after)}.`, original.after);
    return refuted("not_done", `${name} is still declared ${whereabouts(original.after)}.`, [original.after]);
  }
  const pairs = left.flatMap((before) => arrived.map((after) => ({ before, after, score: likeness(before, after) })));
  const defined = pairs.filter(({ before, after }) => !before.rule.prototype && !after.rule.prototype);
  const [best] = (defined.length > 0 ? defined : pairs).sort((a, b) => b.score - a.score);
  if (!best) {
    const [astray] = arrivals;
    if (astray)
      return refuted("wrong_place", `${name} is now ${whereabouts(astray)}, not in ${destination}.`, [astray]);
    const waiting = presentIn(history).find(isDestination) ?? untouchedDestination(inquiry, claim);
    if (waiting && (scope || toPath) && !left.every((each) => isOtherCode(each, waiting)))
      return unverifiable(
        `${name} left ${left[0]?.file.path}, but was already declared ${whereabouts(waiting)}.`,
        waiting,
      );
    return refuted(
      "not_done",
      `${name} left ${left[0]?.file.path}, but did not arrive in ${destination}.`,
      left.slice(0, 1),
    );
  }

  const { before, after } = best;
  if (hasLostItsWork(before, after))
    return refuted("stub", `${name} arrived at ${at(after)} empty or as a stub, without its code.`, [after]);
  if (isOtherCode(before, after)) {
    const reason = `the ${name} at ${at(after)} is different code from the one that left ${before.file.path}.`;
    return signatureOf(before) === signatureOf(after)
      ? unverifiable(reason, after)
      : refuted("unrelated", reason, [after]);
  }
  const done = `${name} was moved ${whereabouts(after).replace(/^(?:in|at)/, "to")}`;
  return judgeDeparture(inquiry, {
    // What was hung on a plain object may be hung on it again from anywhere.
    removed: gone.filter((each) => !isOnPlainObject(each, after.file.language)),
    done,
    witness: after,
    isSpared: (each) => each.owner === after.owner,
  });
}

function isOtherCode(before: Declaration, after: Declaration): boolean {
  const haveBodies = before.isCallable && substanceOf(before).length > 0 && substanceOf(after).length > 0;
  return haveBodies && likeness(before, after) < (RELATED * 2) / 3;
}

function untouchedDestination(inquiry: Inquiry, { symbol, to_path: path }: Claim): Declaration | undefined {
  const file = path ? inquiry.after.open(path) : undefined;
  return file && declarationsNamed(file, symbol).find((each) => !each.isIncidental);
}

/** Some neighbour that was above it is now below it, or the reverse. */
function wasReordered({ before, after }: Pair): boolean {
  const isAbove = (one: Declaration) =>
    new Map(symbolsOf(one.file).map((each) => [placeOf(each), each.nameNode.start < one.nameNode.start]));
  const now = isAbove(after);
  return [...isAbove(before)].some(([place, above]) => now.get(place) === !above && place !== placeOf(after));
}
