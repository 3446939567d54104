import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { isDiffgateError } from "../errors.ts";
import { lstatQuietly } from "../files.ts";
import { type Location, stateDir } from "../git/locate.ts";
import type { PrivateRepository, Repository } from "../git/repository.ts";
import { asUtf8, remember } from "../git/status.ts";
import { VERSION } from "../package.ts";
import { treeSnapshot } from "../sources/snapshots.ts";
import type { ContractInForce } from "../state/contract.ts";
import { approvedTexts, changedContractPlaces, hadHandIn } from "./contract-author.ts";
import { jot, notesOf } from "./journal.ts";
import { readState, type Session, sessionsIn, writeState } from "./session.ts";
import { contractSignature } from "./tampering.ts";
import { currentTurn, type GuardedTexts, isOpen } from "./turn.ts";

/** The contract that stays in force while the one on the disk is as an agent left it without approval. */
interface Held {
  contract: Contract;
  signature: string;
  /** What agents had left before that. Undoing a second change brings back the first. */
  earlier?: string[];
  /** The agent committed it too, so finding it in HEAD is no sign of approval. */
  committed: boolean;
  /** It may have been the person, so saving the file again is enough to have it adopted. */
  unattributed?: boolean;
}

const STILL_HELD = "An agent changed the contract without approval, so the earlier one still applies.";
const MAY_BE_YOURS = [
  "The contract changed during an agent's turn, so the earlier one still applies.",
  "If that was you, save it again to adopt it.",
];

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

/** The hold is written again at the end of every turn, so a later write was made between turns. */
function isSavedAgain(repo: Repository, texts: GuardedTexts): boolean {
  const writtenAt = (file: string) => lstatQuietly(file)?.mtimeMs ?? 0;
  const holders = changedContractPlaces({}, texts);
  return holders.some((path) => writtenAt(join(repo.root, path)) > writtenAt(heldFile(repo)));
}

/** The contract for a turn that starts now. */
export function contractForTurn(
  repo: PrivateRepository,
  head: string | undefined,
  texts: GuardedTexts,
): ContractInForce {
  const held = readState<Held>(heldFile(repo));
  if (held) {
    const isAsLeft =
      held.signature === contractSignature((path) => texts[path]) && !(held.unattributed && isSavedAgain(repo, texts));
    if (isAsLeft && (held.committed || committedSignature(repo) !== held.signature)) {
      return {
        contract: held.contract,
        notes: held.unattributed
          ? MAY_BE_YOURS
          : [STILL_HELD, `To adopt it, edit ${held.committed ? "it" : "or commit it"}.`],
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

/** At a turn's end: holds `contract` if the one on the disk was changed, and lets go once that is undone. */
export function updateHold(
  repo: Repository,
  contract: Contract,
  texts: GuardedTexts,
  author?: "agent" | "unknown",
): void {
  const held = readState<Held>(heldFile(repo));
  if (!held && !author) return;
  const signature = contractSignature((path) => texts[path]);
  const earlier = held ? [...new Set([held.signature, ...(held.earlier ?? [])])] : [];
  const isKnown = earlier.includes(signature);
  if (author || isKnown) {
    writeState(heldFile(repo), {
      // A session that ran beside the one that changed it may have taken up the changed one.
      contract: held?.contract ?? contract,
      signature,
      earlier,
      committed: committedSignature(repo) === signature,
      unattributed: author !== "agent" && (!isKnown || held?.unattributed),
    } satisfies Held);
  } else rmSync(heldFile(repo), { force: true });
}

/** What another session has done to the contract is held at once, as its turn may end long after this one starts. */
export function holdForOpenTurns(repo: Repository, session: Session, texts: GuardedTexts): void {
  for (const other of sessionsIn(session)) {
    const turn = other.key !== session.key && isOpen(other) ? currentTurn(other) : undefined;
    if (!turn) continue;
    // Once for each sign, or a turn that was abandoned would hold back every later edit of the person's.
    const since = notesOf(other, "hold", turn.start.at).at(-1)?.at ?? turn.start.at;
    if (!changedContractPlaces(approvedTexts(other, turn), texts).some((path) => hadHandIn(other, path, since)))
      continue;
    updateHold(repo, turn.contract, texts, "agent");
    jot(other, { saw: "hold" });
  }
}
