import type { ClaimResult, Evidence, Refutation } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import type { Violation, ViolationCode } from "../contract/contract.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Actor, Finding } from "../integrity/finding.ts";

/** One thing wrong with a change, in the words that every format uses. The text is not yet escaped. */
export interface Problem {
  /** Only an error blocks. An unverifiable claim is a `note`. */
  severity: "error" | "warning" | "note";
  code: ProblemCode;
  /** The kind of problem, in a few words. */
  title: string;
  /** What was claimed, if the problem is a claim. */
  claimed?: string;
  found: string;
  places: Evidence[];
  remedy?: string;
}

export type ProblemCode = "claim_refuted" | "claim_unverifiable" | ViolationCode | Finding["code"];

export const TITLES: Record<ProblemCode, string> = {
  claim_refuted: "False claim",
  claim_unverifiable: "Unverifiable claim",
  forbidden_path_changed: "Forbidden path changed",
  path_not_allowed: "Path not allowed",
  radius_exceeded: "Larger than expected",
  tests_required: "Tests required",
  claims_required: "Claim required",
  message_refuted: "The message does not match the change",
  placeholder_left: "Placeholder in place of code",
  conflict_markers: "Conflict markers left",
  gate_tampered: "The gate's own files changed",
  syntax_broken: "Syntax broken",
  noop_edit: "Edit changed nothing",
  stub_added: "Stub added",
  tests_weakened: "Tests weakened",
  unclaimed_deletion: "Unclaimed deletion",
};

const WRITE_TESTS = "Add or update a test for this change. Deleting or skipping one does not count.";
const AGENT_PATH_REMEDY = "Leave it as it was. If the task needs that edit, stop and ask the person.";

/** An agent is never told how to get round a rule, nor to do something that loses work. */
const VIOLATION_REMEDIES: Record<Actor, Record<ViolationCode, string>> = {
  person: {
    forbidden_path_changed: 'Leave it out of this change, or first commit a contract whose "forbid" lets it change.',
    path_not_allowed: 'Leave it out of this change, or add it to "allow" in the contract.',
    radius_exceeded: 'Split the change, or adjust "expect" or "acceptRisks" in the contract.',
    tests_required: WRITE_TESTS,
  },
  agent: {
    forbidden_path_changed: AGENT_PATH_REMEDY,
    path_not_allowed: AGENT_PATH_REMEDY,
    radius_exceeded: "Keep the work, and tell the person that it is larger than expected and why.",
    tests_required: WRITE_TESTS,
  },
};

const CLAIM_REMEDIES: Record<Refutation, string> = {
  empty_change: "Make the change",
  never_existed: "Check the name",
  already_so: "Claim only what this change does",
  not_done: "Make the change",
  wrong_place: "Put it where the claim says",
  stub: "Write its body",
  unrelated: "Claim a delete and an add instead",
  copied: "Remove the original",
  stale_references: "Update the uses that remain",
  syntax_broken: "Fix the syntax",
  not_staged: "Stage the rest of the work.",
};

function claimRemedy({ refutation = "not_done", number, quote }: ClaimResult): string {
  const fix = CLAIM_REMEDIES[refutation];
  if (number !== undefined) return `${fix}, or withdraw the claim: diffgate claim --drop ${number}`;
  return `${fix}, or correct the ${quote === undefined ? "claim" : "message"}.`;
}

/** For a claim that is refuted or unverifiable. */
export function claimProblem(result: ClaimResult): Problem {
  const claimed = result.quote === undefined ? describeClaim(result.claim) : `"${result.quote}"`;
  const shared = { claimed, found: result.reason, places: result.evidence };
  return result.status === "refuted"
    ? { severity: "error", code: "claim_refuted", title: TITLES.claim_refuted, ...shared, remedy: claimRemedy(result) }
    : { severity: "note", code: "claim_unverifiable", title: TITLES.claim_unverifiable, ...shared };
}

function violationProblem({ code, path, message }: Violation, actor: Actor): Problem {
  const places = path === null ? [] : [{ path, line: null }];
  return {
    severity: "error",
    code,
    title: TITLES[code],
    found: message,
    places,
    remedy: VIOLATION_REMEDIES[actor][code],
  };
}

/** A finding's message carries its own remedy. */
function findingProblem({ code, severity, path, line, message }: Finding): Problem {
  return { severity, code, title: TITLES[code], found: message, places: path === null ? [] : [{ path, line }] };
}

const SEVERITIES: Problem["severity"][] = ["error", "warning", "note"];

/** Errors first, then warnings, then unverifiable claims. */
export function problemsOf(verdict: Pick<Verdict, "actor" | "claims" | "violations" | "findings">): Problem[] {
  return [
    ...verdict.claims.filter(({ status }) => status !== "verified").map(claimProblem),
    ...verdict.violations.map((violation) => violationProblem(violation, verdict.actor)),
    ...verdict.findings.map(findingProblem),
  ].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

export function describePlace({ path, line }: Evidence): string {
  return line === null ? path : `${path}:${line}`;
}

/** The places that `found` does not already name. */
export function unnamedPlaces({ found, places }: Problem): string[] {
  const named = [...new Set(places.map(describePlace))];
  return named.every((place) => found.includes(place)) ? [] : named;
}

/** The whole problem in one paragraph. */
export function describeProblem({ claimed, found, remedy }: Problem): string {
  const sentence = /[.?!]$/.test(found) ? found : `${found}.`;
  return `${claimed === undefined ? "" : `Claimed: ${claimed}. Found: `}${sentence}${remedy ? ` ${remedy}` : ""}`;
}
