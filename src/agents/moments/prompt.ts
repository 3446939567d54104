import { printable } from "../../text/escape.ts";
import { beginTurn } from "../../turns/begin.ts";
import { type Session, sessionElsewhere } from "../../turns/session.ts";
import { currentTurn, lastTurn, ranCommand, saveTurn, type Turn } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import type { EventAt, Reply } from "../event.ts";
import { SENT_BACK } from "../sent-back.ts";
import { describeRules } from "./session-start.ts";

async function closeInterrupted(session: Session, turn: Turn): Promise<void> {
  saveTurn(session, { ...turn, endedAt: Date.now() });
  // What edit tools did has been checked already.
  if (ranCommand(session)) await (await import("../../turns/leftovers.ts")).settleInterrupted(session, turn);
}

export async function answer({ session, origin }: Context, { text }: EventAt<"prompt">): Promise<Reply> {
  const previous = lastTurn(session);
  // Gemini and Cursor hand a block back to the agent as a new prompt.
  if (previous?.lastBlock && !previous.endedAt && text.includes(SENT_BACK)) return {};

  for (const place of [session, ...sessionElsewhere(session)]) {
    const open = currentTurn(place);
    // A baseline that git can no longer read must not cost the new turn its own.
    if (open && !open.subagent) await closeInterrupted(place, open).catch(() => {});
  }
  const { turn, notes } = beginTurn(session, origin);
  const rules = describeRules(turn.contract).join("\n");
  const isNews = previous !== undefined && describeRules(previous.contract).join("\n") !== rules;
  return {
    advice: isNews ? `diffgate: the contract is now as follows.\n${rules || "- It sets no limits."}` : undefined,
    notice: notes.length > 0 ? `diffgate: ${printable(notes.join(" "))}` : undefined,
  };
}
