import type { Edit, Moment } from "../event.ts";
import { type Client, LAUNCHER_AT_ROOT } from "./client.ts";
import { type Payload, pathOf, recordOf, replacementsOf, textOf } from "./payload.ts";

const EDIT_TOOLS = ["Write", "Delete"];

/** On Windows a path can come as `/c:/work`. */
function nativePath(path: string): string {
  return path.replace(/^\/(?=[a-z]:[\\/])/i, "");
}

function editOf(input: Payload, isDeletion = false): Edit {
  return {
    path: nativePath(pathOf(input.file_path ?? input.path)),
    after: isDeletion ? null : textOf(input.content),
    replacements: replacementsOf(input.edits ?? [input]),
  };
}

function momentOf(payload: Payload): Moment | undefined {
  const tool = textOf(payload.tool_name) ?? "";
  const input = recordOf(payload.tool_input);
  const edits = () => [editOf(input, tool === "Delete")];
  switch (payload.hook_event_name) {
    case "sessionStart":
      return { moment: "session-start" };
    case "beforeSubmitPrompt":
      return { moment: "prompt", text: textOf(payload.prompt) ?? "" };
    case "preToolUse":
      // Cursor does not enforce "ask" at this event.
      if (EDIT_TOOLS.includes(tool)) return { moment: "before-edit", edits: edits(), canAsk: false };
      if (tool !== "Shell") return undefined;
      return { moment: "before-shell", command: textOf(input.command) ?? "", canAsk: false };
    case "postToolUse":
      return EDIT_TOOLS.includes(tool) ? { moment: "after-edit", edits: edits(), canAnswer: true } : undefined;
    case "afterFileEdit":
      return { moment: "after-edit", edits: [editOf(payload)], canAnswer: false };
    case "beforeShellExecution":
      return { moment: "before-shell", command: textOf(payload.command) ?? "", canAsk: true };
    case "afterShellExecution":
      return { moment: "after-shell", command: textOf(payload.command) ?? "" };
    case "beforeMCPExecution":
      return { moment: "before-shell", command: "", canAsk: true };
    case "afterAgentResponse":
      return { moment: "response", text: textOf(payload.text) ?? "" };
    case "stop":
      // A follow-up would restart an agent that the person has just stopped.
      if (payload.status === "aborted" || payload.status === "error") return undefined;
      return { moment: "turn-end", isRetry: typeof payload.loop_count === "number" && payload.loop_count > 0 };
    default:
      return undefined;
  }
}

export const cursor: Client = {
  name: "cursor",
  title: "Cursor",
  folder: ".cursor",
  settingsFile: ".cursor/hooks.json",
  requiredSettings: { version: 1 },
  registrations: [
    { event: "sessionStart" },
    { event: "beforeSubmitPrompt", kind: "prompt" },
    { event: "preToolUse", matcher: EDIT_TOOLS.join("|"), kind: "before-edit" },
    { event: "beforeShellExecution", kind: "shell" },
    { event: "afterShellExecution", kind: "shell" },
    { event: "beforeMCPExecution", kind: "shell" },
    { event: "afterFileEdit", kind: "after-edit" },
    { event: "postToolUse", matcher: EDIT_TOOLS.join("|"), kind: "after-edit" },
    { event: "afterAgentResponse" },
    { event: "stop" },
  ],
  launcher: LAUNCHER_AT_ROOT,
  entry: (command, matcher) => ({ command, ...(matcher && { matcher }) }),
  lingerMs: 60,

  recognises: (payload) => payload.cursor_version !== undefined || payload.conversation_id !== undefined,

  read(payload) {
    const moment = momentOf(payload);
    const roots = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
    return (
      moment && {
        session: textOf(payload.conversation_id ?? payload.session_id) ?? "",
        cwd: nativePath(textOf(payload.cwd) || (roots.length === 1 && textOf(roots[0])) || ""),
        ...moment,
      }
    );
  },

  write({ block, ask, advice, notice }, moment) {
    if (moment === "turn-end") return { followup_message: block, user_message: notice };
    if (moment === "after-edit" || moment === "session-start") return { additional_context: block ?? advice };
    // Anything but a whole decision would be off the schema of a permission hook, and Cursor would deny the call.
    const reason = block ?? ask;
    return reason ? { permission: block ? "deny" : "ask", user_message: reason, agent_message: reason } : {};
  },
};
