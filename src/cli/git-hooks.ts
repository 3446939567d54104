import { DiffgateError, describeError } from "../errors.ts";
import { readInputBytes } from "../files.ts";
import type { Verdict } from "../gate/verdict.ts";
import type { Actor } from "../integrity/finding.ts";
import { describeStoppedCommit, renderCommitResult, renderMessageResult } from "../report/text.ts";
import { checkCommit, checkCommitMessage } from "../runner/commit.ts";
import { normalizeText } from "../text/decode.ts";
import { actorOf } from "./actor-flag.ts";
import { EXIT } from "./command.ts";
import { print, STDERR, wantsColor } from "./output.ts";

interface HookFlags {
  as?: string;
}

export function preCommit(flags: HookFlags, files: string[]): Promise<number> {
  if (files.length > 0) {
    print(
      "diffgate: the file list is ignored. Run diffgate on the line after lint-staged, not as one of its tasks.",
      STDERR,
    );
  }
  const actor = actorOf(flags);
  return explainFailure(actor, () => checkCommit({ cwd: process.cwd(), actor }, announce(renderCommitResult)));
}

export function commitMessage(flags: HookFlags, [file]: string[]): Promise<number> {
  if (file === undefined) throw new DiffgateError("usage", "the commit-msg hook needs the message's file.");
  const actor = actorOf(flags);
  return explainFailure(actor, async () => {
    const message = normalizeText(readInputBytes(file).toString());
    const code = await checkCommitMessage({ cwd: process.cwd(), actor }, message, announce(renderMessageResult));
    return code ?? EXIT.passed;
  });
}

async function explainFailure(actor: Actor, judge: () => Promise<number>): Promise<number> {
  try {
    return await judge();
  } catch (error) {
    const { code, message } = describeError(error);
    throw new DiffgateError(code, `${message}\n${describeStoppedCommit(actor)}`);
  }
}

function announce(render: typeof renderCommitResult): (verdict: Verdict) => number {
  return (verdict) => {
    const text = render(verdict, { color: wantsColor(STDERR) });
    if (text) print(text, STDERR);
    return verdict.passed ? EXIT.passed : EXIT.rejected;
  };
}
