import { type Change, type ChangedFile, pathsOf } from "../change/change.ts";
import { isSourcePath } from "../change/roles.ts";
import type { Claim, ClaimResult, Refutation } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { Contract } from "../contract/contract.ts";
import type { RecordedClaims } from "../gate/gate.ts";
import type { Repository } from "../git/repository.ts";
import { once } from "../lazy.ts";
import { otherMeasures } from "../sources/commit.ts";
import { listSome, mentions } from "../text/words.ts";
import { judgeEntries, openLedger, settle } from "./claims.ts";

export interface CommitClaimsRequest {
  staged: Change;
  /** The work tree against HEAD. */
  workTree: () => Change;
  /** The work tree against the start of the agent's turn, if one is under way. */
  turn?: () => Change;
  contract: Contract;
}

/** A commit may hold only part of the work that the claims file describes. */
export async function judgeClaimsAtCommit(repo: Repository, request: CommitClaimsRequest): Promise<RecordedClaims> {
  const { staged, contract, turn } = request;
  const workTree = once(request.workTree);
  const { ledger, notes } = openLedger(repo);
  if (!ledger) return { results: [], notes };

  const live = ledger.entries.filter((entry) => ledger.isLive(entry));
  const outcomes = await judgeEntries(live, () => [staged, ...otherMeasures(repo, staged)], contract);
  const refuted = () => live.filter((entry) => outcomes.get(entry)?.status === "refuted");
  const inWorkTree = await judgeEntries(refuted(), () => [workTree()], contract);
  const unstaged: ClaimResult[] = [];
  for (const entry of live) {
    const [result, elsewhere] = [outcomes.get(entry), inWorkTree.get(entry)];
    if (!result || !elsewhere || elsewhere.status === "refuted") {
      // Its wait is over, so this commit is the one that retires it.
      if (entry.waiting) Object.assign(entry, ledger.stamp(entry.claim), { waiting: undefined });
      continue;
    }
    outcomes.delete(entry);
    Object.assign(entry, { verified: true, refuted: false });
    const rest = unstagedPaths(staged, workTree(), elsewhere);
    if ((staged.files.length === 0 && !staged.merges) || isPartlyStaged(staged, result)) {
      unstaged.push({ ...asUnstaged(result, rest), number: ledger.entries.indexOf(entry) + 1 });
    } else {
      entry.waiting = true;
      notes.push(
        `Kept for a later commit: "${describeClaim(entry.claim)}" (changed but not staged: ${listSome(rest)}).`,
      );
    }
  }
  for (const [entry, result] of turn ? await judgeEntries(refuted(), () => [turn()], contract) : []) {
    if (result.status !== "refuted") outcomes.set(entry, result);
  }

  const settled = settle(ledger, outcomes);
  const results = [...settled.results, ...unstaged].sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const withdrawn = ledger.withdrawn.filter(({ byAgent, at }) => byAgent && at >= ledger.position().movedAt);
  const reports = withdrawn.map(({ claim }) => `An agent withdrew its claim "${describeClaim(claim)}".`);
  return { results, notes: [...notes, ...settled.notes, ...reports] };
}

function touches(change: Change, file: ChangedFile, side: "removed" | "added", word: string | undefined): boolean {
  return word !== undefined && change.hunks(file).some((hunk) => hunk[side].some((line) => mentions(line, word)));
}

const HALF_DONE: (Refutation | undefined)[] = ["stale_references", "copied", "stub", "syntax_broken"];

/** Whether the path that a claim gives is this one, its tail, a folder of it, or it with the repository's own in front. */
function isAt(given: string | undefined, path: string): boolean {
  if (!given) return false;
  return `/${path}/`.includes(`/${given.replace(/^\/|\/$/g, "")}/`) || given.endsWith(`/${path}`);
}

/** After a plain `mv`, `commit -a` takes the old file's deletion and leaves the new one behind. */
function isOneEnd({ kind, path, to_path }: Claim, file: ChangedFile): boolean {
  if (kind === "add" || kind === "modify" || file.status === "modified") return false;
  return file.status === "added" ? isAt(to_path, file.path) : isAt(path, file.oldPath);
}

function isPartlyStaged(staged: Change, { claim, refutation }: ClaimResult): boolean {
  if (HALF_DONE.includes(refutation)) return true;
  if (claim.symbol === "") return staged.files.some((file) => isOneEnd(claim, file));
  const drops = (file: ChangedFile) => isSourcePath(file.path) && touches(staged, file, "removed", claim.symbol);
  if (claim.kind === "rename") {
    return staged.files.some((file) => drops(file) && touches(staged, file, "added", claim.new_symbol));
  }
  return (
    claim.kind === "move" && staged.files.some((file) => drops(file) && isAt(claim.path ?? file.oldPath, file.oldPath))
  );
}

function namesIn({ symbol, new_symbol }: Claim): string[] {
  return new_symbol ? [symbol, new_symbol] : [symbol];
}

/** The files whose unstaged edits make the claim true. */
function unstagedPaths(staged: Change, workTree: Change, { claim, evidence }: ClaimResult): string[] {
  const named = [claim.path, claim.to_path, ...evidence.map(({ path }) => path)];
  const concerns = (file: ChangedFile) =>
    named.includes(file.path) ||
    (claim.symbol === "" && isOneEnd(claim, file)) ||
    namesIn(claim).some((name) => touches(workTree, file, "added", name) || touches(workTree, file, "removed", name));
  const paths = workTree.files.filter(concerns).flatMap(pathsOf);
  for (const side of [staged.after, workTree.after]) side.preload(paths);
  return paths.filter((path) => staged.after.read(path)?.text !== workTree.after.read(path)?.text);
}

function asUnstaged(result: ClaimResult, paths: string[]): ClaimResult {
  return {
    ...result,
    refutation: "not_staged",
    reason: `It holds only in the work tree. Changed but not staged: ${listSome(paths, 10)}.`,
    evidence: result.refutation === "stale_references" ? result.evidence : paths.map((path) => ({ path, line: null })),
  };
}
