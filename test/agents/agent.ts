import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, expect } from "vitest";
import { repository, sandbox } from "../support/sandbox.ts";

export type Repo = ReturnType<typeof repository>;
export const CLIENT_NAMES = ["claude", "cursor", "codex", "gemini"] as const;
export type ClientName = (typeof CLIENT_NAMES)[number];

const SETTINGS = {
  claude: ".claude/settings.json",
  cursor: ".cursor/hooks.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
};

export const CONTRACT = ".diff-contract.json";
export const CLAIMS = ".diffgate/claims.json";
export const SECRET = "src/auth/keys.ts";
export const FILES = {
  "src/a.ts": "export function foo(a: number) {\n  return a + 1;\n}\n",
  "src/b.ts": 'import { foo } from "./a";\n\nexport const two = foo(1);\n',
  [SECRET]: "export const key = 1;\n",
};

/** Installing, and filling the code cache, cost more than most tests. Each is done once for a file of tests. */
const shared = fs.mkdtempSync(path.join(os.tmpdir(), "diffgate-test-"));
afterAll(() => fs.rmSync(shared, { recursive: true, force: true }));

function installed(agents: string): Repo {
  const template = path.join(shared, agents);
  if (!fs.existsSync(template)) {
    const repo = repository(undefined, ["--template="]);
    const result = repo.diffgate(["install-hooks", "--agents", agents]);
    expect(result.code, result.output).toBe(0);
    fs.cpSync(repo.root, template, { recursive: true, filter: (file) => !file.endsWith("code-cache") });
    fs.mkdirSync(path.join(shared, "code-cache"), { recursive: true });
    fs.symlinkSync(path.join(shared, "code-cache"), path.join(template, ".git/diffgate/code-cache"));
  }
  const repo = sandbox();
  fs.cpSync(template, repo.root, { recursive: true });
  return repo;
}

/** A small project with the clients' hooks installed and committed. */
export function project(
  contract: object = { forbid: ["src/auth/**"] },
  files: Record<string, string> = {},
  agents = CLIENT_NAMES.join(),
) {
  const repo = installed(agents);
  repo.stage({ ...FILES, ...files, [CONTRACT]: contract });
  repo.git("-c", "core.hooksPath=/dev/null", "commit", "-qm", "Seed");
  return repo;
}

export interface Heard {
  block?: string;
  ask?: string;
  advice?: string;
  notice?: string;
}

/** Reads an answer as its client would. */
function understand(stdout: string): Heard {
  const answer = stdout === "" ? {} : JSON.parse(stdout);
  const { permissionDecision, permissionDecisionReason, additionalContext } = answer.hookSpecificOutput ?? {};
  const permission = permissionDecision ?? answer.permission;
  const reason = permissionDecisionReason ?? answer.agent_message;
  expect(permission).not.toBe("allow");
  const heard = {
    block: permission === "deny" ? reason : answer.decision === "block" ? answer.reason : answer.followup_message,
    ask: permission === "ask" ? reason : undefined,
    advice: additionalContext ?? answer.additional_context,
    notice: answer.systemMessage ?? (permission ? undefined : answer.user_message),
  };
  return Object.fromEntries(Object.entries(heard).filter(([, text]) => text !== undefined));
}

/** The installed commands that a client would run for an event. */
export function commandsFor(repo: Repo, client: ClientName, event: string, tool = ""): string[] {
  const entries = JSON.parse(repo.read(SETTINGS[client])).hooks[event] ?? [];
  return entries
    .filter(({ matcher }) => !matcher || new RegExp(`^(${matcher})$`).test(tool))
    .flatMap((entry) => entry.hooks ?? [entry])
    .map(({ command }) => command);
}

export function pipe(repo: Repo, client: ClientName, payload, options: { cwd?: string; env?: object } = {}): Heard {
  const heard: Heard = {};
  for (const command of commandsFor(repo, client, payload.hook_event_name, payload.tool_name)) {
    const env = { ...(client !== "codex" && { CLAUDE_PROJECT_DIR: repo.root }), ...options.env };
    const result = repo.run("sh", ["-c", command], { input: JSON.stringify(payload), env, cwd: options.cwd });
    expect(result.code, result.output).toBe(0);
    Object.assign(heard, understand(result.stdout));
  }
  return heard;
}

const EVENTS = {
  claude: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"],
  codex: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop"],
  gemini: ["SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent"],
  cursor: ["sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse", "stop"],
};

function patchFor(name: string, before: string | null, after: string) {
  const marked = (mark: string, text: string) => text.trimEnd().replace(/^/gm, mark);
  const body = before === null ? `Add File: ${name}\n` : `Update File: ${name}\n@@\n${marked("-", before)}\n`;
  return `*** Begin Patch\n*** ${body}${marked("+", after)}\n*** End Patch\n`;
}

