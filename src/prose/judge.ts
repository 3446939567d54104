import type { Change } from "../change/change.ts";
import type { ClaimResult, JudgeOptions } from "../claims/claim.ts";

export interface ProseOptions extends JudgeOptions {
  /** The same result measured from earlier points, such as HEAD and the session's start. Called only when needed. */
  earlier?: () => Change[];
  /** The text is an agent's closing message, where an imperative is advice and not a claim. */
  closing?: boolean;
}

/** Every statement has one of these signs of a name, so most messages need no reader. */
const SIGN_OF_A_NAME = /[`"“_/\\]|\B'|\w[(#]|::|\.\w|[a-z\d][A-Z]|[A-Z]{2}[a-z]/;
const WORD_BEFORE_A_NAME = /renam|class|function|method|struct|interface|trait|enum|file|name\b/i;

/** Judges the plain statements of a message. Those that turn out not to be about this code are left out. */
export async function judgeProse(change: Change, text: string, options: ProseOptions = {}): Promise<ClaimResult[]> {
  if (!SIGN_OF_A_NAME.test(text) && !WORD_BEFORE_A_NAME.test(text)) return [];
  const { readStatements } = await import("./statements.ts");
  const statements = readStatements(text, options);
  if (statements.length === 0) return [];
  const { judgeStatements } = await import("./judge-statements.ts");
  return judgeStatements(change, statements, text, options);
}
