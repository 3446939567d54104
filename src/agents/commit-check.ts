import { logCheck } from "../stats/log.ts";
import { judgeTurn, prepareUndos } from "../turns/judge.ts";
import { isError } from "../turns/objection.ts";
import type { Turn } from "../turns/turn.ts";
import type { Context } from "./context.ts";
import type { Reply } from "./event.ts";
import { forAgent } from "./wording.ts";

/** What a later commit or the closing message may yet supply, and what needs a commit to mend. */
const LEFT_TO_THE_END = /^(radius_exceeded|tests_required|claims_required|committed) /;

/** Stands in for the git hook where a client turns it off. What will be staged is unknown, so it judges the turn so far. */
export async function checkBeforeCommit({ client, session }: Context, turn: Turn): Promise<Reply> {
  const judgement = await judgeTurn(session, turn);
  const objections = judgement.objections.filter(
    (objection) => isError(objection) && !LEFT_TO_THE_END.test(objection.key),
  );
  if (objections.length === 0) return {};
  logCheck(session, { moment: "shell", client: client.name, verdict: judgement.verdict });
  prepareUndos(judgement, objections);
  const located = objections.map((objection) => ({ ...objection, root: session.root }));
  return { block: forAgent("nothing was run. Put this right first, then commit in a separate command.", located) };
}
