import { GIT_HOOKS } from "../../contract/gate-files.ts";
import { DiffgateError } from "../../errors.ts";
import { didYouMean } from "../../text/suggest.ts";
import { ACTOR_OPTION } from "../actor-flag.ts";
import { defineCommand } from "../command.ts";

const AGENT_HOOKS = ["claude", "cursor", "codex", "gemini"];
const HOOKS = [...GIT_HOOKS, ...AGENT_HOOKS];

export const command = defineCommand({
  operands: "NAME [FILE]",
  description:
    `What the installed hooks call. NAME is one of ${HOOKS.join(", ")}.\n` +
    "commit-msg takes the message's file. An agent's hook reads its payload on stdin and answers in its protocol.",
  options: ACTOR_OPTION,
  examples: ["diffgate hook pre-commit", "diffgate hook claude < payload.json"],
  async run(flags, [name = "", ...rest]) {
    if (AGENT_HOOKS.includes(name)) return (await import("../agent-hook.ts")).main(["hook", name]);
    if (name === "pre-commit") return (await import("../git-hooks.ts")).preCommit(flags, rest);
    if (name === "commit-msg") return (await import("../git-hooks.ts")).commitMessage(flags, rest);
    const problem = name ? `there is no hook "${name}".${didYouMean(name, HOOKS)}` : "name a hook.";
    throw new DiffgateError("usage", `${problem} The hooks are ${HOOKS.join(", ")}.`);
  },
});
