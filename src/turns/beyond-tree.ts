import { pathsOf } from "../change/change.ts";
import type { Contract } from "../contract/contract.ts";
import { pathViolations } from "../contract/paths.ts";
import { ignoredPaths } from "../git/listing.ts";
import { shortId } from "../git/revisions.ts";
import { type Objection, objectionsTo, pathToUndo } from "./objection.ts";
import type { Undo } from "./saved-copies.ts";
import type { Work } from "./work.ts";

/** Objections to paths that comparing work trees does not show, less those that are `known`. */
function pathObjections(work: Work, contract: Contract, paths: string[], known: readonly Objection[]): Objection[] {
  const violations = pathViolations(paths, contract, work.change);
  const objections = objectionsTo({ actor: "agent", claims: [], violations, findings: [] });
  return objections.filter(({ key }) => !known.some((other) => other.key === key));
}

/** Putting a file back in the work tree, or leaving its branch, does not take it out of a commit. */
export function leftInCommits(work: Work, contract: Contract, known: readonly Objection[]): Objection[] {
  if (contract.forbid.length + contract.allow.length === 0 && !contract.heldForbid) return [];
  return work.commits.flatMap(({ id, change }) =>
    pathObjections(work, contract, change().files.flatMap(pathsOf), known).map((objection) => ({
      ...objection,
      key: `committed ${objection.key}`,
      places: [],
      found: `${objection.found} The turn's commits, up to ${shortId(id)}, change it.`,
      remedy: "Amend them to leave that file as it was. If they are already pushed, tell the person instead.",
    })),
  );
}

/** `pending` are the undos that were asked for after an edit and have not been done. */
export function leftInIgnoredFiles(
  work: Work,
  contract: Contract,
  pending: readonly Undo[],
  known: readonly Objection[],
): Objection[] {
  if (pending.length === 0) return [];
  const paths = pending.map(({ path }) => path);
  const ignored = ignoredPaths(work.repo, paths);
  return pathObjections(work, contract, ignored, known).map((objection) => {
    const undo = pending.find(({ path }) => path === pathToUndo(objection));
    return { ...objection, undo: undo && { path: undo.path, copy: undo.copy } };
  });
}
