import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Change, pathsOf, type Snapshot } from "../change/change.ts";
import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { findContract, holdingForbid, type Reader } from "../contract/find.ts";
import { contractFromText, holdsContract } from "../contract/formats.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { globMatcher } from "../contract/glob.ts";
import { DiffgateError, isDiffgateError } from "../errors.ts";
import { readInputText } from "../files.ts";
import type { Repository } from "../git/repository.ts";
import { tryGit } from "../git/run.ts";
import { LIMITS } from "../limits.ts";
import { pathWithin } from "../paths.ts";
import { readFromDisk, treeSnapshot } from "../sources/snapshots.ts";

export interface ContractInForce {
  contract: Contract;
  notes: string[];
}

function diskReader(root: string): Reader {
  // Most places are empty, and asking is far cheaper than failing.
  return (path) => (existsSync(`${root}/${path}`) ? readFromDisk(root, path) : undefined);
}

/** The file that the working copy's contract comes from, whether or not it is valid. */
export function findContractFile(root: string): string | undefined {
  const read = diskReader(root);
  return CONTRACT_PLACES.find((path) => {
    const content = read(path);
    return content !== undefined && holdsContract(content.text ?? "", path);
  });
}

/** From the disk alone. `file` is one that the user named, which may lie anywhere. */
export function readWorkingContract(root: string, { file }: { file?: string } = {}): Contract {
  if (file === undefined) return findContract(diskReader(root), CONTRACT_PLACES) ?? DEFAULT_CONTRACT;
  const path = resolve(root, file);
  const inRepository = pathWithin(root, path);
  const source = inRepository ?? path;
  const contract = contractFromText(readInputText(path, LIMITS.settingsBytes), source);
  if (!contract) throw new DiffgateError("bad_contract", `${source} has no "diffgate" key to hold a contract.`);
  return { ...contract, file: inRepository };
}

function storedContract(snapshot: Snapshot, revision: string, places = CONTRACT_PLACES): Contract | undefined {
  snapshot.preload(places);
  return findContract((path) => snapshot.read(path), places, revision);
}

/**
 * The working copy's contract, plus what HEAD's forbids. Given a change that starts from HEAD, its before side is
 * read in HEAD's place.
 */
export function contractInForce(repo: Repository, options: { file?: string; change?: Change } = {}): ContractInForce {
  const working = readWorkingContract(repo.root, options);
  if (options.file !== undefined && working.file === undefined) return { contract: working, notes: [] };
  const places = working.file === undefined ? CONTRACT_PLACES : [working.file];
  try {
    const committed = storedContract(options.change?.before ?? treeSnapshot(repo, "HEAD"), "HEAD", places);
    const isHidden = committed && working === DEFAULT_CONTRACT && isLeftOutOfCheckout(repo, places);
    return { contract: isHidden ? committed : holdingForbid(working, committed), notes: [] };
  } catch (error) {
    return { contract: working, notes: [repairNote(error)] };
  }
}

/**
 * An amend is measured from HEAD's parent, but it is written after HEAD. So HEAD's `forbid` list holds for what it
 * changes anew, and only the parent's for what HEAD had changed already.
 */
export function contractForAmend(contract: Contract, whole: Change, fromHead: Change): Contract {
  const forbidIn = (snapshot: Snapshot) => {
    try {
      return storedContract(snapshot, "HEAD", contract.file === undefined ? undefined : [contract.file])?.forbid ?? [];
    } catch {
      // A broken contract never blocks its own repair.
      return [];
    }
  };
  const wasForbidden = globMatcher(forbidIn(whole.before), whole);
  const changedAnew = new Set(fromHead.files.flatMap(pathsOf));
  const settled = whole.files.flatMap(pathsOf).filter((path) => !changedAnew.has(path) && !wasForbidden(path));
  return { ...contract, amended: { forbid: forbidIn(fromHead.before), settled } };
}

/** A sparse checkout can leave the contract off the disk, which is not the same as deleting it. */
function isLeftOutOfCheckout(repo: Repository, places: readonly string[]): boolean {
  return /^S /m.test(tryGit(repo, ["ls-files", "-t", "--", ...places]) ?? "");
}

export function contractAt(repo: Repository, revision: string): Contract {
  return storedContract(treeSnapshot(repo, revision), revision) ?? DEFAULT_CONTRACT;
}

/** The contract at `base`. Where that one is broken and the change repairs it, the repaired one. */
export function contractForRange(repo: Repository, base: string, change: Change): ContractInForce {
  try {
    return { contract: contractAt(repo, base), notes: [] };
  } catch (error) {
    if (!change.files.some(({ oldPath }) => CONTRACT_PLACES.includes(oldPath))) throw error;
    return { contract: storedContract(change.after, "the change") ?? DEFAULT_CONTRACT, notes: [repairNote(error)] };
  }
}

function repairNote(error: unknown): string {
  if (!isDiffgateError(error) || error.code === "git_failed") throw error;
  return `The committed contract is broken, so the new one applies alone. ${error.message}`;
}
