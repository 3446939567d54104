import { posix } from "node:path";
import { type Change, pathsOf } from "../change/change.ts";
import type { Claim } from "./claim.ts";
import { pathNames } from "./place.ts";
import { isFileName } from "./spelling.ts";

const ABSOLUTE = /^(?:[a-z]:|~)?\//i;
/** The way up from another folder, or the mark of a file mentioned in a chat. */
const LEAD = /^(?:(?:\.\.\/)+|@\/?)/;
/** As in "move b.ts to the root", unless a folder has that name. */
const ROOT = /^root(?:\/|$)/;

/** The claim with its paths as the repository has them. A path that already names something is left alone. */
export function withRootedPaths(change: Change, claim: Claim): Claim {
  const rooted = { ...claim };
  if (claim.path) rooted.path = rootedPath(change, claim.path);
  if (claim.to_path) rooted.to_path = rootedPath(change, claim.to_path);
  // A folder may go to the root whole, or spill its files there.
  if (rooted.to_path === "./")
    rooted.to_path = claim.path && isFileName(claim.path) ? `./${posix.basename(claim.path)}` : undefined;
  // In "move b.ts to the root", the bare name now fits the new file best, but means the old one.
  if (rooted.to_path === `./${rooted.path}`) {
    const source = change.files.find(
      (file) => file.status !== "modified" && file.status !== "added" && file.oldPath.endsWith(`/${rooted.path}`),
    );
    rooted.path = source?.oldPath ?? rooted.path;
  }
  if (claim.scope?.includes("/") && (ABSOLUTE.test(claim.scope) || LEAD.test(claim.scope))) {
    rooted.scope = rootedPath(change, claim.scope);
  }
  return rooted;
}

function rootedPath(change: Change, given: string): string {
  const isForeign = ABSOLUTE.test(given) || LEAD.test(given);
  if (!isForeign && !ROOT.test(given) && /\.[^/]*$/.test(given)) return given;
  const changed = change.files.flatMap(pathsOf);
  const isNamed = (path: string) => pathNames(given, path, change.ignoreCase);
  if (changed.some(isNamed)) return given;
  const known = [...changed, ...change.after.paths()];
  if (known.some(isNamed)) return given;
  if (ROOT.test(given)) return given.replace(ROOT, "./");
  if (ABSOLUTE.test(given)) return longestKnownTail(given, known) ?? given;
  if (isForeign) return given.replace(LEAD, "");
  // `README` or `src/util`, with the extension left off.
  return changed.find((path) => `/${path.replace(/\.\w+$/, "")}`.endsWith(`/${given}`)) ?? given;
}

/** A change does not know where its repository lies, nor need the claim have been written on this machine. */
function longestKnownTail(absolute: string, known: readonly string[]): string | undefined {
  const names = absolute.split("/").filter(Boolean);
  const tails = names.map((_, at) => names.slice(at).join("/"));
  return tails.find((tail) => known.some((path) => path === tail || path.startsWith(`${tail}/`)));
}
