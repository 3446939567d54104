// Where else the work that a closing message reports may be, though no hook judged it there.

import { basename, resolve } from "node:path";
import { type Change, CLAIMS_FILE } from "../change/change.ts";
import { isDocsPath } from "../change/roles.ts";
import type { Claim } from "../claims/claim.ts";
import { pathNames } from "../claims/place.ts";
import { git, tryGit } from "../git/run.ts";
import { snapshotWorkTree } from "../git/work-tree.ts";
import { forwardSlashes } from "../paths.ts";
import { treeChange } from "../sources/tree.ts";
import { mentions } from "../text/words.ts";
import { guardedText } from "./guarded.ts";
import { notesOf } from "./journal.ts";
import type { Judgement } from "./judge.ts";
import { openTurnObjects } from "./objects.ts";
import { otherWorktrees, sessionsIn } from "./session.ts";
import { changeUpTo, type Work } from "./work.ts";

const MOST_PLACES = 5;
const BASE = "the start of its branch";

function forkPoint({ repo, now }: Work, commit: string | undefined): string | undefined {
  return now.head && commit && tryGit(repo, ["merge-base", now.head, commit]);
}

/** Branches that were committed to in this session and then left. */
export function parkedBranches({ work, turn }: Judgement): Change[] {
  if (!work.now.head) return [];
  const format = "--format=%(objectname) %(committerdate:unix) %(worktreepath)";
  const listing = git(work.repo, ["for-each-ref", "--sort=-committerdate", "--no-merged=HEAD", format, "refs/heads"]);
  return listing
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, second, worktree]) => !worktree && Number(second) >= Math.floor(turn.sessionStart.at / 1000))
    .slice(0, MOST_PLACES)
    .flatMap(([tip = ""]) => {
      const fork = forkPoint(work, tip);
      return fork ? [treeChange(work.repo, fork, tip, { base: BASE })] : [];
    });
}

/** Worktrees where no hook has fired. A command can work in one all the same, as in `cd ../other && …`. */
export function unwatchedWorktrees({ session, work }: Judgement): Change[] {
  return (work.usedShell ? otherWorktrees(session) : [])
    .filter((location) => sessionsIn(location).length === 0)
    .slice(0, MOST_PLACES)
    .map((location) => {
      const repo = openTurnObjects(location);
      const now = snapshotWorkTree(repo);
      return changeUpTo(repo, now, forkPoint(work, now.head) ?? now.head, BASE);
    });
}

/** Tells a claim about a file that the agent edited and no change shows: outside, ignored, or in a submodule. */
export function aboutUnseenEdits({ session, turn, work }: Judgement): (claim: Claim) => boolean {
  const listed = new Set(work.change.after.paths());
  const edited = new Set(notesOf(session, "edit", turn.sessionStart.at).map(({ path }) => path));
  const files = [...edited].flatMap((path) => {
    const file = resolve(session.root, path);
    const text = listed.has(path) || path === CLAIMS_FILE ? undefined : guardedText("", file);
    return text === undefined ? [] : [{ path: forwardSlashes(file), text }];
  });
  return ({ symbol, new_symbol, path: named }) =>
    files.some(({ path, text }) => {
      if (named) return pathNames(named, path);
      // A plan names what is yet to be written.
      return !isDocsPath(basename(path)) && mentions(text, new_symbol || symbol);
    });
}
