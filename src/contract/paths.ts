import { CLAIMS_FILE } from "../change/change.ts";
import { listSome } from "../text/words.ts";
import type { Contract, Violation } from "./contract.ts";
import { isGateFile } from "./gate-files.ts";
import { globFinder, globMatcher } from "./glob.ts";

interface PathOptions {
  ignoreCase?: boolean;
}

/** Tells the paths that count toward neither `allow`, size nor risk. */
export function exemptPaths(contract: Contract, { ignoreCase }: PathOptions = {}): (path: string) => boolean {
  const isIgnored = globMatcher(contract.ignore, { ignoreCase });
  return (path) => isGateFile(path) || path === contract.file || isIgnored(path);
}

/** At most one violation for each path: `forbid` wins over `allow`, and nothing exempts a path from it. */
export function pathViolations(
  paths: readonly string[],
  contract: Contract,
  { ignoreCase }: PathOptions = {},
): Violation[] {
  const { allow, forbid, heldForbid = [], amended = { forbid: [], settled: [] } } = contract;
  if (allow.length + forbid.length + heldForbid.length + amended.forbid.length === 0) return [];
  const forbiddenBy = globFinder(forbid, { ignoreCase });
  const stillForbiddenBy = globFinder(heldForbid, { ignoreCase });
  const forbiddenInHeadBy = globFinder(amended.forbid, { ignoreCase });
  const settled = new Set(amended.settled);
  const isAllowed = globMatcher(allow, { ignoreCase, rootedNames: true });
  const isExempt = exemptPaths(contract, { ignoreCase });
  const allowed = listSome(
    allow.map((glob) => `"${glob}"`),
    5,
  );

  const violations: Violation[] = [];
  for (const path of new Set(paths)) {
    if (path === CLAIMS_FILE) continue;
    const working = forbiddenBy(path);
    const glob = settled.has(path) ? undefined : (working ?? stillForbiddenBy(path) ?? forbiddenInHeadBy(path));
    if (glob !== undefined) {
      const message = `${path} is forbidden by "${glob}"${working === undefined ? " in the committed contract" : ""}.`;
      violations.push({ severity: "high", code: "forbidden_path_changed", path, message });
    } else if (allow.length > 0 && !isAllowed(path) && !isExempt(path)) {
      const message = `${path} is outside the allowed paths (${allowed}).`;
      violations.push({ severity: "high", code: "path_not_allowed", path, message });
    }
  }
  return violations;
}
