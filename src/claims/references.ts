import { LIMITS } from "../limits.ts";
import type { Declaration } from "../syntax/declaration.ts";
import { findReferences } from "../syntax/references/search.ts";
import { listSome, plural } from "../text/words.ts";
import type { Inquiry } from "./inquiry.ts";
import { at, type Outcome, refuted, unverifiable, verified } from "./outcome.ts";

interface Departure {
  removed: Declaration[];
  newName?: string;
  /** What was found to be so: "`a` was renamed to `b`, a.py:3". */
  done: string;
  witness: Declaration;
  /** Declarations that are rightly still there, such as a forwarding alias. */
  isSpared?: (declaration: Declaration) => boolean | undefined;
}

/** Completes the verdict on a declaration that has gone, by what still refers to it. */
export function judgeDeparture(inquiry: Inquiry, { removed, newName, done, witness, isSpared }: Departure): Outcome {
  const { change, before, after } = inquiry;
  const found = findReferences({ change, before, after, removed, newName });
  const leftovers = found.leftovers.filter((each) => !isSpared?.(each));
  const name = `\`${removed[0]?.name}\``;
  const complaints = [
    leftovers.length > 0 && `is still declared at ${listSome(leftovers.map(at))}`,
    found.stale.length > 0 && `is still used at ${listSome(found.stale.map(at))}`,
  ].filter(Boolean);
  if (complaints.length > 0) {
    return refuted("stale_references", `${done}, but ${newName ? name : "it"} ${complaints.join(" and ")}.`, [
      ...leftovers,
      ...found.stale,
    ]);
  }
  if (found.unread === 0) return verified(`${done}.`, witness);
  const limit = `${LIMITS.referenceFiles} files or ${LIMITS.referenceBytes / 1024 / 1024} MiB`;
  return unverifiable(
    `${done}, and no use of ${name} was found, but the search stopped at its limit of ${limit} with ${plural(found.unread, "file")} unread.`,
    witness,
  );
}
