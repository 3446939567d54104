import type { Change } from "../change/change.ts";
import type { Contract } from "../contract/contract.ts";
import type { Repository } from "../git/repository.ts";
import type { Actor } from "../integrity/finding.ts";

export interface Turn {
  contract: Contract;
  change(): Change;
}

/** The agent's turn that this command runs in, whose contract and starting point then apply. */
export async function turnUnderWay(repo: Repository, actor: Actor): Promise<Turn | undefined> {
  return actor === "agent" ? (await import("../turns/active.ts")).activeTurn(repo, process.env) : undefined;
}
