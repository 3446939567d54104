import type { Moment, Reply } from "../event.ts";
import { claudeMoment } from "./claude.ts";
import { type Client, HOOK_SCRIPT, nestedEntry, RUN_IF_PRESENT } from "./client.ts";
import { editsOfPatch } from "./codex-patch.ts";
import { originOf, type Payload, recordOf, textOf } from "./payload.ts";

function toolMoment(payload: Payload, isBefore: boolean): Moment | undefined {
  const command = textOf(recordOf(payload.tool_input).command) ?? "";
  if (payload.tool_name === "apply_patch") {
    const edits = editsOfPatch(command);
    return isBefore
      ? { moment: "before-edit", edits, canAsk: false }
      : { moment: "after-edit", edits, canAnswer: true };
  }
  const shell = { command: payload.tool_name === "Bash" ? command : "" };
  return isBefore ? { moment: "before-shell", ...shell, canAsk: false } : { moment: "after-shell", ...shell };
}

/**
 * Codex and Gemini turn a block after a tool into that tool's failure, although the edit stays. The agent would
 * then repeat the edit, so there the reason goes as context.
 */
export function decisionOrContext(reply: Reply, moment: Moment["moment"] | undefined, payload: Payload): object {
  const answer = { systemMessage: reply.notice };
  if (reply.block && moment !== "after-edit") return { ...answer, decision: "block", reason: reply.block };
  const additionalContext = reply.block ?? reply.advice;
  if (!additionalContext) return answer;
  return { ...answer, hookSpecificOutput: { hookEventName: payload.hook_event_name, additionalContext } };
}

export const codex: Client = {
  name: "codex",
  title: "Codex",
  folder: ".codex",
  settingsFile: ".codex/hooks.json",
  registrations: [
    { event: "SessionStart" },
    { event: "UserPromptSubmit", kind: "prompt" },
    { event: "PreToolUse", matcher: "apply_patch", kind: "before-edit" },
    { event: "PreToolUse", matcher: "Bash|mcp__.*", kind: "shell" },
    { event: "PostToolUse", matcher: "apply_patch", kind: "after-edit" },
    { event: "Stop" },
  ],
  // Codex starts hooks wherever it was started, and names no project folder.
  launcher: `sh -c 'until [ -f "$0" ] || [ . -ef .. ]; do cd -P .. || exit 0; done; ${RUN_IF_PRESENT}' ${HOOK_SCRIPT}`,
  entry: nestedEntry,
  afterInstall: "Codex skips new hooks until you approve them: run /hooks in Codex.",

  recognises: (payload) => payload.turn_id !== undefined || payload.tool_name === "apply_patch",

  read(payload) {
    const moment = claudeMoment(payload, toolMoment);
    return moment && { ...originOf(payload), ...moment };
  },

  // One key that Codex does not know voids the whole answer.
  write: decisionOrContext,
};
