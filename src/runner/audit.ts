import type { Contract } from "../contract/contract.ts";
import { runGate } from "../gate/gate.ts";
import { openRepository } from "../git/repository.ts";
import type { Actor } from "../integrity/finding.ts";
import type { AuditedCommit } from "../report/audit.ts";
import { commitChanges } from "../sources/history.ts";
import { readWorkingContract } from "../state/contract.ts";

export interface AuditRequest {
  cwd: string;
  range: string;
  actor: Actor;
  contractFile?: string;
  adjustContract(contract: Contract): Contract;
  onProgress(done: number, total: number): void;
}

/** Judges past commits, oldest first, by today's contract, since that is the one on trial. */
export async function auditCommits(request: AuditRequest): Promise<AuditedCommit[]> {
  const repo = openRepository(request.cwd);
  const contract = request.adjustContract(readWorkingContract(repo.root, { file: request.contractFile }));
  const waiting = commitChanges(repo, request.range).reverse();
  const total = waiting.length;
  const audited: AuditedCommit[] = [];
  // Taking each commit off the list lets go of its contents, so memory does not grow with the range.
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    request.onProgress(audited.length, total);
    const { commit, subject, message, change } = next;
    const prose = { text: message, blocks: true };
    const { passed, claims, violations, findings } = await runGate({
      change,
      contract,
      actor: request.actor,
      scope: "range",
      prose,
    });
    audited.push({ commit, subject, passed, claims, violations, findings });
  }
  return audited;
}
