import { DiffgateError } from "../errors.ts";
import { readInputBytes } from "../files.ts";
import type { Verdict } from "../gate/verdict.ts";
import { renderCommitResult } from "../report/text.ts";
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
  return checkCommit({ cwd: process.cwd(), actor: actorOf(flags) }, announce);
}

export async function commitMessage(flags: HookFlags, [file]: string[]): Promise<number> {
  if (file === undefined) throw new DiffgateError("usage", "the commit-msg hook needs the message's file.");
  const message = normalizeText(readInputBytes(file).toString());
  // pre-commit has had its line, so this hook speaks only of what is wrong.
  const announceProblems = (verdict: Verdict) =>
    verdict.findings.length > 0 || verdict.claims.some(({ status }) => status !== "verified")
      ? announce(verdict)
      : EXIT.passed;
  return (
    (await checkCommitMessage({ cwd: process.cwd(), actor: actorOf(flags) }, message, announceProblems)) ?? EXIT.passed
  );
}

function announce(verdict: Verdict): number {
  print(renderCommitResult(verdict, { color: wantsColor(STDERR) }), STDERR);
  return verdict.passed ? EXIT.passed : EXIT.rejected;
}
