import type { Location } from "../git/locate.ts";
import { type LoggedCheck, logCheck } from "../stats/log.ts";

/** Only what stopped the agent counts as a catch: not advice, nor a problem that it has been told of before. */
export function logOutcome(location: Location, check: LoggedCheck, stopped: boolean): void {
  const claims = check.verdict.claims.filter(({ status }) => status !== "refuted");
  const findings = check.verdict.findings.filter(({ severity }) => severity !== "error");
  const verdict = stopped ? { ...check.verdict, passed: false } : { passed: true, claims, violations: [], findings };
  logCheck(location, { ...check, verdict });
}
