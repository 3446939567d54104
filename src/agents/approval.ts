import { logCheck } from "../stats/log.ts";
import { jot } from "../turns/journal.ts";
import type { Context } from "./context.ts";
import type { Reply } from "./event.ts";

export interface Request {
  moment: "before_edit" | "shell";
  canAsk: boolean;
  /** The paths or the command, by which the hook after the call knows that the person agreed. */
  subjects: string[];
  /** Completes "diffgate: …". It is read by the agent too, so it names no way round. */
  what: string;
  /** For an agent that is refused. */
  instead: string;
}

/** Asks the person or, where the client cannot ask, refuses. */
export function needApproval({ client, session }: Pick<Context, "client" | "session">, request: Request): Reply {
  const { moment, canAsk, subjects, what, instead } = request;
  const findings = [{ code: "gate_tampered", severity: "error", path: null, line: null, message: what } as const];
  logCheck(session, { moment, client: client.name, verdict: { passed: false, claims: [], violations: [], findings } });
  if (!canAsk) return { block: `diffgate: ${what}, which only the person may do. ${instead}` };
  jot(session, ...subjects.map((subject) => ({ saw: "question" as const, subject })));
  return { ask: `diffgate: ${what}, which needs the person's approval.` };
}
