import type { Declaration } from "../../syntax/declaration.ts";

import { notFound } from "../absence.ts";
import type { Claim } from "../claim.ts";
import { formerIn, type Inquiry } from "../inquiry.ts";
import { type Outcome, refuted, whereabouts } from "../outcome.ts";
import { judgeDeparture } from "../references.ts";

export function judgeDelete(inquiry: Inquiry, claim: Claim): Outcome {
  const name = `\`${claim.symbol}\``;
  const history = inquiry.history(claim.symbol, claim);
  const isPlaced = (each: Declaration) => inquiry.isPlaced(each, claim);
  const movedOut = history.moved.filter((pair) => !isPlaced(pair.after)).map((pair) => pair.before);
  const removed = [...history.gone, ...movedOut].filter(isPlaced);
  const [witness] = removed;
  if (witness)
    return judgeDeparture(inquiry, { removed, witness, done: `${name} was deleted from ${witness.file.path}` });

  const pair = [...history.kept, ...history.carried, ...history.moved].find(({ before }) => isPlaced(before));
  if (!pair) return notFound(inquiry, claim, formerIn(history));
  return refuted("not_done", `${name} is still declared ${whereabouts(pair.after)}.`, [pair.after]);
}
