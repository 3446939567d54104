import type { Command } from "../command.ts";

interface Entry {
  summary: string;
  load(): Promise<{ command: Command }>;
}

/** Loaded on demand: a hook pays only for itself. */
export const COMMANDS: Record<string, Entry> = {
  stats: { summary: "Show what the gate has caught", load: () => import("./stats.ts") },
};
