import { type Change, pathsOf } from "../change/change.ts";
import type { Claim, ClaimResult } from "../claims/claim.ts";
import type { Contract, Violation } from "../contract/contract.ts";
import { globMatcher } from "../contract/glob.ts";
import type { Actor, Finding } from "../integrity/finding.ts";
import { once } from "../lazy.ts";
import { LIMITS } from "../limits.ts";
import { judgeInAny, judgeOptions } from "./claims.ts";
import type { Verdict } from "./verdict.ts";

/** The claims file's part in a verdict, already judged, since that needs the claims' history. */
export interface RecordedClaims {
  results: ClaimResult[];
  notes: string[];
}

export interface GateInput {
  change: Change;
  contract: Contract;
  actor: Actor;
  /**
   * `change`, the default, applies everything. `range` does not ask for claims. `edit` is work under way: path rules,
   * claims and integrity, but not size or tests. `claims` judges nothing else.
   */
  scope?: "edit" | "change" | "range" | "claims";
  claims?: readonly Claim[];
  recorded?: RecordedClaims;
  /** Refuted prose that does not block becomes a warning. In a `closing` message, "Rename a to b" is only advice. */
  prose?: { text: string; earlier?: () => Change[]; closing?: boolean; blocks: boolean };
  /** Path violations under these globs become warnings. */
  accept?: readonly string[];
  tampered?: string[];
  noopEdits?: string[];
  testsElsewhere?: () => Change;
  notes?: readonly string[];
}

/** The one gate behind every front door. */
export async function runGate(input: GateInput): Promise<Verdict> {
  const { change, contract, actor, recorded, scope = "change" } = input;
  const prose = await proseResults(input);
  const stated = await judgeInAny([change], input.claims ?? [], contract);
  const claims = [...stated, ...(recorded?.results ?? []), ...(input.prose?.blocks ? prose : [])];
  const { violations, excused } = excuse(scope === "claims" ? [] : await violationsOf(input), input);
  const findings = [
    ...excused,
    ...(scope === "claims" ? [] : await integrityFindings(input, claims)),
    ...(input.prose?.blocks ? [] : prose.filter(isRefuted).map(asWarning)),
  ];
  return {
    passed:
      !claims.some(isRefuted) && violations.length === 0 && findings.every(({ severity }) => severity !== "error"),
    actor,
    base: change.base,
    changedFiles: change.files.length,
    claims,
    violations,
    findings,
    // Counting lines for the report can add a note to the change.
    get notes() {
      return [...(input.notes ?? []), ...(change.notes ?? []), ...limitNotes(change), ...(recorded?.notes ?? [])];
    },
    contract: once(() => {
      const { contractReport } = require("../contract/judge.ts") as typeof import("../contract/judge.ts");
      return contractReport(change, contract, violations, { testsElsewhere: input.testsElsewhere });
    }),
    async structuralDiff() {
      const { parsedFiles } = await import("../syntax/changed-files.ts");
      const { structuralDiff } = await import("../syntax/structural-diff.ts");
      return structuralDiff(change, scope === "claims" ? change.files : parsedFiles(change));
    },
  };
}

function limitNotes({ files }: Change): string[] {
  if (files.length <= LIMITS.filesRead) return [];
  return [`Over the limit of ${LIMITS.filesRead} changed files, so their content was not checked for integrity.`];
}

function isRefuted({ status }: ClaimResult): boolean {
  return status === "refuted";
}

async function proseResults({ change, contract, prose }: GateInput): Promise<ClaimResult[]> {
  if (!prose?.text.trim()) return [];
  const { judgeProse } = await import("../prose/judge.ts");
  return judgeProse(change, prose.text, { ...judgeOptions(contract), earlier: prose.earlier, closing: prose.closing });
}

function asWarning({ quote, reason, evidence: [place] }: ClaimResult): Finding {
  const message = `The message says "${quote}". ${reason}`;
  return {
    code: "message_refuted",
    severity: "warning",
    path: place?.path ?? null,
    line: place?.line ?? null,
    message,
  };
}

async function violationsOf({ change, contract, scope, testsElsewhere }: GateInput): Promise<Violation[]> {
  if (scope !== "edit")
    return (await import("../contract/judge.ts")).contractViolations(change, contract, { testsElsewhere });
  const { pathViolations } = await import("../contract/paths.ts");
  return pathViolations(change.files.flatMap(pathsOf), contract, { ignoreCase: change.ignoreCase });
}

/** A path violation stands unless a maintainer accepted it or a merge conflict forced it. */
function excuse(
  found: Violation[],
  { change, accept = [] }: GateInput,
): { violations: Violation[]; excused: Finding[] } {
  const isAccepted = globMatcher([...accept], { ignoreCase: change.ignoreCase, rootedNames: true });
  const violations: Violation[] = [];
  const excused: Finding[] = [];
  for (const violation of found) {
    const { code, path, message } = violation;
    const reason =
      path !== null &&
      (isAccepted(path) ? "It was accepted." : change.conflicted?.has(path) && "The merge left it in conflict.");
    if (reason && (code === "forbidden_path_changed" || code === "path_not_allowed")) {
      excused.push({ code, severity: "warning", path, line: null, message: `${message} ${reason}` });
    } else violations.push(violation);
  }
  return { violations, excused };
}

async function integrityFindings(input: GateInput, claims: ClaimResult[]): Promise<Finding[]> {
  const { change, actor, tampered, noopEdits, scope = "change" } = input;
  const contract = scope === "change" ? input.contract : { ...input.contract, requireClaims: false };
  const { checkIntegrity } = await import("../integrity/check.ts");
  return checkIntegrity(change, { contract, actor, claims, tampered, noopEdits });
}
