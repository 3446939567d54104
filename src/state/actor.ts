import type { Actor } from "../integrity/finding.ts";

/** What each client sets in the shells that its agent runs. */
const MARKERS = {
  claude: "CLAUDECODE",
  cursor: "CURSOR_AGENT",
  codex: "CODEX_THREAD_ID",
  gemini: "GEMINI_CLI",
} as const;

export type ClientName = keyof typeof MARKERS;

export function detectClient(env: NodeJS.ProcessEnv): ClientName | undefined {
  return (Object.keys(MARKERS) as ClientName[]).find((client) => !["", "0"].includes(env[MARKERS[client]] ?? ""));
}

export function detectActor(env: NodeJS.ProcessEnv): Actor {
  return detectClient(env) ? "agent" : "person";
}
