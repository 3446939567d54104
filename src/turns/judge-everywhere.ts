import type { Change } from "../change/change.ts";
import { earlierMeasures, type Judgement, judgeTurn, refutedBy } from "./judge.ts";
import { isError, type Objection } from "./objection.ts";
import { openTurnObjects } from "./objects.ts";
import { type Session, sessionElsewhere } from "./session.ts";
import { lastTurn, type Turn } from "./turn.ts";
import { type Work, workOf } from "./work.ts";

function isFalseStatement(objection: Objection): boolean {
  return isError(objection) && objection.result?.quote !== undefined;
}

/**
 * Judges a turn in its own worktree, which comes first, and in the others where it worked. The closing message is
 * about all that work, so a statement is false only if it is false everywhere.
 */
export async function judgeEverywhere(session: Session, turn: Turn, said: string): Promise<Judgement[]> {
  const home = await judgeTurn(session, turn, said);
  const judgements = [home];
  const delegated: (() => Work)[] = [];
  for (const other of turn.subagent ? [] : sessionElsewhere(session)) {
    const there = lastTurn(other);
    if (!there) continue;
    // A subagent answers for its own worktree, and finished work may be summed up again later.
    if (there.subagent || there.endedAt) delegated.push(() => workOf(openTurnObjects(other), other, there));
    else judgements.push(await judgeTurn(other, there, said));
  }

  let statements = judgements.flatMap(({ objections }) => objections.filter(isFalseStatement));
  if (statements.length === 0) return judgements;
  const { aboutUnseenEdits, parkedBranches, unwatchedWorktrees } = await import("./elsewhere.ts");
  const isUnseen = aboutUnseenEdits(home);
  statements = statements.filter(({ result }) => !(result && isUnseen(result.claim)));
  const works = [...judgements.map(({ work }) => work), ...delegated.map((open) => open())];
  const places: { change: Change; earlier?: () => Change[] }[] = [
    ...works.map((work) => ({ change: work.change, earlier: () => earlierMeasures(work) })),
    ...[...parkedBranches(home), ...unwatchedWorktrees(home)].map((change) => ({ change })),
  ].filter(({ change }) => change.files.length > 0);
  for (const { change, earlier } of places) {
    if (statements.length === 0 || (judgements.length === 1 && change === home.work.change)) continue;
    // The whole message, since a list item says nothing without its heading.
    const refuted = await refutedBy(change, turn.contract, [said], earlier);
    statements = refuted.filter(({ key }) => statements.some((statement) => statement.key === key));
  }
  return judgements.map((judgement, at) => {
    const rest = judgement.objections.filter((objection) => !isFalseStatement(objection));
    return { ...judgement, objections: at === 0 ? [...statements, ...rest] : rest };
  });
}

/** What was refuted before a retry and is untrue still. The agent has stopped saying it, but the person has read it. */
export async function retractedStatements(judgements: readonly Judgement[], turn: Turn): Promise<Objection[]> {
  const untrue = turn.said?.results.filter(({ status }) => status === "refuted") ?? [];
  let quotes = untrue.flatMap(({ quote }) => quote ?? []);
  let statements: Objection[] = [];
  for (const { work } of judgements) {
    statements = await refutedBy(work.change, turn.contract, quotes, () => earlierMeasures(work));
    quotes = statements.flatMap(({ result }) => result?.quote ?? []);
  }
  return statements;
}
