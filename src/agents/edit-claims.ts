import type { Change } from "../change/change.ts";
import type { Claim } from "../claims/claim.ts";
import type { Repository } from "../git/repository.ts";
import { snapshotWorkTree } from "../git/work-tree.ts";
import { mentions } from "../text/words.ts";
import { openTurnObjects } from "../turns/objects.ts";
import { recordedClaims } from "../turns/recorded.ts";
import { changeUpTo, measuresForClaims, workOf } from "../turns/work.ts";
import type { EditCall, Rebuilt } from "./edit-call.ts";

function isAbout({ symbol, new_symbol = "", path, to_path }: Claim, file: Rebuilt): boolean {
  const named = [path, to_path].flatMap((name) => name ?? []);
  const isThisFile = (name: string) => [file.path, file.oldPath].some((own) => `/${own}`.endsWith(`/${name}`));
  if (named.length > 0) return named.some(isThisFile);
  return [file.before, file.after].some((side) =>
    [symbol, new_symbol].some((name) => mentions(side?.text ?? "", name)),
  );
}

function measures({ session, turn, change }: EditCall): Change[] {
  const repo = openTurnObjects(session);
  if (turn) return measuresForClaims(workOf(repo, session, turn));
  const now = snapshotWorkTree(repo);
  return [changeUpTo(repo, now, now.head, "HEAD"), change];
}

/** The recorded claims about the edited files, or all of them when the claims file itself was written. */
export function claimsAbout(repo: Repository, call: EditCall): ReturnType<typeof recordedClaims> {
  const only = call.wroteClaims ? undefined : (claim: Claim) => call.versions.some((file) => isAbout(claim, file));
  return recordedClaims(repo, { changes: () => measures(call), contract: call.contract, only });
}
