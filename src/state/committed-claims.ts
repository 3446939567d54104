// A claims file that was forced into a commit comes with every checkout, and then looks newly written.

import { CLAIMS_FILE } from "../change/change.ts";
import type { Claim } from "../claims/claim.ts";
import type { Position } from "../git/position.ts";
import type { Repository } from "../git/repository.ts";
import { readFromDisk, treeSnapshot } from "../sources/snapshots.ts";
import { claimsInText } from "./claims-file.ts";

function committedText(repo: Repository, { holdsClaims, head }: Position): string | undefined {
  return holdsClaims ? treeSnapshot(repo, head).read(CLAIMS_FILE)?.text : undefined;
}

export function committedClaims(repo: Repository, position: Position): Claim[] {
  try {
    return claimsInText(committedText(repo, position) ?? "");
  } catch {
    return [];
  }
}

export function isAsCommitted(repo: Repository, position: Position): boolean {
  const text = committedText(repo, position);
  return text !== undefined && text === readFromDisk(repo.root, CLAIMS_FILE)?.text;
}
