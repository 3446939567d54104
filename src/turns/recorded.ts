import { isDiffgateError } from "../errors.ts";
import type { RecordedClaims } from "../gate/gate.ts";
import type { Repository } from "../git/repository.ts";
import type { RecordedClaimsRequest } from "../state/claims.ts";
import { claimsWrittenAt } from "../state/claims-file.ts";
import { type Objection, unreadableClaims } from "./objection.ts";

/** The claims file's verdict, or the objection to a file that cannot be read. With no file, nothing is loaded. */
export async function recordedClaims(
  repo: Repository,
  request: RecordedClaimsRequest,
): Promise<RecordedClaims & { unreadable: Objection[] }> {
  const none = { results: [], notes: [], unreadable: [] };
  if (claimsWrittenAt(repo.root) === undefined) return none;
  const { judgeRecordedClaims } = await import("../state/claims.ts");
  try {
    return { ...none, ...(await judgeRecordedClaims(repo, request)) };
  } catch (error) {
    if (!isDiffgateError(error) || error.code === "git_failed") throw error;
    return { ...none, unreadable: [unreadableClaims(error.message)] };
  }
}
