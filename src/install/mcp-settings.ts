import type { Addition } from "./addition.ts";
import { Settings } from "./formats/settings.ts";
import { RUNNER } from "./site.ts";

const START = `exec sh ${RUNNER} mcp-server`;

function serverAddition(path: string, args: string[]): Addition {
  return {
    path,
    purpose: "MCP server",
    blank: "{}\n",
    add: (text) => new Settings(path, text).with(["mcpServers", "diffgate"], { command: "sh", args }).text,
    remove: (text) => new Settings(path, text).without((server) => String(server.args).includes(START)).text,
  };
}

/** Claude Code starts a server wherever it was itself started; Cursor does not say where, but names the project. */
export const MCP_ADDITIONS = [
  serverAddition(".mcp.json", ["-c", `cd "$(git rev-parse --show-toplevel)" && ${START}`]),
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in
  serverAddition(".cursor/mcp.json", ["-c", `cd "$0" && ${START}`, "${workspaceFolder}"]),
];
