import { join } from "node:path";
import { once } from "../../src/lazy.ts";
import type { Case, Invocation } from "../measure.ts";
import { DIFFGATE, Scratch } from "../scratch.ts";

const FILE = "src/part0/file0.ts";

function repositoryOf(count: number): Scratch {
  const files = Array.from({ length: count }, (_, at) => [
    `src/part${Math.floor(at / 50)}/file${at}.ts`,
    `export const value = ${at};\n`,
  ]);
  return new Scratch(Object.fromEntries(files)).installHooks();
}

export function turnCases(): Case[] {
  const small = once(() => repositoryOf(100));
  const large = once(() => repositoryOf(50_000));
  const prompt = (scratch: Scratch, round: number) =>
    scratch.claudeHook("UserPromptSubmit", { prompt: `Task ${round}`, prompt_id: `p${round}` });
  const stop = (scratch: Scratch, text: string) =>
    scratch.claudeHook("Stop", { last_assistant_message: text, stop_hook_active: false });
  const edit = (scratch: Scratch, round: number) => scratch.write({ [FILE]: `export const value = ${round + 1};\n` });
  const shell = (scratch: Scratch, command: string) =>
    scratch.claudeHook("PreToolUse", { tool_name: "Bash", tool_input: { command } });
  const restore = (scratch: Scratch) => scratch.run("git", "checkout", "-q", "--", FILE);

  const timed = (
    name: string,
    repository: () => Scratch,
    next: (scratch: Scratch, round: number) => Invocation,
    goal?: number,
  ): Case => ({
    name,
    goal,
    setUp: () => (round) => next(repository(), round),
  });
  const inTurn = (
    name: string,
    repository: () => Scratch,
    next: (scratch: Scratch, round: number) => Invocation,
    goal?: number,
  ) =>
    timed(
      name,
      repository,
      (scratch, round) => {
        scratch.perform(prompt(scratch, round));
        return next(scratch, round);
      },
      goal,
    );

  return [
    inTurn(
      "before edit",
      small,
      (scratch) => {
        const tool_input = { file_path: join(scratch.root, FILE), old_string: "value", new_string: "amount" };
        return scratch.claudeHook("PreToolUse", { tool_name: "Edit", tool_input });
      },
      1.2,
    ),
    inTurn("before shell: npm test", small, (scratch) => shell(scratch, "npm test"), 1.2),
    inTurn("before shell: git commit", small, (scratch) => shell(scratch, 'git commit -m "Tidy up"'), 1.2),
    timed("session start", small, (scratch) => ({
      ...scratch.claudeHook("SessionStart", { source: "startup" }),
      expect: /diffgate/,
    })),
    timed("prompt: 100 files", small, prompt, 2),
    inTurn("turn end: 100 files, unchanged", small, (scratch) => stop(scratch, "Here is the plan."), 2),
    timed("git status alone: 50000 files", large, (scratch) =>
      scratch.invoke(["git", "--no-optional-locks", "status", "--porcelain"]),
    ),
    timed("prompt: 50000 files, clean", large, (scratch, round) => {
      restore(scratch);
      scratch.perform(prompt(scratch, -round));
      return prompt(scratch, round);
    }),
    timed("prompt: 50000 files, one just edited", large, (scratch, round) => {
      edit(scratch, round);
      return prompt(scratch, round);
    }),
    inTurn("turn end: 50000 files, unchanged", large, (scratch) => stop(scratch, "Here is the plan.")),
    inTurn("turn end: 50000 files, one changed", large, (scratch, round) => {
      scratch.perform(shell(scratch, "sed -i s/a/b/ x"));
      edit(scratch, round + 1000);
      return stop(scratch, `Updated \`${FILE}\`.`);
    }),
    ...[["--version"], ["stats"], ["doctor"], ["install-hooks", "--agents", "claude"], ["bench"]].map((args) =>
      timed(`diffgate ${args[0]}`, small, (scratch) => scratch.invoke([DIFFGATE, ...args])),
    ),
  ];
}
