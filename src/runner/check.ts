import type { Change } from "../change/change.ts";
import type { Claim } from "../claims/claim.ts";
import type { Contract } from "../contract/contract.ts";
import { type RecordedClaims, runGate } from "../gate/gate.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Repository, ScratchObjects } from "../git/repository.ts";
import type { Actor } from "../integrity/finding.ts";
import { changeFromHead } from "../sources/commit.ts";
import { workTreeChange } from "../sources/work-tree.ts";
import { contractForAmend, contractForRange, contractInForce } from "../state/contract.ts";
import { type ChangeRequest, withChange } from "./change.ts";
import { type Turn, turnUnderWay } from "./turn.ts";

export interface CheckRequest extends ChangeRequest {
  actor: Actor;
  /** With neither claims nor a message, the work tree and the index are judged with the claims file. */
  claims?: readonly Claim[];
  message?: string;
  contractFile?: string;
  adjustContract?: (contract: Contract) => Contract;
  accept?: readonly string[];
}

/** The verdict can be read only until `use` ends. */
export function checkChange<T>(request: CheckRequest, use: (verdict: Verdict) => Promise<T>): Promise<T> {
  return withChange(request, async (change, repo, scratch) => use(await judgeChange(request, change, repo, scratch)));
}

export async function judgeChange(
  request: CheckRequest,
  change: Change,
  repo: Repository,
  scratch: ScratchObjects,
): Promise<Verdict> {
  const { actor, claims, message, accept, base, diff } = request;
  const isRange = base !== undefined && !request.staged;
  const turn = isRange ? undefined : await turnUnderWay(repo, actor);
  const rules = rulesFor(request, change, repo, turn);
  const inForce = change.amends ? contractForAmend(rules.contract, change, changeFromHead(repo)) : rules.contract;
  const contract = request.adjustContract?.(inForce) ?? inForce;
  const readsClaimsFile = !claims && message === undefined && !isRange && diff === undefined;
  return runGate({
    change,
    contract,
    actor,
    claims,
    accept,
    scope: isRange ? "range" : "change",
    recorded: readsClaimsFile ? await recordedClaims(request, { change, contract, repo, scratch, turn }) : undefined,
    prose: message === undefined ? undefined : { text: message, blocks: true },
    notes: rules.notes,
  });
}

function rulesFor(request: CheckRequest, change: Change, repo: Repository, turn: Turn | undefined) {
  const { contractFile: file, base, staged, diff } = request;
  if (turn && !file) return { contract: turn.contract, notes: [] };
  if (base !== undefined && !staged && !file) return contractForRange(repo, base, change);
  return contractInForce(repo, { file, change: diff === undefined && base === undefined ? change : undefined });
}

interface Setting {
  change: Change;
  contract: Contract;
  repo: Repository;
  scratch: ScratchObjects;
  turn: Turn | undefined;
}

async function recordedClaims(
  { staged }: CheckRequest,
  { change, contract, repo, scratch, turn }: Setting,
): Promise<RecordedClaims> {
  const workTree = () => workTreeChange(scratch.open());
  if (!staged) {
    const { judgeRecordedClaims } = await import("../state/claims.ts");
    const changes = () => [change, ...(change.merges ? [workTree()] : []), ...(turn ? [turn.change()] : [])];
    return judgeRecordedClaims(repo, { contract, changes });
  }
  const { judgeClaimsAtCommit } = await import("../state/claims-at-commit.ts");
  return judgeClaimsAtCommit(repo, { staged: change, workTree, turn: turn && (() => turn.change()), contract });
}
