import type { Declaration } from "../../syntax/declaration.ts";
import type { Pair } from "../../syntax/matching.ts";
import { isStub } from "../../syntax/stubs.ts";
import { arityOf } from "../../syntax/tokens.ts";
import { claimedPlace, notFound } from "../absence.ts";
import type { Claim } from "../claim.ts";
import { type Inquiry, presentIn } from "../inquiry.ts";
import { at, type Outcome, refuted, unverifiable, verified, whereabouts } from "../outcome.ts";

export function judgeAdd(inquiry: Inquiry, claim: Claim): Outcome {
  const name = `\`${claim.symbol}\``;
  const history = inquiry.history(claim.symbol, claim);
  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  const old = [...history.kept, ...history.carried, ...history.moved.filter((pair) => isPlaced(pair.before))].filter(
    (pair) => isPlaced(pair.after),
  );
  const announcesOld = (each: Declaration) =>
    each.rule.prototype &&
    old.some(({ after }) => after.owner === each.owner && arityOf(after)[1] === arityOf(each)[1]);
  const movedIn = history.moved.filter((pair) => !isPlaced(pair.before)).map((pair) => pair.after);
  const added = [...history.arrived, ...movedIn].filter((each) => isPlaced(each) && !announcesOld(each));
  // A stub that has been filled in is there at last, and so is a function whose name was only a variable's.
  const isNew = ({ before, after }: Pair) =>
    (isStub(before) && !isStub(after)) || (after.isCallable && !before.isCallable && !before.isType);
  added.push(...old.filter(isNew).map((pair) => pair.after));

  const stub = added.find(isStub);
  const real = added.find((each) => !isStub(each) && (!stub || each.body.length > 0));
  if (real?.isIncidental && real.scope.at(-1) !== claim.scope?.split(".").at(-1)) {
    return unverifiable(`${name} is new only as a local name, ${whereabouts(real)}.`, real);
  }
  if (real) return verified(`${name} was added ${whereabouts(real)}.`, real);
  if (stub) return refuted("stub", `${name} is only a stub, at ${at(stub)}: its body does no work yet.`, [stub]);

  const [elsewhere] = history.arrived.filter((each) => !isPlaced(each));
  const [pair] = old;
  if (elsewhere && !pair) {
    return refuted("wrong_place", `${name} was added ${whereabouts(elsewhere)}, not in ${claimedPlace(claim)}.`, [
      elsewhere,
    ]);
  }
  if (!pair || pair.after.isIncidental)
    return notFound(
      inquiry,
      claim,
      presentIn(history).filter((each) => !each.isIncidental),
    );
  const moved = history.kept.includes(pair) ? "" : `; it is now ${whereabouts(pair.after)}`;
  return refuted(
    "already_so",
    `${name} was already declared ${whereabouts(moved ? pair.before : pair.after)}${moved}.`,
    [pair.after],
  );
}
