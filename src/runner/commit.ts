import type { Change } from "../change/change.ts";
import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { runGate } from "../gate/gate.ts";
import type { Verdict } from "../gate/verdict.ts";
import { stateDir } from "../git/locate.ts";
import { openRepository, type Repository, ScratchObjects } from "../git/repository.ts";
import type { Actor } from "../integrity/finding.ts";
import { changeFromHead, isReplaying, otherMeasures, stagedChange } from "../sources/commit.ts";
import { detectClient } from "../state/actor.ts";
import { readWorkingContract } from "../state/contract.ts";
import { logCheck } from "../stats/log.ts";
import { judgeChange } from "./check.ts";

interface CommitRequest {
  cwd: string;
  actor: Actor;
}

/** Today's claims are not about a replayed commit, so none is read and none can be required. */
const REPLAY = { claims: [], adjustContract: (contract: Contract) => ({ ...contract, requireClaims: false }) };

function withScratch<T>(repo: Repository, use: (scratch: ScratchObjects) => Promise<T>): Promise<T> {
  // A hook writes only in its state folder.
  const scratch = new ScratchObjects(repo, stateDir(repo));
  return scratch.removeAfter(() => use(scratch));
}

function log(repo: Repository, moment: "commit" | "message", verdict: Verdict): void {
  logCheck(repo, {
    moment,
    verdict,
    client: verdict.actor === "agent" ? (detectClient(process.env) ?? "agent") : undefined,
  });
}

/** The verdict of the pre-commit hook. It can be read only until `use` ends. */
export function checkCommit<T>({ cwd, actor }: CommitRequest, use: (verdict: Verdict) => T): Promise<T> {
  const repo = openRepository(cwd);
  return withScratch(repo, async (scratch) => {
    const request = { cwd, actor, staged: true, ...(isReplaying(repo) && REPLAY) };
    const change = stagedChange(repo, scratch);
    let verdict = await judgeChange(request, change, repo, scratch);
    if (!verdict.passed && onlyRewords(repo, change)) {
      const recorded = { results: verdict.claims, notes: [] };
      verdict = await runGate({ change, actor, contract: DEFAULT_CONTRACT, scope: "claims", recorded });
    }
    log(repo, "commit", verdict);
    return use(verdict);
  });
}

/** An amend that changes no file writes nothing new, so it is not held to the contract again. */
function onlyRewords(repo: Repository, change: Change): boolean {
  return change.amends === true && changeFromHead(repo).files.length === 0;
}

/** The verdict of the commit-msg hook, or undefined for a merge or a replayed commit, whose message is about other work. */
export async function checkCommitMessage<T>(
  { cwd, actor }: CommitRequest,
  message: string,
  use: (verdict: Verdict) => T,
): Promise<T | undefined> {
  const text = withoutComments(message);
  const repo = openRepository(cwd);
  if (isReplaying(repo)) return undefined;
  return withScratch(repo, async (scratch) => {
    const change = stagedChange(repo, scratch);
    if (change.merges) return undefined;
    const prose = { text, earlier: () => otherMeasures(repo, change), blocks: actor === "agent" };
    const verdict = await runGate({
      change,
      actor,
      contract: readWorkingContract(repo.root, {}),
      scope: "claims",
      prose,
    });
    if (verdict.claims.length + verdict.findings.length > 0) log(repo, "message", verdict);
    return use(verdict);
  });
}

/** Git has not yet taken out its comments, nor the diff that `commit -v` puts below the scissors. */
function withoutComments(draft: string): string {
  const [message = ""] = draft.split(/^\S+ -{24} >8 -{24}$/m);
  return message.replace(/^[#;].*\n?/gm, "");
}
