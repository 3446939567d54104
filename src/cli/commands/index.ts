import type { Command } from "../command.ts";

interface Entry {
  summary: string;
  load(): Promise<{ command: Command }>;
}

/** Loaded on demand: a hook pays only for itself. */
export const COMMANDS: Record<string, Entry> = {
  "install-hooks": { summary: "Set up the gate in this repository", load: () => import("./install-hooks.ts") },
  "uninstall-hooks": { summary: "Remove what install-hooks added", load: () => import("./uninstall-hooks.ts") },
  doctor: { summary: "Prove that each hook really fires here", load: () => import("./doctor.ts") },
  check: { summary: "Judge a change: its claims, the contract and its integrity", load: () => import("./check.ts") },
  claim: { summary: "Record claims about the coming commit", load: () => import("./claim.ts") },
  verify: { summary: "Judge claims against two versions of a file", load: () => import("./verify.ts") },
  diff: { summary: "List the symbols that a change touches", load: () => import("./diff.ts") },
  bench: { summary: "Score the claim checks on labelled traces", load: () => import("./bench.ts") },
  "mcp-server": { summary: "Serve the gate to an agent over MCP", load: () => import("./mcp-server.ts") },
  audit: { summary: "Judge past commits, each against its own message", load: () => import("./audit.ts") },
  stats: { summary: "Show what the gate has caught", load: () => import("./stats.ts") },
  hook: { summary: "What the installed hooks call", load: () => import("./hook.ts") },
};
