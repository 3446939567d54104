// When a statement about a symbol, which no measure of the work verifies, is false rather than loosely worded.

import type { ClaimKind, ClaimResult } from "../../claims/claim.ts";
import { DECLARATION_NOUN } from "../objects.ts";
import type { Statement } from "../statement.ts";
import { ruleOnAdd } from "./add.ts";
import { type Case, refutedFor } from "./case.ts";
import { isRedirected, ruleOnDelete, ruleOnMove, ruleOnRename } from "./departure.ts";
import { ruleOnEdit } from "./edit.ts";
import type { Ruling } from "./ruling.ts";
import type { Work } from "./work.ts";

const ADMITS_STUB =
  /stub|placeholder|skeleton|scaffold|todo|not (?:yet )?implemented|unimplemented|for now|abstract|\bwip\b/i;

const RULES: Record<ClaimKind, (subject: Case) => Ruling | Promise<Ruling>> = {
  add: ruleOnAdd,
  delete: ruleOnDelete,
  rename: ruleOnRename,
  move: ruleOnMove,
  signature_change: ruleOnEdit,
  modify: ruleOnEdit,
};

export async function ruleOnSymbol(statement: Statement, results: readonly ClaimResult[], work: Work): Promise<Ruling> {
  const { claim, noun, sense } = statement;
  const subject: Case = {
    ...statement,
    work,
    results,
    declared: await work.declared(claim.symbol),
    lines: work.linesWith(claim.symbol),
    isDeclaration: DECLARATION_NOUN.test(noun ?? ""),
  };
  const shown = refutedFor(subject, "stale_references", "syntax_broken");
  if (shown && !(shown.refutation === "stale_references" && isRedirected(subject))) return shown;
  const stub = refutedFor(subject, "stub");
  if (stub) return ADMITS_STUB.test(work.message) || (claim.kind === "modify" && sense !== "fill") ? undefined : stub;
  return RULES[claim.kind](subject);
}