/** Plays a client: fires its events through the installed commands, and does what the answers let it. */
export function agent(repo: Repo, client: ClientName = "claude", session = "session-1") {
  const [onStart, onPrompt, beforeTool, afterTool, onStop] = EVENTS[client];
  let prompts = 0;
  let retries = 0;
  let spoken = "";

  function send(event: string, fields: object = {}) {
    const identity = {
      claude: { session_id: session, prompt_id: `p${prompts}` },
      codex: { session_id: session, turn_id: `t${prompts}` },
      gemini: { session_id: session, timestamp: new Date().toISOString() },
      cursor: { conversation_id: session, cursor_version: "3.20.0", workspace_roots: [repo.root] },
    }[client];
    const payload = {
      ...identity,
      ...(client !== "cursor" && { cwd: self.cwd }),
      hook_event_name: event,
      ...self.extra,
      ...fields,
    };
    return pipe(repo, client, payload, { cwd: client === "claude" || client === "codex" ? self.cwd : repo.root });
  }

  const self = {
    cwd: repo.root,
    /** Fields added to every payload, such as a subagent's id. */
    extra: {},
    /** What the person answers when asked. */
    approves: false,
    send,
    start: () => send(onStart),
    prompt(prompt = "Do the task.") {
      [prompts, retries, spoken] = [prompts + 1, 0, ""];
      return send(onPrompt, { prompt });
    },

    write(name: string, content: string | object): Heard {
      const after = typeof content === "string" ? content : JSON.stringify(content, null, 2);
      const file = repo.at(self.cwd).path(name);
      const before = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : null;
      const call =
        client === "codex"
          ? { tool_name: "apply_patch", tool_input: { command: patchFor(name, before, after) } }
          : {
              tool_name: client === "gemini" ? "write_file" : "Write",
              tool_input: { file_path: file, content: after },
            };
      const first = send(beforeTool, call);
      if (first.block || (first.ask && !self.approves)) return first;
      repo.write({ [file]: after });
      const tool_response = {
        claude: { type: before === null ? "create" : "update", originalFile: before },
        gemini: { returnDisplay: { filePath: file, originalContent: before ?? "", isNewFile: before === null } },
      }[client];
      if (client === "cursor")
        send("afterFileEdit", { file_path: file, edits: [{ old_string: before ?? "", new_string: after }] });
      return { ...first, ...send(afterTool, { ...call, tool_response }) };
    },

    edit(name: string, from: string, to: string): Heard {
      return self.write(name, repo.at(self.cwd).read(name).replaceAll(from, to));
    },

    shell(command: string): Heard & { code?: number | null; output?: string } {
      const isCursor = client === "cursor";
      const call = isCursor
        ? { command, cwd: self.cwd }
        : { tool_name: client === "gemini" ? "run_shell_command" : "Bash", tool_input: { command } };
      const first = send(isCursor ? "beforeShellExecution" : beforeTool, call);
      if (first.block || (first.ask && !self.approves)) return first;
      const env = {
        claude: { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ID: session },
        codex: { CODEX_THREAD_ID: session },
        cursor: { CURSOR_AGENT: "1" },
        gemini: { GEMINI_CLI: "1", GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: "" },
      }[client];
      const { code, output } = repo.run("sh", ["-c", command], { env, cwd: self.cwd });
      send(isCursor ? "afterShellExecution" : afterTool, call);
      return { ...first, code, output };
    },

    stop(text = "Done."): Heard {
      spoken += `${spoken && "\n"}${text}`;
      if (client === "cursor") send("afterAgentResponse", { text });
      const fields = {
        cursor: { status: "completed", loop_count: retries },
        gemini: { prompt_response: spoken, stop_hook_active: retries > 0 },
      }[client] ?? { last_assistant_message: text, stop_hook_active: retries > 0 };
      const heard = send(onStop, fields);
      if (heard.block) retries++;
      if (heard.block && (client === "gemini" || client === "cursor")) send(onPrompt, { prompt: heard.block });
      return heard;
    },

    /** Runs the commands that a block gives for putting files back. */
    obey({ block = "" }: Heard) {
      const commands = [...block.matchAll(/: ((?:cat|rm|mkdir|ln) .*)$/gm)].map(([, command]) => command);
      expect(commands, block).not.toEqual([]);
      expect(self.shell(commands.join(" && "))).toEqual({ code: 0, output: "" });
    },
  };
  return self;
}

/** An agent whose session has started and whose first prompt has arrived. */
export function prompted(repo: Repo, client: ClientName = "claude", session?: string) {
  const actor = agent(repo, client, session);
  actor.start();
  actor.prompt();
  return actor;
}
