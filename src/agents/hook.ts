import { join } from "node:path";
import { DiffgateError, describeError } from "../errors.ts";
import type { Location } from "../git/locate.ts";
import { printable } from "../text/escape.ts";
import { isRecord } from "../text/json.ts";
import { readText, sessionOf } from "../turns/session.ts";
import { type Client, HOOK_SCRIPT } from "./clients/client.ts";
import { CLIENTS } from "./clients/index.ts";
import type { Payload } from "./clients/payload.ts";
import type { Context } from "./context.ts";
import type { AgentEvent, Moment, Reply } from "./event.ts";
import { repositoryFor } from "./place.ts";

export interface HookAnswer {
  stdout: string;
  stderr?: string;
  exitCode: number;
  /** How long to wait between writing the answer and exiting. */
  lingerMs?: number;
}

interface Handler {
  answer(context: Context, event: AgentEvent): Reply | Promise<Reply>;
}

async function handlerOf(moment: Moment["moment"]): Promise<Handler> {
  if (moment === "before-edit") return import("./moments/before-edit.ts");
  if (moment === "before-shell") return import("./moments/before-shell.ts");
  if (moment === "after-shell") return import("./moments/after-shell.ts");
  return (await import("./heavy.ts")).LOAD[moment]();
}

const SILENCE: HookAnswer = { stdout: "", exitCode: 0 };

function parsePayload(text: string): Payload {
  let payload: unknown;
  try {
    // On Windows, Cursor sends one or two byte order marks.
    payload = JSON.parse(text.replace(/^\uFEFF+/, ""));
  } catch {
    throw new DiffgateError("bad_payload", `the hook's payload is ${text.trim() === "" ? "empty" : "not valid JSON"}.`);
  }
  if (isRecord(payload)) return payload;
  throw new DiffgateError("bad_payload", "the hook's payload is not a JSON object.");
}

/** Claude Code's hooks are run by other hosts too, so there the payload decides. Undefined for an unknown host. */
function hostOf(door: Client, payload: Payload): Client | undefined {
  if (door.recognises(payload) && door.name !== "claude") return door;
  const other = CLIENTS.find((client) => client.name !== "claude" && client.recognises(payload));
  return other ?? (door.name !== "claude" || door.recognises(payload) ? door : undefined);
}

/** Cursor runs Claude Code's hooks beside its own, and the event must count once. */
function hasOwnHooks(client: Client, { root }: Location): boolean {
  return readText(join(root, client.settingsFile))?.includes(HOOK_SCRIPT) ?? false;
}

async function replyTo(door: Client, client: Client, event: AgentEvent): Promise<Reply> {
  const location = repositoryFor(event.cwd);
  if (!location) {
    const speaks = event.moment === "session-start" || event.moment === "turn-end";
    return speaks ? { notice: "diffgate: this folder is not inside a git repository, so nothing is checked." } : {};
  }
  if (client !== door && hasOwnHooks(client, location)) return {};
  const origin = { client: client.name, promptId: event.promptId, subagent: event.subagent };
  const handler = await handlerOf(event.moment);
  return handler.answer({ client, session: sessionOf(location, event.session), origin }, event);
}

function encode(client: Client, reply: Reply, moment: Moment["moment"] | undefined, payload: Payload): HookAnswer {
  const json = JSON.stringify(client.write(reply, moment, payload));
  const stderr = reply.notice && `${reply.notice}\n`;
  return json === "{}"
    ? { ...SILENCE, stderr }
    : { stdout: `${json}\n`, stderr, exitCode: 0, lingerMs: client.lingerMs };
}

/** Never throws, and always exits 0: some hosts take any other status for a refusal of every call. */
export async function answerAgentHook(name: string, readPayload: () => string): Promise<HookAnswer> {
  const door = CLIENTS.find((client) => client.name === name);
  if (!door) return { ...SILENCE, stderr: `diffgate: there is no hook for "${printable(name)}".\n` };
  let client = door;
  let payload: Payload = {};
  let event: AgentEvent | undefined;
  try {
    payload = parsePayload(readPayload());
    const host = hostOf(door, payload);
    client = host ?? door;
    event = host?.read(payload);
    return event ? encode(client, await replyTo(door, client, event), event.moment, payload) : SILENCE;
  } catch (error) {
    const notice = `diffgate could not check this step: ${printable(describeError(error).message)}`;
    return encode(client, { notice }, event?.moment, payload);
  }
}
