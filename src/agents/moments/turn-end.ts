import { CLAIMS_FILE } from "../../change/change.ts";
import { describeClaim } from "../../claims/describe.ts";
import { takeWithdrawals } from "../../state/claims.ts";
import { beginLate } from "../../turns/begin.ts";
import { notesOf } from "../../turns/journal.ts";
import { type Judgement, prepareUndos } from "../../turns/judge.ts";
import { judgeEverywhere, retractedStatements } from "../../turns/judge-everywhere.ts";
import { holdIfLoosened, isAboutClaimsFile, leaveUnresolved, reviewLeftovers } from "../../turns/leftovers.ts";
import { isError, type Objection } from "../../turns/objection.ts";
import { firstTexts } from "../../turns/old-texts.ts";
import { fileNameFor } from "../../turns/session.ts";
import { currentTurn, lastTurn, saveTurn, type Turn } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import type { EventAt, Reply } from "../event.ts";
import { SENT_BACK } from "../sent-back.ts";
import { logOutcome } from "../statistics.ts";
import { forAgent, forPerson } from "../wording.ts";

type Ending = EventAt<"turn-end" | "subagent-end">;

const MOST_BLOCKS = 3;

/** One worktree's objections, by what becomes of them. */
interface Sorted {
  judgement: Judgement;
  blocking: Objection[];
  /** Left by earlier turns. */
  standing: Objection[];
  /** For the person's information. */
  remarks: Objection[];
}

export async function answer(context: Context, event: Ending): Promise<Reply> {
  const turn = turnThatEnds(context, event);
  if (!turn) return {};
  const { session, client } = context;
  const whole = event.text ?? notesOf(session, "response", turn.judgedAt ?? turn.start.at).at(-1)?.text ?? "";
  const read = turn.said?.text ?? "";
  const said = client.repeatsText && whole.startsWith(read) ? whole.slice(read.length) : whole;

  const judgements = await judgeEverywhere(session, turn, said);
  const sorted: Sorted[] = [];
  for (const judgement of judgements) {
    holdIfLoosened(judgement, judgement.objections);
    sorted.push(await sort(judgement, turn));
    prepareUndos(judgement, sorted.at(-1)?.blocking ?? []);
  }
  const blocking = sorted.flatMap(({ judgement, blocking }) =>
    blocking.map((objection) => ({ ...objection, root: judgement.session.root })),
  );
  const state = blocking.length > 0 ? stateOf(sorted) : undefined;
  const goesBack = state !== undefined && turn.blocks < MOST_BLOCKS && state !== turn.lastBlock;
  log(context, sorted, turn.blocks > 0);

  const notice = goesBack ? undefined : await release(sorted, turn);
  const heard = judgements.flatMap(({ claims }) => claims.filter(({ quote }) => quote !== undefined));
  const untrue = turn.said?.results.filter(({ status }) => status === "refuted") ?? [];
  turn.said = { text: client.repeatsText ? whole : "", results: goesBack ? [...untrue, ...heard] : [] };
  turn.judgedAt = Date.now();
  turn.endedAt = goesBack ? undefined : turn.judgedAt;
  if (goesBack) {
    turn.blocks++;
    turn.lastBlock = state;
    turn.sizeReported ||= blocking.some(isAboutSize);
  }
  saveTurn(session, turn);
  for (const other of judgements.slice(1)) saveTurn(other.session, { ...other.turn, endedAt: turn.endedAt });
  return goesBack ? { block: forAgent(SENT_BACK, blocking) } : { notice };
}

function turnThatEnds({ session, origin }: Context, event: Ending): Turn | undefined {
  const current = currentTurn(session, origin.promptId);
  // A subagent that shares a worktree is judged with the whole turn, when the work beside its own is done too.
  if (event.moment === "subagent-end")
    return current?.subagent && current.subagent === origin.subagent ? current : undefined;
  const last = lastTurn(session);
  const endsAgain = last !== undefined && last.promptId === origin.promptId && firstTexts(session).length === 0;
  const turn = current ?? (endsAgain ? last : { ...beginLate(session, origin), judgedAt: last?.judgedAt ?? 0 });
  return turn.endedAt && !event.isRetry ? { ...turn, blocks: 0 } : turn;
}

function isAboutSize({ code }: Objection): boolean {
  return code === "radius_exceeded";
}

async function sort(judgement: Judgement, turn: Turn): Promise<Sorted> {
  const standing = await reviewLeftovers(judgement);
  const isStanding = ({ key }: Objection) => standing.some((other) => other.key === key);
  // The claims file outlives the turn and is shared with other sessions; every other objection is to this turn's work.
  const objections = judgement.objections.filter(
    (objection) => !(isAboutClaimsFile(objection) && isStanding(objection)),
  );
  const blocks = (objection: Objection) =>
    isError(objection) &&
    !(isAboutSize(objection) && turn.sizeReported) &&
    !(isAboutClaimsFile(objection) && judgement.work.isOthers(CLAIMS_FILE));
  const isNews = (objection: Objection) => judgement.work.change.files.length > 0 || !isAboutClaimsFile(objection);
  return {
    judgement,
    standing,
    blocking: objections.filter(blocks),
    remarks: objections.filter((objection) => !blocks(objection) && isNews(objection)),
  };
}

/** Equal at two ends of a turn if the agent did nothing about the block between them. */
function stateOf(sorted: readonly Sorted[]): string {
  const parts = sorted.map(({ judgement: { work, guarded }, blocking }) => {
    const keys = blocking.filter((objection) => !isAboutSize(objection)).map(({ key }) => key);
    return [work.now.tree, work.now.head, guarded, keys];
  });
  return fileNameFor(JSON.stringify(parts));
}

function log({ client }: Context, sorted: readonly Sorted[], retry: boolean): void {
  for (const { judgement, blocking } of sorted) {
    const { session, work, verdict, claims } = judgement;
    if (work.change.files.length + claims.length + blocking.length === 0 && !retry) continue;
    logOutcome(session, { moment: "turn", client: client.name, retry, verdict }, blocking.length > 0);
  }
}

/** Lets the turn end. Returns what the person should know, if anything. */
async function release(sorted: readonly Sorted[], turn: Turn): Promise<string | undefined> {
  const notes: string[] = [];
  for (const { judgement, blocking } of sorted) {
    if (blocking.length > 0)
      leaveUnresolved(
        judgement,
        blocking.filter((objection) => !isAboutSize(objection)),
      );
    const withdrawn = takeWithdrawals(judgement.work.repo, turn.start.at);
    notes.push(
      ...judgement.notes,
      ...withdrawn.map((claim) => `The agent withdrew its claim "${describeClaim(claim)}".`),
    );
  }
  const failing = sorted.flatMap(({ blocking }) => blocking);
  const isNew = ({ key }: Objection) => !failing.some((other) => other.key === key);
  const retracted = await retractedStatements(
    sorted.map(({ judgement }) => judgement),
    turn,
  );
  const messages = [
    forPerson("the agent has stopped, but its work still fails.", failing),
    forPerson("work from an earlier turn still fails.", sorted.flatMap(({ standing }) => standing).filter(isNew)),
    forPerson("the agent said this earlier in the turn, and it is still not so.", retracted.filter(isNew)),
    forPerson(
      "worth knowing about this turn:",
      sorted.flatMap(({ remarks }) => remarks),
      notes,
    ),
  ];
  return messages.filter(Boolean).join("\n") || undefined;
}
