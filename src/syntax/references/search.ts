import { posix } from "node:path";
import type { Change } from "../../change/change.ts";
import { LIMITS } from "../../limits.ts";
import { mentions } from "../../text/words.ts";
import type { Declaration } from "../declaration.ts";
import { declarationsNamed, isInUnparsedCode, usesOf } from "../occurrences.ts";
import type { Repository } from "../scopes/repository.ts";
import { Inference } from "../types/inference.ts";
import { leftBehind } from "./left-behind.ts";
import { isStaleMemberUse } from "./member-uses.ts";
import { isStaleNameUse } from "./name-uses.ts";
import type { Removal } from "./removal.ts";

export interface Place {
  path: string;
  line: number;
}

export interface References {
  /** Uses that still mean what was removed. */
  stale: Place[];
  /** Declarations that belong with what was removed: its prototype, its overrides. */
  leftovers: Declaration[];
  /** Files that name it and were not read, because of the limit. */
  unread: number;
}

export interface ReferenceSearch {
  change: Change;
  before: Repository;
  after: Repository;
  /** Declarations of one name that the change took away. */
  removed: Declaration[];
  /** What they are called now, if they were renamed. */
  newName?: string;
}

/** Finds the code that still refers to declarations that are gone. */
export function findReferences(search: ReferenceSearch): References {
  const { change, after, removed } = search;
  const [first] = removed;
  if (!first) return { stale: [], leftovers: [], unread: 0 };
  const renames = new Map(change.files.map((file) => [file.oldPath, file.path]));
  const pathNow = (each: Declaration) => renames.get(each.file.path) ?? each.file.path;

  after.forgetLookups();
  const { paths, unread } = candidates(after, first, pathNow(first), removed.every(isConfined));
  const files = paths.flatMap((path) => after.open(path) ?? []);
  const remaining = files
    .flatMap((file) => declarationsNamed(file, first.name))
    .filter((each) => each.isMember || !each.isIncidental);
  const removal: Removal = {
    ...search,
    name: first.name,
    pathNow,
    remaining,
    uses: files.flatMap((file) => usesOf(file, first.name)),
    mayRemainUnseen: files.some((file) => isInUnparsedCode(file, first.name)),
    inference: new Inference(after),
  };

  const isStale = [
    removed.some((each) => each.isMember) && isStaleMemberUse(removal),
    removed.some((each) => !each.isMember) && isStaleNameUse(removal),
  ];
  const stale = removal.uses.filter((use) => isStale.some((test) => test !== false && test(use)));
  return {
    stale: placesOf(stale),
    leftovers: leftBehind(removal),
    unread: unread + paths.length - files.length,
  };
}

/** Only its own file can name it. */
function isConfined(declaration: Declaration): boolean {
  const { rule, isIncidental, isInFunction } = declaration;
  return (
    isIncidental || (isInFunction && !/^(?:global|self|export)$/.test(rule.reach ?? "") && rule.owner === undefined)
  );
}

/** The files to parse: first those that also name the symbol's owner or module, up to the limit. */
function candidates(repository: Repository, removed: Declaration, near: string, isLocal: boolean) {
  if (isLocal) return { paths: mentions(repository.textOf(near), removed.name) ? [near] : [], unread: 0 };
  const { paths, unread } = repository.mentioning(removed.name, near, removed.file.language.family);
  const hint = removed.owner ?? posix.parse(near).name;
  const likely = new Set(
    paths.length > 1 ? paths.filter((path) => path === near || mentions(repository.textOf(path), hint)) : paths,
  );
  let characters = 0;
  const taken = [...new Set([...likely, ...paths])].slice(0, LIMITS.referenceFiles).filter((path, index) => {
    characters += repository.textOf(path).length;
    return index === 0 || characters <= LIMITS.referenceBytes;
  });
  return { paths: taken, unread: unread + paths.length - taken.length };
}

function placesOf(found: { file: { path: string }; line: number }[]): Place[] {
  const places = new Map(found.map(({ file, line }) => [`${file.path}:${line}`, { path: file.path, line }]));
  return [...places.values()].sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
}
