import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Claim } from "../claims/claim.ts";
import { writeAtomically } from "../files.ts";
import { stateDir } from "../git/locate.ts";
import { type Position, positionOf } from "../git/position.ts";
import type { Repository } from "../git/repository.ts";
import { once } from "../lazy.ts";
import { claimsWrittenAt, readClaimsFile } from "./claims-file.ts";
import { committedClaims } from "./committed-claims.ts";

/** What diffgate has seen of one claim. The claims file itself holds no history, since anyone may rewrite it. */
export interface Entry {
  claim: Claim;
  writtenAt: number;
  head: string;
  branch: string;
  verified?: boolean;
  refuted?: boolean;
  /** True only in the work tree at a commit, and so kept for a later one. */
  waiting?: boolean;
}

export interface Withdrawal {
  claim: Claim;
  at: number;
  /** Known for `claim --drop`. When the file was edited, only the time tells who did it. */
  byAgent: boolean;
}

interface Stored {
  version: 1;
  fileWrittenAt: number;
  entries: Entry[];
  withdrawn: Withdrawal[];
}

const MOST_WITHDRAWALS = 50;

export function keyOf({ kind, symbol, new_symbol, scope, path, to_path }: Claim): string {
  return [kind, symbol, new_symbol, scope, path, to_path].join("\0");
}

/** The claims file, each claim with its history. */
export class Ledger {
  /** In the order of the claims file. */
  entries: Entry[];
  withdrawn: Withdrawal[];
  readonly position: () => Position;
  readonly #repo: Repository;
  readonly #saved: string;
  #fileWrittenAt: number;

  /** `claims` stands in for a file that cannot be read. */
  constructor(repo: Repository, claims: readonly Claim[] = readClaimsFile(repo.root)) {
    const stored = load(repo);
    this.#repo = repo;
    this.#saved = JSON.stringify(stored);
    this.#fileWrittenAt = claimsWrittenAt(repo.root) ?? 0;
    this.position = once(() => positionOf(repo));
    this.withdrawn = stored.withdrawn;

    const known = new Map(stored.entries.map((entry) => [keyOf(entry.claim), entry]));
    const keys = new Set(claims.map(keyOf));
    // Writing the very same claims again states them anew. Beside other edits, old claims are only left over.
    const restated =
      this.#fileWrittenAt !== stored.fileWrittenAt &&
      keys.size === known.size &&
      [...keys].every((key) => known.has(key));
    const committed = once(() => new Set(committedClaims(repo, this.position()).map(keyOf)));
    this.entries = claims.map((claim) => {
      const entry = known.get(keyOf(claim));
      if (entry && (!restated || this.isLive(entry))) return { ...entry };
      return this.stamp(claim, committed().has(keyOf(claim)) ? 0 : this.#fileWrittenAt);
    });
    for (const [key, entry] of known) {
      if (!keys.has(key) && entry.refuted && this.isLive(entry)) this.noteWithdrawal(entry.claim, false);
    }
  }

  stamp(claim: Claim, writtenAt: number = Math.max(Date.now(), this.position().movedAt)): Entry {
    const { head, branch } = this.position();
    return { claim, writtenAt, head, branch };
  }

  /** Whether the claim is about the coming commit. */
  isLive(entry: Entry): boolean {
    const { head, branch, formerNames, movedAt } = this.position();
    const isOnBranch = entry.branch === branch || formerNames.includes(entry.branch);
    return isOnBranch && (entry.waiting || (entry.head === head && entry.writtenAt >= movedAt));
  }

  noteWithdrawal(claim: Claim, byAgent: boolean): void {
    const at = byAgent ? Date.now() : this.#fileWrittenAt || Date.now();
    this.withdrawn = [...this.withdrawn, { claim, at, byAgent }].slice(-MOST_WITHDRAWALS);
  }

  /** To be called after diffgate has written the claims file itself. */
  adoptFile(): void {
    this.#fileWrittenAt = claimsWrittenAt(this.#repo.root) ?? 0;
  }

  save(): void {
    const { entries, withdrawn } = this;
    const text = JSON.stringify({
      version: 1,
      fileWrittenAt: this.#fileWrittenAt,
      entries,
      withdrawn,
    } satisfies Stored);
    try {
      if (text !== this.#saved) writeAtomically(ledgerPath(this.#repo), text);
    } catch {
      // A sandboxed agent may not write to the git directory. The next hook sees the same file and notes it then.
    }
  }
}

function ledgerPath(repo: Repository): string {
  return join(stateDir(repo), "claims-ledger.json");
}

function load(repo: Repository): Stored {
  const empty: Stored = { version: 1, fileWrittenAt: 0, entries: [], withdrawn: [] };
  if (!existsSync(ledgerPath(repo))) return empty;
  try {
    const stored = JSON.parse(readFileSync(ledgerPath(repo), "utf8")) as Stored;
    return stored.version === 1 && Array.isArray(stored.entries) && Array.isArray(stored.withdrawn) ? stored : empty;
  } catch {
    return empty;
  }
}
