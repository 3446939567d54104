import { type Change, type ChangedFile, pathsOf } from "../change/change.ts";
import { listSome } from "../text/words.ts";
import type { Contract, ContractReport, Radius, Violation } from "./contract.ts";
import { exemptPaths, pathViolations } from "./paths.ts";
import { excessesOver, isAbove, radiusOf } from "./radius.ts";
import { nextChecks, reviewFocus } from "./review.ts";
import { findRisks } from "./risks.ts";
import { measureSize } from "./size.ts";
import { hasTestWork, sourceNeedingTests } from "./tests.ts";

export interface ContractOptions {
  /** Uncommitted work from before this change. Its tests count as this change's. */
  testsElsewhere?: () => Change;
}

/** Whoever resolves a merge has no choice but to touch the files in conflict, and cannot split that work. */
function countedFiles(change: Change, contract: Contract): ChangedFile[] {
  const isExempt = exemptPaths(contract, change);
  return change.files.filter((file) => !pathsOf(file).every(isExempt) && !change.conflicted?.has(file.path));
}

function testedElsewhere({ testsElsewhere }: ContractOptions): boolean {
  return testsElsewhere !== undefined && hasTestWork(testsElsewhere());
}

function measure(change: Change, contract: Contract, options: ContractOptions) {
  const files = countedFiles(change, contract);
  const tracked = files.filter((file) => !file.untracked);
  const size = measureSize(change, tracked);
  const risks = findRisks(change, files, size, () => testedElsewhere(options));
  const raising = risks.filter(({ code }) => !contract.acceptRisks.includes(code));
  return { ...size, risks, raising, actual: radiusOf(size.summary, raising) };
}

function radiusViolations(change: Change, contract: Contract, expect: Radius, options: ContractOptions): Violation[] {
  const { summary, raising, actual } = measure(change, contract, options);
  if (!isAbove(actual, expect)) return [];
  const subject = change.squashed ? "The change, a squashed branch," : "The change";
  const causes = excessesOver(expect, summary, raising).join("; ");
  const message = `${subject} is ${actual} where ${expect} was expected: ${causes}.`;
  return [{ severity: "medium", code: "radius_exceeded", path: null, message }];
}

function testViolations(change: Change, contract: Contract, options: ContractOptions): Violation[] {
  const sources = sourceNeedingTests(change, countedFiles(change, contract)).map(({ path }) => path);
  if (sources.length === 0 || hasTestWork(change) || testedElsewhere(options)) return [];
  const message = `The contract requires tests, and none was added or updated for ${listSome(sources)}.`;
  return [{ severity: "medium", code: "tests_required", path: null, message }];
}

/** Reads no file's content unless `expect` or `requireTests` calls for it. */
export function contractViolations(change: Change, contract: Contract, options: ContractOptions = {}): Violation[] {
  return [
    ...pathViolations(change.files.flatMap(pathsOf), contract, change),
    ...(contract.expect ? radiusViolations(change, contract, contract.expect, options) : []),
    ...(contract.requireTests ? testViolations(change, contract, options) : []),
  ];
}

/** `violations` are those that stand, once any that were accepted have been taken out. */
export function contractReport(
  change: Change,
  contract: Contract,
  violations: Violation[],
  options: ContractOptions = {},
): ContractReport {
  const { summary, perFile, risks, actual } = measure(change, contract, options);
  const focus = reviewFocus(perFile, violations, risks);
  return {
    task: contract.task ?? null,
    expected: contract.expect ?? null,
    actual,
    surprise: isAbove(actual, contract.expect),
    contractPassed: violations.length === 0,
    violations,
    riskFlags: risks,
    summary,
    reviewFocus: focus,
    nextChecks: nextChecks(change, focus),
  };
}
