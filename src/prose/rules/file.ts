// When a statement about a file is false rather than loosely worded.

import { type Change, pathsOf } from "../../change/change.ts";
import { isGeneratedPath, isSourcePath, isTestPath } from "../../change/roles.ts";
import type { Claim, ClaimResult } from "../../claims/claim.ts";
import { pathNames } from "../../claims/place.ts";
import { escapeRegExp, listSome } from "../../text/words.ts";
import type { Statement } from "../statement.ts";
import { fileMayBeAffected } from "./indirect.ts";
import { doubt, type Ruling, refute } from "./ruling.ts";
import type { Work } from "./work.ts";

const BY_PRODUCT = /(?:[.-]lock(?:\.\w+)?|\.sum|\.snap)$|^\.diffgate\//;

const baseName = (path: string) => path.replace(/\/$/, "").split("/").at(-1) ?? path;
const stem = (path: string) =>
  baseName(path)
    .replace(/(?<=.)\..*/, "")
    .toLowerCase();

/** `a.js` may be a slip for `a.ts`, but `a.test.ts` is not. */
const isAlike = (one: string, other: string) => stem(one) === stem(other) && isTestPath(one) === isTestPath(other);

/** Agents link to files by their place on the disk. The longest tail that is a path in the repository stands for it. */
export function fromRoot(path: string, change: Change): string {
  if (!/^(?:[A-Za-z]:)?\//.test(path)) return path;
  const known = [...change.files.flatMap(pathsOf), ...change.after.paths()].filter((each) => path.endsWith(`/${each}`));
  return known.sort((a, b) => b.length - a.length)[0] ?? path;
}

/** It names a file outside the repository, or in a submodule, which is listed as if it were a file. */
export function isOutOfSight({ path }: Claim, work: Work): boolean {
  if (!path?.includes("/")) return false;
  return /^(?:[A-Za-z]:|~|\.\.)?\//.test(path) || work.now.paths().some((each) => path.startsWith(`${each}/`));
}

export async function ruleOnFile(statement: Statement, results: readonly ClaimResult[], work: Work): Promise<Ruling> {
  const { claim, sense, plainness } = statement;
  const { kind, path = "", to_path } = claim;
  const broken = results.find(({ refutation }) => refutation === "syntax_broken");
  if (broken) return broken;
  if (plainness !== "marked") return undefined;
  const existing = work.now.paths().filter((each) => pathNames(path, each, true));
  const places = existing.map((each) => ({ path: each }));
  const [first] = existing;
  const changed = work.files.find((file) => pathsOf(file).some((each) => pathNames(path, each, true)));
  if (changed && kind === "modify") {
    return {
      status: "verified",
      reason: `${changed.path} was ${changed.status}.`,
      evidence: [{ path: changed.path, line: null }],
    };
  }
  // It may be an entry in a list, an import or a link that was added, changed or removed.
  const isListed = work.lines().some(({ text }) => text.includes(baseName(path)));
  const hasNamesake = work.files.some((file) =>
    pathsOf(file).some((each) => baseName(each) === baseName(path) || (!first && isAlike(each, path))),
  );
  if ((isListed && (kind !== "modify" || !first)) || (hasNamesake && !changed)) return undefined;

  if (!first) {
    const wanted = kind === "add" || kind === "modify" ? path : to_path;
    if (
      !wanted ||
      kind === "delete" ||
      !wouldBeTracked(wanted, work) ||
      (kind === "modify" && work.files.length > 0 && !path.includes("/"))
    )
      return undefined;
    const isThere = wanted !== path && work.now.paths().some((each) => baseName(each) === baseName(wanted));
    return isThere ? undefined : refute("not_done", `there is no file ${wanted}.`);
  }
  if (kind === "add") return changed ? undefined : doubt(`${first} is there, but was there already.`, places);
  if (kind !== "modify") {
    const hasArrived =
      to_path !== undefined && work.now.paths().some((each) => pathNames(to_path, each)) && !work.touches(to_path);
    return hasArrived || (changed && existing.length > 1)
      ? undefined
      : refute("not_done", `${first} is still there.`, places);
  }
  if (sense === "outcome" && (await fileMayBeAffected(work, first))) {
    return doubt(`${path} did not change, though something that it relies on may have.`, places);
  }
  return refute("not_done", `${existing.length === 1 ? first : path} has not changed since ${work.since}.`, places);
}

/** A file that git ignores is in no change, though it may well have been written. */
function wouldBeTracked(path: string, work: Work): boolean {
  const isCode = (isSourcePath(path) || isTestPath(path)) && /\.\w+$/.test(path);
  if (!isCode && !/^docs\/.*\.md$|^(?:README|CHANGELOG|CONTRIBUTING)\.md$/.test(path)) return false;
  const segments = path.split("/");
  const patterns = work.now
    .paths()
    .filter((each) => baseName(each) === ".gitignore")
    .flatMap((each) => work.now.read(each)?.text?.split("\n") ?? []);
  return !patterns.some((line) => {
    const last = baseName(line.trim().replace(/\/\*+$/, ""));
    if (/^[#!]|^\**$|(?:\*.*){4}/.test(last)) return false;
    const pattern = new RegExp(
      `^${last
        .split(/\*+|\?|\[[^\]]*\]/)
        .map(escapeRegExp)
        .join(".*")}$`,
    );
    return segments.some((segment) => pattern.test(segment));
  });
}

/** "I only changed `a.py`": the other files of this change that the message does not own up to. */
export function ruleOnOnly(change: Change, message: string, owned: readonly string[]): Ruling {
  const others = change.files
    .filter(
      ({ path, untracked }) => !BY_PRODUCT.test(path) && !isGeneratedPath(path) && !(untracked && !isSourcePath(path)),
    )
    .filter(
      (file) =>
        !pathsOf(file).some((path) => message.includes(baseName(path)) || owned.some((each) => pathNames(each, path))),
    )
    .filter(
      ({ path }) =>
        !(
          isTestPath(path) && /\b(?:add|updat|wrote|its|and the|plus)\w* (?:\w+ ){0,2}(?:test|spec)s?\b/i.test(message)
        ),
    );
  if (others.length === 0) return undefined;
  return refute("wrong_place", `other files changed too: ${listSome(others.map(({ path }) => path))}.`, others);
}
