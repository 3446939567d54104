import { changeFromVersions } from "../../src/change/in-memory.ts";
import { contractReport, contractViolations } from "../../src/contract/judge.ts";
import { parseContract } from "../../src/contract/schema.ts";

export const STALE_RENAME = {
  claim: { kind: "rename", symbol: "parse", new_symbol: "load" },
  status: "refuted",
  refutation: "stale_references",
  reason: "`parse` is still used in 2 places.",
  evidence: [
    { path: "src/a.ts", line: 3 },
    { path: "src/b.ts", line: 9 },
  ],
  number: 2,
};
export const ADDED = { claim: { kind: "add", symbol: "f" }, status: "verified", reason: "a.ts:1", evidence: [] };
export const UNVERIFIABLE = {
  claim: { kind: "add", symbol: "g" },
  status: "unverifiable",
  reason: "a.zig has no grammar.",
  evidence: [],
};
export const STUB = { code: "stub_added", severity: "warning", path: "a.ts", line: 4, message: "`f` is a stub." };

/** A verdict on a change that adds `paths`. */
export function verdictOn(paths: string[], keys = {}, rest = {}) {
  const change = changeFromVersions(
    paths.map((path) => ({ path, before: null, after: "a\n" })),
    { base: "HEAD" },
  );
  const contract = parseContract(keys, "contract");
  const violations = contractViolations(change, contract);
  const verdict = {
    actor: "person",
    base: "HEAD",
    changedFiles: paths.length,
    claims: [],
    violations,
    findings: [],
    notes: [],
    contract: () => contractReport(change, contract, violations),
    structuralDiff: async () => ({ added: [] }),
    ...rest,
  };
  return { ...verdict, passed: violations.length === 0 && verdict.claims.every(({ status }) => status !== "refuted") };
}

export function rejection(rest = {}) {
  const found = { claims: [ADDED, STALE_RENAME, UNVERIFIABLE], findings: [STUB], notes: ["A claim was set aside."] };
  return verdictOn(["auth/a.txt", "auth/b.txt"], { forbid: ["auth"], task: "Tidy up" }, { ...found, ...rest });
}

/** `text` in every place that a user controls. */
export function verdictFullOf(text: string) {
  const claim = { ...STALE_RENAME, quote: text, reason: text, evidence: [{ path: `x${text}`, line: 1 }] };
  const findings = [{ ...STUB, path: text, message: text }];
  const verified = { ...ADDED, claim: { kind: "add", symbol: text }, reason: text };
  return verdictOn(
    [text],
    { forbid: ["**"], task: text },
    { claims: [claim, verified], findings, notes: [text], base: text },
  );
}
