import type { Edit, Moment } from "../event.ts";
import { type Client, LAUNCHER_AT_ROOT, nestedEntry } from "./client.ts";
import { decisionOrContext } from "./codex.ts";
import { originOf, type Payload, pathOf, recordOf, replacementsOf, textOf } from "./payload.ts";

const EDIT_TOOLS = ["replace", "write_file"];
const SHELL_TOOL = "run_shell_command";

function editOf(payload: Payload): Edit {
  const input = recordOf(payload.tool_input);
  const display = recordOf(recordOf(payload.tool_response).returnDisplay);
  return {
    path: pathOf(display.filePath ?? input.file_path),
    before: display.isNewFile === true ? null : textOf(display.originalContent),
    after: textOf(input.content),
    replacements: replacementsOf([input]),
  };
}

function momentOf(payload: Payload): Moment | undefined {
  const tool = textOf(payload.tool_name) ?? "";
  const isEdit = EDIT_TOOLS.includes(tool);
  const mayWrite = tool === SHELL_TOOL || tool.startsWith("mcp_");
  const command = (tool === SHELL_TOOL && textOf(recordOf(payload.tool_input).command)) || "";
  switch (payload.hook_event_name) {
    case "SessionStart":
      return { moment: "session-start" };
    case "BeforeAgent":
      return { moment: "prompt", text: textOf(payload.prompt) ?? "" };
    case "BeforeTool":
      if (isEdit) return { moment: "before-edit", edits: [editOf(payload)], canAsk: false };
      return mayWrite ? { moment: "before-shell", command, canAsk: false } : undefined;
    case "AfterTool":
      if (mayWrite) return { moment: "after-shell", command };
      // This event fires for a failed edit too.
      if (!isEdit || recordOf(payload.tool_response).error) return undefined;
      return { moment: "after-edit", edits: [editOf(payload)], canAnswer: true };
    case "AfterAgent":
      return { moment: "turn-end", text: textOf(payload.prompt_response), isRetry: payload.stop_hook_active === true };
    default:
      return undefined;
  }
}

export const gemini: Client = {
  name: "gemini",
  title: "Gemini CLI",
  folder: ".gemini",
  settingsFile: ".gemini/settings.json",
  registrations: [
    { event: "SessionStart" },
    { event: "BeforeAgent", kind: "prompt" },
    { event: "BeforeTool", matcher: EDIT_TOOLS.join("|"), kind: "before-edit" },
    { event: "BeforeTool", matcher: `${SHELL_TOOL}|mcp_.*`, kind: "shell" },
    { event: "AfterTool", matcher: EDIT_TOOLS.join("|"), kind: "after-edit" },
    { event: "AfterAgent" },
  ],
  launcher: LAUNCHER_AT_ROOT,
  entry: nestedEntry,
  sendsOldText: true,
  skipsGitHooks: true,
  repeatsText: true,

  recognises: (payload) => /^(Before|After)(Agent|Tool)$/.test(textOf(payload.hook_event_name) ?? ""),

  read(payload) {
    const moment = momentOf(payload);
    return moment && { ...originOf(payload), ...moment };
  },

  write: decisionOrContext,
};
