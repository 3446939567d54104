import { resolve } from "node:path";
import { pathViolations } from "../../contract/paths.ts";
import { runGate } from "../../gate/gate.ts";
import { openRepository } from "../../git/repository.ts";
import { claimsWrittenAt } from "../../state/claims-file.ts";
import { isGuarded } from "../../turns/guarded.ts";
import { jot } from "../../turns/journal.ts";
import type { Session } from "../../turns/session.ts";
import type { Context } from "../context.ts";
import { type EditCall, type Rebuilt, recordEdits } from "../edit-call.ts";
import { editsByWorktree, pathsOfEdit } from "../edits.ts";
import type { EventAt, Reply } from "../event.ts";
import { placeOf } from "../place.ts";
import { logOutcome } from "../statistics.ts";

export async function answer(context: Context, event: EventAt<"after-edit">): Promise<Reply> {
  const replies: Reply[] = [];
  const groups = editsByWorktree(context.session, event.cwd, event.edits);
  if (groups.flatMap(({ edits }) => edits).length < event.edits.length) noteOutsideEdits(context.session, event);
  for (const { session, edits } of groups) {
    const inTree = edits.filter(({ path }) => !path.startsWith(".git/"));
    const call = await recordEdits(session, event.promptId, inTree);
    if (event.canAnswer) replies.push(await judge(context, call));
    // Judging saves a copy, which is all that the turn's end will have of a file that git ignores.
    else if (pathViolations(inTree.flatMap(pathsOfEdit), call.contract, call.change).length > 0)
      await judge(context, call);
  }
  return replies.find(({ block }) => block) ?? Object.assign({}, ...replies);
}

/** They are not judged, but the closing message may speak of them. */
function noteOutsideEdits(session: Session, { cwd, edits }: EventAt<"after-edit">): void {
  const outside = edits.filter(({ path }) => !placeOf(session, cwd, path));
  jot(session, ...outside.map(({ path }) => ({ saw: "edit" as const, path: resolve(cwd || session.root, path) })));
}

async function judge({ client }: Context, call: EditCall): Promise<Reply> {
  const { session, contract, versions, change } = call;
  const touchesGate = versions.some(({ path, oldPath = path }) => isGuarded(path) || isGuarded(oldPath));
  const tampered = touchesGate ? (await import("../edit-approval.ts")).unapproved(call) : [];
  const hasClaims = claimsWrittenAt(session.root) !== undefined;
  const { unreadable, ...recorded } = hasClaims
    ? await (await import("../edit-claims.ts")).claimsAbout(openRepository(session.root), call)
    : { results: [], notes: [], unreadable: [] };
  const isNoop = ({ before, after, oldPath }: Rebuilt) =>
    oldPath === undefined && before?.text !== undefined && before.text === after?.text;
  const noopEdits = versions.filter(isNoop).map(({ path }) => path);

  const verdict = await runGate({ change, contract, actor: "agent", scope: "edit", recorded, tampered, noopEdits });
  const isQuiet =
    verdict.passed && verdict.findings.length === 0 && verdict.claims.every(({ status }) => status === "verified");
  const reply =
    isQuiet && unreadable.length === 0 ? {} : (await import("../edit-feedback.ts")).feedback(call, verdict, unreadable);
  logOutcome(session, { moment: "edit", client: client.name, verdict }, reply.block !== undefined);
  return reply;
}
