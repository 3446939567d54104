import type { Change } from "../change/change.ts";
import type { ClaimResult, JudgeOptions } from "../claims/claim.ts";
import { mayHoldStatements } from "./signs.ts";

export interface ProseOptions extends JudgeOptions {
  /** The same result measured from earlier points, such as HEAD and the session's start. Called only when needed. */
  earlier?: () => Change[];
  /** The text is an agent's closing message, where an imperative is advice and not a claim. */
  closing?: boolean;
}

/** Judges the plain statements of a message. Those that turn out not to be about this code are left out. */
export async function judgeProse(change: Change, text: string, options: ProseOptions = {}): Promise<ClaimResult[]> {
  if (!mayHoldStatements(text, options)) return [];
  const { readStatements } = await import("./statements.ts");
  const statements = readStatements(text, options);
  if (statements.length === 0) return [];
  const { judgeStatements } = await import("./judge-statements.ts");
  return judgeStatements(change, statements, text, options);
}
