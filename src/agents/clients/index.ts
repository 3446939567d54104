import { claude } from "./claude.ts";
import type { Client, Registration } from "./client.ts";
import { codex } from "./codex.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";

export const CLIENTS: readonly Client[] = [claude, cursor, codex, gemini];

export function hookCommand(client: Client, { kind }: Registration): string {
  return `${client.launcher} ${client.name}${kind ? ` ${kind}` : ""}`;
}

/** What the installer adds under `hooks` in the client's settings file. */
export function hookEntries(client: Client): { event: string; entry: object }[] {
  return client.registrations.map((registration) => ({
    event: registration.event,
    entry: client.entry(hookCommand(client, registration), registration.matcher),
  }));
}
