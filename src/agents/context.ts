import type { Session } from "../turns/session.ts";
import type { TurnOrigin } from "../turns/turn.ts";
import type { Client } from "./clients/client.ts";

/** What every moment is given beside its event. */
export interface Context {
  client: Client;
  /** In the worktree where the agent stands. */
  session: Session;
  origin: TurnOrigin;
}
