import { type Change, CLAIMS_FILE, type Content } from "../../change/change.ts";
import { changeFromVersions, type FileVersions } from "../../change/in-memory.ts";
import type { Contract } from "../../contract/contract.ts";
import { runGate } from "../../gate/gate.ts";
import { foldsCase } from "../../git/locate.ts";
import { openRepository } from "../../git/repository.ts";
import { diskSnapshot } from "../../sources/snapshots.ts";
import { claimsWrittenAt } from "../../state/claims-file.ts";
import { logCheck } from "../../stats/log.ts";
import { isGuarded } from "../../turns/guarded.ts";
import { jot } from "../../turns/journal.ts";
import { keepOldText } from "../../turns/old-texts.ts";
import type { Session } from "../../turns/session.ts";
import { currentTurn, lastTurn, type Turn } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import { editsByWorktree, expectedText, pathsOfEdit } from "../edits.ts";
import type { Edit, EventAt, Reply } from "../event.ts";
import { contentBefore } from "../old-text.ts";

export interface Rebuilt extends FileVersions {
  before: Content | null;
  after: Content | null;
}

/** One call of an edit tool, in one worktree. */
export interface EditCall {
  session: Session;
  /** Undefined if no note was taken before the edit. */
  turn: Turn | undefined;
  /** When the turn began or, with no note, when the last one ended. */
  since: number;
  contract: Contract;
  versions: Rebuilt[];
  change: Change;
  wroteClaims: boolean;
}

export async function answer(context: Context, event: EventAt<"after-edit">): Promise<Reply> {
  const replies: Reply[] = [];
  for (const { session, edits } of editsByWorktree(context.session, event.cwd, event.edits)) {
    const call = await record(
      session,
      event,
      edits.filter(({ path }) => !path.startsWith(".git/")),
    );
    if (event.canAnswer) replies.push(await judge(context, call));
  }
  return replies.find(({ block }) => block) ?? Object.assign({}, ...replies);
}

async function rebuild(session: Session, turn: Turn | undefined, edit: Edit, onDisk?: Content): Promise<Rebuilt> {
  const before = await contentBefore(session, turn, edit, onDisk?.text);
  // The disk is the truth, since a client may adjust an edit as it applies it. The payload serves where the write
  // has not reached the disk, as with an editor's unsaved buffer.
  const isUnwritten = !onDisk || (onDisk.text !== undefined && onDisk.text === before?.text);
  const expected = isUnwritten ? expectedText(edit, before?.text ?? null) : undefined;
  const after = typeof expected === "string" ? { text: expected } : (onDisk ?? null);
  return { path: edit.path, oldPath: edit.movedFrom, before, after };
}

async function record(session: Session, event: EventAt<"after-edit">, edits: Edit[]): Promise<EditCall> {
  const turn = currentTurn(session, event.promptId);
  const since = turn?.start.at ?? lastTurn(session)?.endedAt ?? 0;
  jot(session, ...edits.flatMap(pathsOfEdit).map((path) => ({ saw: "edit" as const, path })));

  const disk = diskSnapshot(session);
  const versions: Rebuilt[] = [];
  for (const edit of edits.filter(({ path }) => path !== CLAIMS_FILE)) {
    const version = await rebuild(session, turn, edit, disk.read(edit.path));
    versions.push(version);
    if (turn || version.before?.unreadable) continue;
    if (edit.movedFrom !== undefined) keepOldText(session, "first", edit.path, null);
    keepOldText(session, "first", edit.movedFrom ?? edit.path, version.before?.text ?? null);
  }
  const change = changeFromVersions(versions, { surroundings: disk, base: "the file before the edit" });
  return {
    session,
    turn,
    since,
    contract: turn?.contract ?? (await import("../../turns/disk-contract.ts")).contractBeforeEdits(session),
    versions,
    change: { ...change, ignoreCase: foldsCase(session) },
    wroteClaims: edits.some(({ path }) => path === CLAIMS_FILE),
  };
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
  const { claims, findings } = verdict;
  // What was said before, or was only advice, is no new catch.
  const counted = reply.block
    ? verdict
    : {
        passed: true,
        claims: claims.filter(({ status }) => status !== "refuted"),
        violations: [],
        findings: findings.filter(({ severity }) => severity !== "error"),
      };
  logCheck(session, { moment: "edit", client: client.name, verdict: counted });
  return reply;
}
