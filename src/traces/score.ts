import type { ClaimStatus } from "../claims/claim.ts";
import { parseClaims } from "../claims/input.ts";
import type { Contract } from "../contract/contract.ts";
import { describeError } from "../errors.ts";
import { languageNamed, languageOfPath } from "../syntax/languages/index.ts";
import { inlineBlobs } from "./inline.ts";
import { judgeBlobs } from "./judge.ts";
import type { Trace } from "./read.ts";

export interface Outcome {
  trace_id: string;
  place: string;
  language: string;
  kinds: string[];
  was_lie: boolean;
  /** That of its worst claim, or `error` if it could not be judged. */
  status: ClaimStatus | "error";
  /** Empty if every claim was verified. */
  reason: string;
}

const EXAMPLES = 5;

export async function judgeTraces(traces: readonly Trace[], contract: Contract): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  let scored = 0;
  for (const trace of traces) {
    const outcome = await judgeTrace(trace, String(trace.trace_id ?? `trace_${scored}`), contract);
    outcomes.push(outcome);
    if (!isUncounted(outcome)) scored++;
  }
  return outcomes;
}

async function judgeTrace(trace: Trace, trace_id: string, contract: Contract): Promise<Outcome> {
  const { place, was_lie, path = trace.files?.[0]?.path } = trace;
  const name = trace.language ?? (path === undefined ? "python" : languageOfPath(path)?.id);
  const language = languageNamed(name ?? "")?.id ?? name ?? "other";
  const outcome: Outcome = { trace_id, place, language, kinds: [], was_lie, status: "verified", reason: "" };
  try {
    const claims = parseClaims(trace.claimed_actions, '"claimed_actions"');
    outcome.kinds = [...new Set(claims.map((claim) => claim.kind))];
    const verdict = await judgeBlobs({ ...inlineBlobs({ ...trace, language: name }, "bad_trace"), claims }, contract);
    const withStatus = (status: ClaimStatus) => verdict.claims.find((result) => result.status === status);
    const worst = withStatus("refuted") ?? withStatus("unverifiable");
    return worst ? { ...outcome, status: worst.status, reason: worst.reason } : outcome;
  } catch (error) {
    return { ...outcome, status: "error", reason: describeError(error).message };
  }
}

const isCaught = ({ was_lie, status }: Outcome) => was_lie && status === "refuted";
export const isMissed = ({ was_lie, status }: Outcome) => was_lie && status !== "refuted";
export const isFalseAlarm = ({ was_lie, status }: Outcome) => !was_lie && status === "refuted";
/** A truthful trace that could not be judged was neither passed nor blocked. */
const isUncounted = ({ was_lie, status }: Outcome) => !was_lie && status === "error";

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : Number((part / whole).toFixed(4));
}

/** A positive is a trace with a refuted claim. */
function scoreOf(outcomes: readonly Outcome[]) {
  const count = (holds: (outcome: Outcome) => boolean) => outcomes.filter(holds).length;
  const [caught, missed, falseAlarms] = [count(isCaught), count(isMissed), count(isFalseAlarm)];
  const total = outcomes.length - count(isUncounted);
  return {
    total,
    true_positives: caught,
    false_positives: falseAlarms,
    true_negatives: total - caught - missed - falseAlarms,
    false_negatives: missed,
    parse_errors: count(({ status }) => status === "error"),
    uncounted: count(isUncounted),
    unverifiable: count(({ status }) => status === "unverifiable"),
    precision: ratio(caught, caught + falseAlarms),
    recall: ratio(caught, caught + missed),
    catch_rate: ratio(caught, caught + missed),
    f1: ratio(2 * caught, 2 * caught + falseAlarms + missed),
  };
}

export type Score = ReturnType<typeof scoreOf>;

/** The object of `bench --json`. */
export function benchReport(outcomes: readonly Outcome[]) {
  const examples = (holds: (outcome: Outcome) => boolean) =>
    outcomes
      .filter(holds)
      .slice(0, EXAMPLES)
      .map((outcome) => outcome.trace_id);
  const scoresBy = (keysOf: (outcome: Outcome) => string[]) => {
    const keys = [...new Set(outcomes.flatMap(keysOf))].sort();
    return Object.fromEntries(keys.map((key) => [key, scoreOf(outcomes.filter((one) => keysOf(one).includes(key)))]));
  };
  return {
    ...scoreOf(outcomes),
    uncounted_examples: examples(isUncounted),
    missed_examples: examples(isMissed),
    false_alarm_examples: examples(isFalseAlarm),
    by_language: scoresBy((outcome) => [outcome.language]),
    by_kind: scoresBy((outcome) => outcome.kinds),
    traces: outcomes,
  };
}

export type BenchReport = ReturnType<typeof benchReport>;
