import type { Claim, ClaimResult } from "../claims/claim.ts";
import { DiffgateError } from "../errors.ts";
import type { RecordedClaims } from "../gate/gate.ts";
import { openRepository, type Repository, ScratchObjects } from "../git/repository.ts";
import type { Actor } from "../integrity/finding.ts";
import { LIMITS } from "../limits.ts";
import { workTreeChange } from "../sources/work-tree.ts";
import { judgeLedger, openLedger } from "../state/claims.ts";
import { withClaimsLock, writeClaimsFile } from "../state/claims-file.ts";
import { type Entry, keyOf, Ledger } from "../state/claims-ledger.ts";
import { contractInForce } from "../state/contract.ts";
import { plural } from "../text/words.ts";
import { turnUnderWay } from "./turn.ts";

interface Request {
  cwd: string;
  actor: Actor;
}

/** Adds claims to the claims file, and judges them against the work tree. */
export async function recordClaims({
  cwd,
  actor,
  claims,
}: Request & { claims: readonly Claim[] }): Promise<ClaimResult[]> {
  const repo = openRepository(cwd);
  const stated = new Map(claims.map((claim) => [keyOf(claim), claim]));
  const turn = await turnUnderWay(repo, actor);
  const ledger = withClaimsLock(repo.root, () => {
    // Replacing a broken file would lose what it says, so here that is an error whatever its age.
    const ledger = new Ledger(repo);
    // A false claim that an agent committed past is still due at the end of its turn.
    const isDue = (entry: Entry) => ledger.isLive(entry) || (turn !== undefined && entry.refuted);
    const kept = ledger.entries.filter(isDue);
    const fresh = new Map([...stated].map(([key, claim]) => [key, ledger.stamp(claim)]));
    // A claim stated again keeps its number, and is judged afresh.
    const entries = new Map([...kept.map((entry) => [keyOf(entry.claim), entry] as const), ...fresh]);
    if (entries.size > LIMITS.claims) {
      throw new DiffgateError("limit_exceeded", `the claims file can hold ${LIMITS.claims} claims. Commit some first.`);
    }
    return replaceEntries(repo, ledger, [...entries.values()]);
  });
  return (await judge(repo, ledger, actor, (claim) => stated.has(keyOf(claim)))).results;
}

export async function listClaims({
  cwd,
  actor,
}: Request): Promise<RecordedClaims & { retired: { number: number; claim: Claim }[] }> {
  const repo = openRepository(cwd);
  const { ledger, notes } = openLedger(repo);
  if (!ledger) return { results: [], notes, retired: [] };
  const retired = ledger.entries.flatMap((entry, at) =>
    ledger.isLive(entry) ? [] : [{ number: at + 1, claim: entry.claim }],
  );
  return { ...(await judge(repo, ledger, actor)), retired };
}

/** Withdraws the claims with these numbers, or all of them. */
export function withdrawClaims({ cwd, actor }: Request, numbers: readonly number[] | "all"): Claim[] {
  const repo = openRepository(cwd);
  return withClaimsLock(repo.root, () => {
    const ledger = numbers === "all" ? ledgerEvenIfBroken(repo) : new Ledger(repo);
    const { entries } = ledger;
    const unknown = numbers === "all" ? undefined : numbers.find((number) => !entries[number - 1]);
    if (unknown !== undefined) {
      const problem = `there is no claim ${unknown}: the claims file holds ${plural(entries.length, "claim")}.`;
      throw new DiffgateError("usage", `${problem} See "diffgate claim --list".`);
    }
    const dropped = entries.filter((_, at) => numbers === "all" || numbers.includes(at + 1));
    for (const entry of dropped) {
      if (actor === "agent" && ledger.isLive(entry) && !entry.verified) ledger.noteWithdrawal(entry.claim, true);
    }
    replaceEntries(
      repo,
      ledger,
      entries.filter((entry) => !dropped.includes(entry)),
    );
    return dropped.map((entry) => entry.claim);
  });
}

function ledgerEvenIfBroken(repo: Repository): Ledger {
  try {
    return new Ledger(repo);
  } catch {
    return new Ledger(repo, []);
  }
}

function replaceEntries(repo: Repository, ledger: Ledger, entries: Entry[]): Ledger {
  writeClaimsFile(
    repo.root,
    entries.map((entry) => entry.claim),
  );
  ledger.entries = entries;
  ledger.adoptFile();
  ledger.save();
  return ledger;
}

async function judge(
  repo: Repository,
  ledger: Ledger,
  actor: Actor,
  only?: (claim: Claim) => boolean,
): Promise<RecordedClaims> {
  const turn = await turnUnderWay(repo, actor);
  const scratch = new ScratchObjects(repo);
  return scratch.removeAfter(() =>
    judgeLedger(ledger, {
      contract: turn?.contract ?? contractInForce(repo, {}).contract,
      changes: () => [workTreeChange(scratch.open()), ...(turn ? [turn.change()] : [])],
      only,
    }),
  );
}
