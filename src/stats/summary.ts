import type { RepositoryEntry } from "./read.ts";
import { DAY_MS } from "./since.ts";

export interface Totals {
  checks: number;
  /** Checks that rejected the work. */
  catches: number;
  retries: number;
  retriesPassed: number;
}

export interface Summary extends Totals {
  first: string | null;
  last: string | null;
  claims: { verified: number; refuted: number; unverifiable: number };
  byAgent: Record<string, Totals>;
  byMoment: Record<string, Totals>;
  byRepository: Record<string, Totals>;
  /** Refuted claims. */
  byKind: Record<string, number>;
  /** Checks in which the rule blocked. */
  byRule: Record<string, number>;
  warnings: Record<string, number>;
  /** Keyed by each week's Monday, in UTC, oldest first. A week with no check is absent. */
  byWeek: Record<string, Totals>;
}

type Entries = readonly RepositoryEntry[];

export function summarize(entries: Entries): Summary {
  const byKind = tally(entries.flatMap((entry) => Object.entries(entry.refuted ?? {})));
  const once = (codes: string[] = []) => codes.map((code) => [code, 1] as const);
  return {
    first: entries[0]?.time ?? null,
    last: entries.at(-1)?.time ?? null,
    ...totalsOf(entries),
    claims: {
      verified: sum(entries.map((entry) => entry.verified ?? 0)),
      refuted: sum(Object.values(byKind)),
      unverifiable: sum(entries.map((entry) => entry.unverifiable ?? 0)),
    },
    byAgent: totalsBy(entries, (entry) => entry.agent),
    byMoment: totalsBy(entries, (entry) => entry.moment),
    byRepository: totalsBy(entries, (entry) => entry.repository),
    byKind,
    byRule: tally(entries.flatMap((entry) => once(entry.rules))),
    warnings: tally(entries.flatMap((entry) => once(entry.warnings))),
    byWeek: totalsBy(entries, (entry) => mondayOf(entry.time)),
  };
}

/** Groups in the order of their keys. */
export function groupEntries(entries: Entries, keyOf: (entry: RepositoryEntry) => string): [string, Entries][] {
  const groups = new Map<string, RepositoryEntry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

function mondayOf(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS).toISOString().slice(0, 10);
}

function totalsOf(entries: Entries): Totals {
  const retries = entries.filter((entry) => entry.retry);
  return {
    checks: entries.length,
    catches: entries.filter((entry) => !entry.passed).length,
    retries: retries.length,
    retriesPassed: retries.filter((entry) => entry.passed).length,
  };
}

function totalsBy(entries: Entries, keyOf: (entry: RepositoryEntry) => string): Record<string, Totals> {
  return Object.fromEntries(groupEntries(entries, keyOf).map(([key, group]) => [key, totalsOf(group)]));
}

/** Largest first. */
function tally(counts: readonly (readonly [string, number])[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [key, count] of counts) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries([...sums].sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1)));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
