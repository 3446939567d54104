import { basename } from "node:path";
import { changeFromVersions } from "../change/in-memory.ts";
import type { Claim } from "../claims/claim.ts";
import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { runGate } from "../gate/gate.ts";
import type { Verdict } from "../gate/verdict.ts";
import { locateRepository } from "../git/locate.ts";
import { claimJson, mismatchesJson } from "../report/json.ts";
import { readWorkingContract } from "../state/contract.ts";
import type { ClaimedBlobs } from "./blobs.ts";

/** The contract around a folder, found without git. Outside a repository, the folder's own. */
export function contractAround(cwd: string): { root: string; contract: Contract } {
  const root = locateRepository(cwd)?.root ?? cwd;
  return { root, contract: readWorkingContract(root) };
}

/** Judges the claims and nothing else. Blobs have no place in a repository, so the contract's paths do not apply. */
export async function judgeBlobs(blobs: ClaimedBlobs, { strict_renames, languages }: Contract): Promise<Verdict> {
  const change = changeFromVersions(blobs.versions);
  const contract = { ...DEFAULT_CONTRACT, strict_renames, languages };
  const claims = aboutLoneFile(blobs);
  const verdict = await runGate({ change, contract, claims, actor: "person", scope: "claims" });
  verdict.claims = verdict.claims.map((result, at) => ({ ...result, claim: blobs.claims[at] ?? result.claim }));
  return verdict;
}

/**
 * A lone pair of versions is a copy of a file whose folder, and perhaps whose name, is unknown. So the first file
 * that the claims name is taken to be that file, unless its name shows that it is not.
 */
function aboutLoneFile({ claims, lone, versions: [file] }: ClaimedBlobs): Claim[] {
  if (!lone || !file) return claims;
  const named = claims.find(({ path }) => path && (lone === "guessed" || basename(path) === basename(file.path)));
  return claims.map((claim) => (named && claim.path === named.path ? { ...claim, path: file.path } : claim));
}

/** The object of `verify --json`. */
export async function blobVerdictJson(verdict: Verdict) {
  return {
    passed: verdict.passed,
    mismatches: mismatchesJson(verdict.claims),
    structural_diff: await verdict.structuralDiff(),
    claims: verdict.claims.map(claimJson),
  };
}
