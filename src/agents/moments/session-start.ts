import { CLAIMS_FILE } from "../../change/change.ts";
import type { Contract } from "../../contract/contract.ts";
import { describeBounds } from "../../contract/radius.ts";
import { printable } from "../../text/escape.ts";
import { listSome } from "../../text/words.ts";
import { contractNow } from "../../turns/begin.ts";
import { jot } from "../../turns/journal.ts";
import { currentTurn } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import type { Reply } from "../event.ts";
import { programFor } from "../program.ts";

const MOST_GLOBS = 20;

export function describeRules(contract: Contract): string[] {
  const { task, allow, expect, requireTests, requireClaims } = contract;
  const forbid = [...new Set([...contract.forbid, ...(contract.heldForbid ?? [])])];
  return [
    task && `Task: ${task}`,
    allow.length > 0 && `Change only: ${listSome(allow, MOST_GLOBS)}`,
    forbid.length > 0 && `Never change: ${listSome(forbid, MOST_GLOBS)}`,
    expect && expect !== "large" && `Keep the change ${expect}: ${describeBounds(expect)}.`,
    requireTests && "A change to source code needs a change to tests.",
    requireClaims && "A change to source code needs a claim.",
  ].flatMap((rule) => (rule ? [`- ${printable(rule)}`] : []));
}

export function answer({ session }: Context): Reply {
  jot(session, { saw: "session-start" });
  // A session also starts anew in mid-turn, after its context is compacted.
  const contract = currentTurn(session)?.contract ?? contractNow(session);
  const advice = [
    "diffgate checks each turn's changes, and what you say about them, against the code.",
    ...describeRules(contract),
    "- The contract and the hooks are the person's to change.",
    `State finished work with: ${programFor(session.root)} claim "rename foo to bar" "add helper in A" (or as a JSON array of such phrases in ${CLAIMS_FILE}).`,
    "The kinds are add, delete, rename, move, signature_change and modify.",
  ];
  return { advice: advice.join("\n") };
}
