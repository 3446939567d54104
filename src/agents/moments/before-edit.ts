import { pathViolations } from "../../contract/paths.ts";
import { foldsCase } from "../../git/locate.ts";
import { normalizeText } from "../../text/decode.ts";
import { printable } from "../../text/escape.ts";
import { listSome } from "../../text/words.ts";
import { guardedText, isGuarded } from "../../turns/guarded.ts";
import { jot } from "../../turns/journal.ts";
import { readText, type Session } from "../../turns/session.ts";
import type { Turn } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import { editsByWorktree, expectedText, pathsOfEdit } from "../edits.ts";
import type { Edit, EventAt, Reply } from "../event.ts";
import { isGatesInGitDir } from "../place.ts";
import { turnOrBegin } from "../resume.ts";

export async function answer(context: Context, event: EventAt<"before-edit">): Promise<Reply> {
  let question: Reply = {};
  for (const { session, edits } of editsByWorktree(context.session, event.cwd, event.edits)) {
    const reply = await review({ ...context, session }, edits, event.canAsk);
    if (reply.block) return reply;
    if (reply.ask) question = reply;
  }
  return question;
}

async function review(context: Context, edits: Edit[], canAsk: boolean): Promise<Reply> {
  const { client, session, origin } = context;
  const turn = await turnOrBegin(session, origin);
  const inTree = edits.filter(({ path }) => !path.startsWith(".git/"));
  const paths = inTree.flatMap(pathsOfEdit);

  const ruledOut = pathViolations(paths, turn.contract, { ignoreCase: foldsCase(session) });
  const isRepair = ruledOut.length > 0 || paths.some(isGuarded) ? await repairTest(session, turn, edits) : () => false;
  const violations = ruledOut.filter(({ path }) => !isRepair(path));
  if (violations.length > 0) {
    const { logCheck } = await import("../../stats/log.ts");
    const verdict = { passed: false, claims: [], violations, findings: [] };
    logCheck(session, { moment: "before_edit", client: client.name, verdict });
    const reasons = printable(
      listSome(
        violations.map(({ message }) => message.slice(0, -1)),
        5,
      ),
    );
    return {
      block: `diffgate: ${reasons}. Nothing was written. If the task needs that edit, stop and ask the person.`,
    };
  }

  let reply: Reply = {};
  const subjects = (await gatesOwn(session, edits)).filter((path) => !isRepair(path));
  if (subjects.length > 0 && turn.contract.checks.gate_tampered !== "off") {
    const what = `this edit changes the gate's own rules or hooks (${printable(listSome(subjects))})`;
    const instead = "Nothing was written. If a rule is in the way, tell the person.";
    const { needApproval } = await import("../approval.ts");
    reply = needApproval(context, { moment: "before_edit", canAsk, subjects, what, instead });
    if (reply.block) return reply;
  }

  jot(session, ...paths.map((path) => ({ saw: "edit" as const, path })));
  if (!client.sendsOldText) (await import("../old-text.ts")).keepTexts(session, inTree);
  return reply;
}

/** Tells the paths that diffgate asked to have put back, unless the edit plainly writes something else there. */
async function repairTest(session: Session, turn: Turn, edits: readonly Edit[]) {
  const undos = (await import("../../turns/unresolved.ts")).requestedUndos(session, turn.start.at);
  return (path: string | null) =>
    undos.some((undo) => {
      if (undo.path !== path) return false;
      const edit = edits.find((candidate) => candidate.path === path);
      const expected = edit ? expectedText(edit, readText(`${session.root}/${path}`) ?? null) : null;
      const wanted = undo.copy === null ? null : normalizeText(readText(undo.copy) ?? "");
      return expected === undefined || expected?.trimEnd() === wanted?.trimEnd();
    });
}

/** The paths where an edit changes what is the gate's. The rest of a settings file is free to edit. */
async function gatesOwn({ root }: Session, edits: readonly Edit[]): Promise<string[]> {
  const paths: string[] = [];
  for (const edit of edits) {
    for (const path of pathsOfEdit(edit)) {
      if (isGatesInGitDir(path)) paths.push(path);
      if (!isGuarded(path)) continue;
      const { isWhollyGates, tampers } = await (await import("../heavy.ts")).LOAD.tampering();
      const before = guardedText(root, path);
      const source = edit.movedFrom === undefined ? before : guardedText(root, edit.movedFrom);
      const after = path === edit.path ? expectedText(edit, source ?? null) : null;
      // An edit that cannot be foreseen is left to the turn's end, unless any change to the file would count.
      if (after === undefined ? isWhollyGates(path) : tampers(path, before, after ?? undefined)) paths.push(path);
    }
  }
  return paths;
}
