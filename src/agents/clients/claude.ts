import type { Edit, Moment } from "../event.ts";
import { type Client, HOOK_SCRIPT, nestedEntry, RUN_IF_PRESENT } from "./client.ts";
import { originOf, type Payload, pathOf, recordOf, replacementsOf, textOf } from "./payload.ts";

const EDIT_TOOLS = ["Edit", "Write", "MultiEdit", "NotebookEdit"];
const SHELL_TOOLS = ["Bash", "PowerShell", "Monitor"];

function editOf(payload: Payload): Edit {
  const input = recordOf(payload.tool_input);
  const response = recordOf(payload.tool_response);
  const replacements = replacementsOf(input.edits ?? [input]);
  // A null `originalFile` alone does not mean a new file: a very large one is left out too.
  const isNew = response.type === "create" || (response.originalFile === "" && replacements?.[0]?.from === "");
  return {
    path: pathOf(input.file_path ?? input.notebook_path),
    before: isNew ? null : textOf(response.originalFile ?? response.original_file),
    after: textOf(input.content),
    replacements,
  };
}

function toolMoment(payload: Payload, isBefore: boolean): Moment | undefined {
  const tool = textOf(payload.tool_name) ?? "";
  if (EDIT_TOOLS.includes(tool)) {
    if (isBefore) return { moment: "before-edit", edits: [editOf(payload)], canAsk: true };
    const isHeldForReview = recordOf(payload.tool_response).staged === true;
    return isHeldForReview ? undefined : { moment: "after-edit", edits: [editOf(payload)], canAnswer: true };
  }
  const isShell = SHELL_TOOLS.includes(tool);
  if (!isShell && !tool.startsWith("mcp__")) return undefined;
  const command = (isShell && textOf(recordOf(payload.tool_input).command)) || "";
  return isBefore ? { moment: "before-shell", command, canAsk: true } : { moment: "after-shell", command };
}

/** Codex names its events as Claude Code does. */
export function claudeMoment(payload: Payload, readTool = toolMoment): Moment | undefined {
  const ending = { text: textOf(payload.last_assistant_message), isRetry: payload.stop_hook_active === true };
  switch (payload.hook_event_name) {
    case "SessionStart":
      return { moment: "session-start" };
    case "UserPromptSubmit":
      return { moment: "prompt", text: textOf(payload.prompt) ?? "" };
    case "PreToolUse":
      return readTool(payload, true);
    case "PostToolUse":
      return readTool(payload, false);
    case "Stop":
      return { moment: "turn-end", ...ending };
    case "SubagentStop":
      return { moment: "subagent-end", ...ending };
    default:
      return undefined;
  }
}

export const claude: Client = {
  name: "claude",
  title: "Claude Code",
  folder: ".claude",
  settingsFile: ".claude/settings.json",
  registrations: [
    { event: "SessionStart" },
    { event: "UserPromptSubmit", kind: "prompt" },
    { event: "PreToolUse", matcher: EDIT_TOOLS.join("|"), kind: "before-edit" },
    { event: "PreToolUse", matcher: [...SHELL_TOOLS, "mcp__.*"].join("|"), kind: "shell" },
    { event: "PostToolUse", matcher: EDIT_TOOLS.join("|"), kind: "after-edit" },
    { event: "PostToolUse", matcher: SHELL_TOOLS.join("|"), kind: "shell" },
    { event: "SubagentStop" },
    { event: "Stop" },
  ],
  launcher: `sh -c '${RUN_IF_PRESENT}' "\${CLAUDE_PROJECT_DIR:-.}/${HOOK_SCRIPT}"`,
  entry: nestedEntry,
  sendsOldText: true,

  // Copilot and VS Code run these hooks too, with the same event names but other rules. They add a timestamp.
  recognises: (payload) => /^[A-Z]/.test(textOf(payload.hook_event_name) ?? "") && payload.timestamp === undefined,

  read(payload) {
    const moment = claudeMoment(payload);
    return moment && { ...originOf(payload), ...moment };
  },

  write({ block, ask, advice, notice }, moment, { hook_event_name: hookEventName }) {
    const answer = { systemMessage: notice };
    if (moment === "before-edit" || moment === "before-shell") {
      if (!block && !ask) return answer;
      const decision = { permissionDecision: block ? "deny" : "ask", permissionDecisionReason: block ?? ask };
      return { ...answer, hookSpecificOutput: { hookEventName, ...decision } };
    }
    if (block) return { ...answer, decision: "block", reason: block };
    return advice ? { ...answer, hookSpecificOutput: { hookEventName, additionalContext: advice } } : answer;
  },
};
