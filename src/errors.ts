export type ErrorCode =
  | "usage"
  | "not_a_repository"
  | "git_failed"
  | "bad_revision"
  | "shallow_clone"
  | "unreadable_file"
  | "unknown_language"
  | "bad_contract"
  | "bad_claim"
  | "bad_diff"
  | "bad_payload"
  | "bad_settings"
  | "bad_trace"
  | "bad_log"
  | "limit_exceeded"
  | "internal";

/** A failure that the user can mend. The message names the cause and, where there is one, the fix. */
export class DiffgateError extends Error {
  override readonly name = "DiffgateError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Goes by name because each bundle holds its own copy of the class. */
export function isDiffgateError(error: unknown): error is DiffgateError {
  return error instanceof Error && error.name === "DiffgateError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Anything thrown, as users see it: never a stack trace. */
export function describeError(error: unknown): { code: ErrorCode; message: string } {
  if (isDiffgateError(error)) return { code: error.code, message: error.message };
  return { code: "internal", message: `internal error: ${messageOf(error)}` };
}
