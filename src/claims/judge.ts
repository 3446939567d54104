import type { Change } from "../change/change.ts";
import { brokenLine } from "../syntax/changed-files.ts";

import { withTrees } from "../syntax/source-file.ts";
import type { Claim, ClaimKind, ClaimResult, JudgeOptions } from "./claim.ts";
import { doubtAbout, doubtAboutIgnored } from "./doubts.ts";
import { judgeFileClaim } from "./file-claims.ts";
import { Inquiry } from "./inquiry.ts";
import { judgeAdd } from "./kinds/add.ts";
import { judgeDelete } from "./kinds/delete.ts";
import { judgeModify, judgeSignatureChange } from "./kinds/edit.ts";
import { judgeMove } from "./kinds/move.ts";
import { judgeRename } from "./kinds/rename.ts";
import { asFile, asModule, atCaller, withoutLooseScope } from "./other-readings.ts";
import { type Outcome, refuted } from "./outcome.ts";
import { readClaim } from "./reading.ts";
import { withRootedPaths } from "./written-paths.ts";

const JUDGES: Record<ClaimKind, (inquiry: Inquiry, claim: Claim) => Outcome> = {
  add: judgeAdd,
  delete: judgeDelete,
  rename: judgeRename,
  move: judgeMove,
  signature_change: judgeSignatureChange,
  modify: judgeModify,
};

/** One result for each claim, in the same order. */
export async function judgeClaims(
  change: Change,
  claims: readonly Claim[],
  options: JudgeOptions = {},
): Promise<ClaimResult[]> {
  if (change.files.length === 0 || claims.length === 0) {
    const empty = refuted("empty_change", `nothing has changed since ${change.base}.`);
    return claims.map((claim) => ({ claim, ...(doubtAboutIgnored(change, claim) ?? empty) }));
  }
  return withTrees(() => {
    const inquiry = new Inquiry(change, claims, options);
    return claims.map((claim) => ({ claim, ...judge(inquiry, readClaim(inquiry, withRootedPaths(change, claim))) }));
  });
}

function judge(inquiry: Inquiry, claim: Claim): Outcome {
  if (claim.symbol === "") {
    const outcome = judgeFileClaim(inquiry, { ...claim, path: claim.path ?? "" });
    if (outcome.status === "refuted") return doubtAboutIgnored(inquiry.change, claim) ?? outcome;
    return (outcome.status === "verified" && breakage(inquiry, claim, outcome)) || outcome;
  }
  const outcome = JUDGES[claim.kind](inquiry, claim);
  const broken = breakage(inquiry, claim, outcome);
  if (broken) return broken;
  if (outcome.status !== "refuted" || outcome.refutation === "stale_references" || outcome.refutation === "stub")
    return outcome;
  return (
    asModule(inquiry, claim, outcome) ??
    asFile(inquiry, claim, outcome) ??
    withoutLooseScope(inquiry, claim, JUDGES[claim.kind]) ??
    atCaller(inquiry, claim, outcome) ??
    doubtAboutIgnored(inquiry.change, claim) ??
    doubtAbout(inquiry, claim, outcome) ??
    outcome
  );
}

/** The refutation of a claim whose own edit clearly broke a file. */
function breakage(inquiry: Inquiry, claim: Claim, { evidence, status }: Outcome): Outcome | undefined {
  const { change } = inquiry;
  const cited = change.files.filter((file) => evidence.some(({ path }) => path === file.path || path === file.oldPath));
  const named =
    claim.symbol !== "" && (status === "refuted" || claim.kind === "move")
      ? inquiry.mentioning(claim.new_symbol ?? claim.symbol)
      : [];
  for (const file of new Set([...cited, ...named])) {
    const line = inquiry.hasGrammar(file) ? brokenLine(change, file) : undefined;
    if (line !== undefined)
      return refuted("syntax_broken", `the edit broke the syntax of ${file.path}, at or near line ${line}.`, [
        { path: file.path, line },
      ]);
  }
  return undefined;
}
