import type { Change } from "../change/change.ts";
import { CLAIMS_FILE } from "../change/change.ts";
import type { Claim, ClaimResult } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { Contract } from "../contract/contract.ts";
import { DiffgateError, isDiffgateError } from "../errors.ts";
import { judgeInAny } from "../gate/claims.ts";
import type { RecordedClaims } from "../gate/gate.ts";
import { positionOf } from "../git/position.ts";
import type { Repository } from "../git/repository.ts";
import { claimsWrittenAt } from "./claims-file.ts";
import { type Entry, Ledger, type Withdrawal } from "./claims-ledger.ts";
import { isAsCommitted } from "./committed-claims.ts";

export interface RecordedClaimsRequest {
  /** A claim holds if it is true of any of these. Called only when there is a claim to judge. */
  changes: () => Change[];
  contract: Contract;
  only?: (claim: Claim) => boolean;
  /** Claims written since this time are judged even if a commit has retired them. */
  since?: number;
}

export async function judgeRecordedClaims(repo: Repository, request: RecordedClaimsRequest): Promise<RecordedClaims> {
  const { ledger, notes } = openLedger(repo);
  return ledger ? judgeLedger(ledger, request) : { results: [], notes };
}

export async function judgeLedger(ledger: Ledger, request: RecordedClaimsRequest): Promise<RecordedClaims> {
  const { changes, contract, only, since = Number.POSITIVE_INFINITY } = request;
  const due = ledger.entries.filter(
    (entry) => (ledger.isLive(entry) || entry.writtenAt >= since) && (only?.(entry.claim) ?? true),
  );
  return settle(ledger, await judgeEntries(due, changes, contract));
}

export async function judgeEntries(
  entries: readonly Entry[],
  changes: () => Change[],
  contract: Contract,
): Promise<Map<Entry, ClaimResult>> {
  const claims = entries.map((entry) => entry.claim);
  const results = claims.length > 0 ? await judgeInAny(changes(), claims, contract) : [];
  return new Map(results.map((result, at) => [entries[at] as Entry, result]));
}

/** A broken claims file stops the work that it was written for, and no later work. */
export function openLedger(repo: Repository): { ledger?: Ledger; notes: string[] } {
  try {
    return { ledger: new Ledger(repo), notes: [] };
  } catch (error) {
    if (!isDiffgateError(error)) throw error;
    const remedy = 'Mend the file, or start afresh with "diffgate claim --clear".';
    const position = positionOf(repo);
    if ((claimsWrittenAt(repo.root) ?? 0) >= position.movedAt && !isAsCommitted(repo, position)) {
      throw new DiffgateError(error.code, `${error.message} ${remedy}`);
    }
    return { notes: [`${CLAIMS_FILE} is from before the latest commit and cannot be read. ${remedy}`] };
  }
}

/** Notes each outcome in the ledger, and sets aside the claims that were true once. */
export function settle(ledger: Ledger, outcomes: ReadonlyMap<Entry, ClaimResult>): RecordedClaims {
  const recorded: RecordedClaims = { results: [], notes: [] };
  for (const [entry, result] of outcomes) {
    if (result.status === "refuted" && entry.verified) {
      entry.waiting = undefined;
      recorded.notes.push(
        `Set aside "${describeClaim(entry.claim)}": it was verified, and later work has overtaken it.`,
      );
      continue;
    }
    entry.verified ||= result.status === "verified";
    entry.refuted = result.status === "refuted";
    recorded.results.push({ ...result, number: ledger.entries.indexOf(entry) + 1 });
  }
  ledger.save();
  return recorded;
}

/** The claims that an agent has withdrawn since the last call. `since` is the start of its turn. */
export function takeWithdrawals(repo: Repository, since = 0): Claim[] {
  let ledger: Ledger;
  try {
    ledger = new Ledger(repo);
  } catch {
    return [];
  }
  const isAgents = ({ byAgent, at }: Withdrawal) => byAgent || at >= since;
  const claims = ledger.withdrawn.filter(isAgents).map(({ claim }) => claim);
  ledger.withdrawn = [];
  ledger.save();
  return claims;
}
