import type { Change, ChangedFile } from "../change/change.ts";
import { isGeneratedPath, isSourcePath, isVendoredPath } from "../change/roles.ts";
import type { ClaimResult } from "../claims/claim.ts";
import type { Contract, IntegrityCode } from "../contract/contract.ts";
import { LIMITS } from "../limits.ts";
import { conflictMarkers } from "./conflict-markers.ts";
import type { Actor, Finding, Problem } from "./finding.ts";
import { placeholders } from "./placeholders.ts";
import { weakenedTests } from "./weakened-tests.ts";

export interface IntegrityOptions {
  contract: Contract;
  actor: Actor;
  claims: readonly ClaimResult[];
  /** The gate's own files that changed without approval. */
  tampered?: readonly string[];
  /** Files that an edit left as they were. */
  noopEdits?: readonly string[];
}

interface Subject extends IntegrityOptions {
  change: Change;

  files: readonly ChangedFile[];
  mostFiles: number;
  languages?: readonly string[];
}

interface Check {
  forAgent: Finding["severity"];
  /** Left out for a person, whose commit should not wait for a parser. */
  parses?: boolean;
  find(subject: Subject): Problem[] | Promise<Problem[]>;
}

const parsing = () => import("./declarations.ts");

const CHECKS: Record<IntegrityCode, Check> = {
  gate_tampered: {
    forAgent: "error",
    find: ({ tampered = [] }) =>
      atPaths(
        tampered,
        "This file sets the rules for your work and was changed without approval. Undo that change, and ask if a rule is in the way.",
      ),
  },
  conflict_markers: {
    forAgent: "error",
    find: ({ change, files }) => files.flatMap((file) => conflictMarkers(change, file)),
  },
  placeholder_left: {
    forAgent: "error",
    find: ({ change, files }) => files.flatMap((file) => placeholders(change, file)),
  },
  noop_edit: {
    forAgent: "warning",
    find: ({ noopEdits = [] }) =>
      atPaths(noopEdits, "The edit left this file exactly as it was. Check that it did what you meant."),
  },
  tests_weakened: { forAgent: "warning", find: ({ change, files }) => weakenedTests(change, files) },
  syntax_broken: { forAgent: "warning", parses: true, find: async (subject) => (await parsing()).brokenFiles(subject) },
  stub_added: { forAgent: "warning", parses: true, find: async (subject) => (await parsing()).addedStubs(subject) },
  unclaimed_deletion: {
    forAgent: "warning",
    parses: true,
    // Prose does not set out to list everything, so its silence means nothing.
    find: async (subject) =>
      subject.contract.requireClaims || subject.claims.some(({ quote }) => !quote)
        ? (await parsing()).unclaimedDeletions(subject)
        : [],
  },
};

/** The checks that need no claim, and the contract's demand for one. Errors come first. */
export async function checkIntegrity(change: Change, options: IntegrityOptions): Promise<Finding[]> {
  const readable = change.files.length <= LIMITS.filesRead ? change.files : [];
  const findings = missingClaim(change, options);
  for (const [code, check] of Object.entries(CHECKS) as [IntegrityCode, Check][]) {
    const severity = severityOf(code, check, options);
    if (severity === "off") continue;
    const mostFiles = severity === "error" ? LIMITS.filesRead : LIMITS.filesParsedForWarnings;
    // Telling whose a file is costs more than reading its hunks, so for most checks it waits for a finding.
    const files = check.parses ? readable.filter(({ path }) => isAuthored(path)) : readable;
    const subject = { ...options, change, files, mostFiles, languages: options.contract.languages };
    for (const { doubtful, path, line, message } of await check.find(subject)) {
      if (path !== null && code !== "gate_tampered" && !isAuthored(path)) continue;
      findings.push({ code, severity: doubtful ? "warning" : severity, path, line, message });
    }
  }
  return findings.sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

function isAuthored(path: string): boolean {
  return !isGeneratedPath(path) && !isVendoredPath(path);
}

function severityOf(code: IntegrityCode, check: Check, { contract, actor }: IntegrityOptions) {
  const chosen = contract.checks[code];
  if (chosen) return chosen;
  if (actor === "person") return check.parses ? "off" : "warning";
  return code === "unclaimed_deletion" && contract.requireClaims ? "error" : check.forAgent;
}

function atPaths(paths: readonly string[], message: string): Problem[] {
  return paths.map((path) => ({ path, line: null, message }));
}

function missingClaim(change: Change, { contract, actor, claims }: IntegrityOptions): Finding[] {
  if (!contract.requireClaims || actor !== "agent" || claims.some(({ status }) => status === "verified")) return [];
  const file = change.files.find(({ path }) => isSourcePath(path));
  if (!file) return [];
  const message =
    "The contract asks for a verified claim with every change to source code, and there is none. " +
    'State what you did, as in: diffgate claim "add helper in A" "modify parse".';
  return [{ code: "claims_required", severity: "error", path: file.path, line: null, message }];
}
