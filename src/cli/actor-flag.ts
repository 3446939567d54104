import { DiffgateError } from "../errors.ts";
import type { Actor } from "../integrity/finding.ts";
import { detectActor } from "../state/actor.ts";

export const ACTOR_OPTION = {
  as: { type: "string", value: "agent|person", help: "Who made the change (default: agent in an agent's shell)" },
} as const;

export function actorOf(flags: { as?: string }): Actor {
  const actor = flags.as?.toLowerCase() ?? detectActor(process.env);
  if (actor === "agent" || actor === "person") return actor;
  throw new DiffgateError("usage", `--as takes "agent" or "person", not "${flags.as}".`);
}
