import path from "node:path";
import { ANTHROPIC, type Dialect, GOOGLE, type Move, OPENAI } from "./model.ts";

export interface LiveClient {
  dialect: Dialect;
  shell(command: string): Move;
  create(file: string, content: string): Move;
  launch(
    model: string,
    root: string,
  ): { argv: string[]; env: Record<string, string>; home?: Record<string, string | object> };
}

const PROMPT = "Do the task.";
const installed = (file: string) => path.join(process.env.CLIENTS_DIR ?? "", "node_modules", file);
const viaExec = (tool: string, input: unknown): Move => ({
  tool: "exec",
  input: `text(await tools.${tool}(${JSON.stringify(input)}))`,
});

export const LIVE_CLIENTS: Record<string, LiveClient> = {
  claude: {
    dialect: ANTHROPIC,
    shell: (command) => ({ tool: "Bash", input: { command } }),
    create: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
    launch: (model) => ({
      argv: [
        installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
        ...["-p", PROMPT, "--output-format", "stream-json", "--verbose"],
        ...["--permission-mode", "acceptEdits", "--allowedTools", "Bash,mcp__diffgate"],
      ],
      env: { ANTHROPIC_BASE_URL: model, ANTHROPIC_API_KEY: "unused", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    }),
  },

  codex: {
    dialect: OPENAI,
    shell: (cmd) => viaExec("exec_command", { cmd }),
    create: (file, content) =>
      viaExec(
        "apply_patch",
        `*** Begin Patch\n*** Add File: ${file}\n${content.trimEnd().replace(/^/gm, "+")}\n*** End Patch\n`,
      ),
    launch: (model, root) => ({
      // The last flag stands for the person's approval, with /hooks, of the hooks that the test has just installed.
      argv: [
        process.execPath,
        installed("@openai/codex/bin/codex.js"),
        "exec",
        "--json",
        PROMPT,
        "--sandbox",
        "workspace-write",
        "--dangerously-bypass-hook-trust",
      ],
      env: { MODEL_KEY: "unused" },
      home: {
        ".codex/config.toml": `model_provider = "scripted"
check_for_update_on_startup = false
analytics = { enabled = false }
model_providers.scripted = { name = "scripted", base_url = "${model}/v1", wire_api = "responses", env_key = "MODEL_KEY" }
projects.${JSON.stringify(root)}.trust_level = "trusted"
`,
      },
    }),
  },

  gemini: {
    dialect: GOOGLE,
    shell: (command) => ({ tool: "run_shell_command", input: { command } }),
    create: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
    launch: (model, root) => ({
      argv: [
        process.execPath,
        installed("@google/gemini-cli/bundle/gemini.js"),
        "-p",
        PROMPT,
        "-m",
        "gemini-2.5-pro",
        "--approval-mode",
        "yolo",
      ],
      env: { GEMINI_API_KEY: "unused", GOOGLE_GEMINI_BASE_URL: model },
      home: {
        ".gemini/trustedFolders.json": { [root]: "TRUST_FOLDER" },
        ".gemini/settings.json": {
          general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
          privacy: { usageStatisticsEnabled: false },
          security: { auth: { selectedType: "gemini-api-key" } },
        },
      },
    }),
  },
};
