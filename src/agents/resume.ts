import type { Session } from "../turns/session.ts";
import { currentTurn, saveTurn, type Turn, type TurnOrigin } from "../turns/turn.ts";

/** The current turn; with no note of one, it starts here. */
export async function turnOrBegin(session: Session, origin: TurnOrigin): Promise<Turn> {
  const turn = currentTurn(session, origin.promptId);
  if (!turn) return (await (await import("./heavy.ts")).LOAD.begin()).beginLate(session, origin);
  if (turn.endedAt) saveTurn(session, Object.assign(turn, { endedAt: undefined }));
  return turn;
}
