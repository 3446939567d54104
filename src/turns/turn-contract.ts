import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { isDiffgateError } from "../errors.ts";
import { type Location, stateDir } from "../git/locate.ts";
import type { PrivateRepository, Repository } from "../git/repository.ts";
import { asUtf8, remember } from "../git/status.ts";
import { VERSION } from "../package.ts";
import { treeSnapshot } from "../sources/snapshots.ts";
import type { ContractInForce } from "../state/contract.ts";
import { readState, writeState } from "./session.ts";
import { contractSignature } from "./tampering.ts";
import type { GuardedTexts } from "./turn.ts";

/** The contract that stays in force while the one on the disk is as an agent left it without approval. */
interface Held {
  contract: Contract;
  signature: string;
  /** What agents had left before that. Undoing a second change brings back the first. */
  earlier?: string[];
  /** The agent committed it too, so finding it in HEAD is no sign of approval. */
  committed: boolean;
}

const STILL_HELD = "An agent changed the contract without approval, so the earlier one still applies.";

/** Most prompts find the contract remembered, and need not load its validator. */
const reader = () => require("../state/contract.ts") as typeof import("../state/contract.ts");

function heldFile(location: Location): string {
  return join(stateDir(location), "held-contract.json");
}

function committedSignature(repo: Repository): string {
  const head = treeSnapshot(repo, "HEAD");
  head.preload(CONTRACT_PLACES);
  return contractSignature((path) => head.read(path)?.text);
}

/** The contract for a turn that starts now. */
export function contractForTurn(
  repo: PrivateRepository,
  head: string | undefined,
  texts: GuardedTexts,
): ContractInForce {
  const held = readState<Held>(heldFile(repo));
  if (held) {
    const isAsLeft = held.signature === contractSignature((path) => texts[path]);
    if (isAsLeft && (held.committed || committedSignature(repo) !== held.signature)) {
      return {
        contract: held.contract,
        notes: [STILL_HELD, `To adopt it, edit ${held.committed ? "it" : "or commit it"}.`],
      };
    }
    rmSync(heldFile(repo), { force: true });
  }
  const latin1 = (value: unknown) => Buffer.from(JSON.stringify(value)).toString("latin1");
  const key = latin1([VERSION, head, CONTRACT_PLACES.map((path) => texts[path])]);
  try {
    return JSON.parse(asUtf8(remember(repo, "contract", key, () => latin1(reader().contractInForce(repo)))));
  } catch (error) {
    if (!isDiffgateError(error)) throw error;
    return {
      contract: committedContract(repo),
      notes: [`${error.message} Until it is mended, HEAD's contract applies.`],
    };
  }
}

function committedContract(repo: Repository): Contract {
  try {
    return reader().contractAt(repo, "HEAD");
  } catch {
    return DEFAULT_CONTRACT;
  }
}

/** At a turn's end: holds `contract` if the agent changed the one on the disk, and lets go once that is undone. */
export function updateHold(repo: Repository, contract: Contract, texts: GuardedTexts, tampered: boolean): void {
  const held = readState<Held>(heldFile(repo));
  if (!held && !tampered) return;
  const signature = contractSignature((path) => texts[path]);
  const earlier = held ? [...new Set([held.signature, ...(held.earlier ?? [])])] : [];
  if (tampered || earlier.includes(signature)) {
    const committed = committedSignature(repo) === signature;
    writeState(heldFile(repo), { contract, signature, earlier, committed } satisfies Held);
  } else rmSync(heldFile(repo), { force: true });
}
