import * as v from "valibot";
import { CLAIM_KINDS } from "../claims/claim.ts";
import { RADII } from "../contract/contract.ts";

const text = v.string();
const count = v.number();

const symbol = v.object({ name: text, kind: text, scope: text, signature: text, line: count, path: text });
const pairs = v.array(v.object({ before: symbol, after: symbol }));

export const structuralDiffOutput = v.object({
  added: v.array(symbol),
  deleted: v.array(symbol),
  renamed: pairs,
  moved: pairs,
  signature_changed: pairs,
  body_changed: pairs,
  unchanged_count: count,
});

const mismatch = v.object({
  kind: v.picklist(CLAIM_KINDS),
  symbol: text,
  new_symbol: text,
  scope: text,
  path: text,
  reason: text,
});

const claim = v.object({
  ...mismatch.entries,
  to_path: text,
  status: v.picklist(["verified", "refuted", "unverifiable"]),
  evidence: v.array(v.object({ path: text, line: v.nullable(count) })),
  quote: v.optional(text),
});

export const recordOutput = v.object({ passed: v.boolean(), claims: v.array(claim) });

export const verifyOutput = v.object({
  ...recordOutput.entries,
  mismatches: v.array(mismatch),
  structural_diff: structuralDiffOutput,
});

const flag = v.object({ severity: text, code: text, path: v.nullable(text), message: text });

export const checkOutput = v.object({
  ...verifyOutput.entries,
  contract: v.object({
    task: v.nullable(text),
    expected: v.nullable(v.picklist(RADII)),
    actual: v.picklist(RADII),
    surprise: v.boolean(),
    contractPassed: v.boolean(),
    violations: v.array(flag),
    riskFlags: v.array(flag),
    summary: v.object({ files: count, additions: count, deletions: count, directories: count }),
    reviewFocus: v.array(text),
    nextChecks: v.array(text),
  }),
  findings: v.array(v.object({ ...flag.entries, line: v.nullable(count) })),
  base: text,
  notes: v.array(text),
});
