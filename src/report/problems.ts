import type { ClaimResult, Evidence, Refutation } from "../claims/claim.ts";
import { describeClaim } from "../claims/describe.ts";
import { CONTRACT_FILE, type ViolationCode } from "../contract/contract.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Actor, Finding } from "../integrity/finding.ts";
import { mentions } from "../text/words.ts";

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
const TELL_OF_SIZE = "tell the person that it is larger than expected and why.";
const SELF_FORBIDDEN =
  `The contract forbids its own file. End "forbid" with "!${CONTRACT_FILE}": an agent needs your approval to edit ` +
  "it anyway. If the rule is already committed, this one commit has to skip the hooks.";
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
    radius_exceeded: `Keep the work, and ${TELL_OF_SIZE}`,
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
  not_staged: "Stage the rest of the work",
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

function violationProblems({ violations, actor }: Pick<Verdict, "violations" | "actor">): Problem[] {
  const remedies = { ...VIOLATION_REMEDIES[actor] };
  // "Keep the work" would contradict the request to put a path back.
  if (actor === "agent" && violations.some(({ path }) => path !== null)) {
    remedies.radius_exceeded = `Keep the rest of the work. If that alone is still too large, ${TELL_OF_SIZE}`;
  }
  return violations.map(({ code, path, message }) => ({
    severity: "error",
    code,
    title: TITLES[code],
    found: message,
    places: path === null ? [] : [{ path, line: null }],
    remedy:
      actor === "person" && code === "forbidden_path_changed" && path === CONTRACT_FILE
        ? SELF_FORBIDDEN
        : remedies[code],
  }));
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
    ...violationProblems(verdict),
    ...verdict.findings.map(findingProblem),
  ].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

function describePlace({ path, line }: Evidence): string {
  return line === null ? path : `${path}:${line}`;
}

/** The places that `found` does not already name. */
export function unnamedPlaces({ found, places }: Problem): string[] {
  return [...new Set(places.map(describePlace))].filter((place) => !mentions(found, place));
}

/** Whether `found` names some of the places, so that the others are "also". */
export function namesAPlace({ found, places }: Problem): boolean {
  return places.some((place) => mentions(found, describePlace(place)));
}

/** One place to put before the text, unless the text has its own. */
export function leadingPlace(problem: Problem): string {
  const [place] = problem.places;
  return place && !namesAPlace(problem) ? `${describePlace(place)}: ` : "";
}

function sentence(text: string): string {
  return /[.?!]"?$/.test(text) ? text : `${text}.`;
}

/** The whole problem in one paragraph. */
export function describeProblem({ claimed, found, remedy }: Pick<Problem, "claimed" | "found" | "remedy">): string {
  const claim = claimed === undefined ? "" : `Claimed: ${sentence(claimed)} Found: `;
  return `${claim}${sentence(found)}${remedy ? ` ${remedy}` : ""}`;
}
