import { statSync } from "node:fs";
import { join } from "node:path";
import { type Client, HOOK_SCRIPT } from "../agents/clients/client.ts";
import { CLIENTS, hookEntries } from "../agents/clients/index.ts";
import { DiffgateError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Addition } from "./addition.ts";
import { END } from "./formats/format.ts";
import { Settings } from "./formats/settings.ts";
import type { Plan } from "./plan.ts";

const ALWAYS = ["claude", "cursor"];

/** `list` is the value of `--agents`. */
export function chooseClients(plan: Plan, list: string | undefined): Client[] {
  if (list === undefined) return CLIENTS.filter((client) => ALWAYS.includes(client.name) || hasFolder(plan, client));
  const names = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.join() === "none") return [];
  const known = CLIENTS.map(({ name }) => name as string);
  const unknown = names.length === 0 ? list : names.find((name) => !known.includes(name));
  if (unknown === undefined) return CLIENTS.filter(({ name }) => names.includes(name));
  const choices = `--agents takes any of ${known.join(", ")}, or none alone`;
  throw new DiffgateError("usage", `unknown agent "${unknown}": ${choices}.${didYouMean(unknown, known)}`);
}

export function hasFolder(plan: Plan, client: Client): boolean {
  return statSync(join(plan.site.root, client.folder), { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Why the client cannot have hooks: a link makes its settings another's, and each client needs entries of its own. */
export function sharedSettings(plan: Plan, client: Client): string | undefined {
  const target = plan.target(client.settingsFile);
  const sharers = CLIENTS.filter(({ settingsFile }) => plan.target(settingsFile) === target);
  const owner = sharers.find(({ settingsFile }) => join(plan.site.root, settingsFile) === target) ?? sharers[0];
  if (!owner || owner === client) return undefined;
  return `${client.settingsFile} is the same file as ${owner.settingsFile}, so ${client.title} gets no hooks`;
}

export function sharedSettingsRemedy({ name }: Client): string {
  return `Replace the link with a file of its own, then run: diffgate install-hooks --agents ${name}`;
}

export function isRegistered(plan: Plan, client: Client): boolean {
  return plan.peek(client.settingsFile).includes(HOOK_SCRIPT);
}

function isGateEntry({ command }: Record<string, unknown>): boolean {
  return typeof command === "string" && command.includes(HOOK_SCRIPT);
}

interface Registered {
  event: string;
  matcher: unknown;
  command: string;
}

/** diffgate's entries, less what a person may tune, such as a timeout. */
function registeredIn(settings: Settings): Registered[] {
  return settings.find(isGateEntry).map((path) => ({
    event: String(path[1]),
    matcher: settings.get(...path.slice(0, 3), "matcher"),
    command: String(settings.get(...path, "command")),
  }));
}

function withEntries(settings: Settings, client: Client): Settings {
  return hookEntries(client).reduce((all, { event, entry }) => all.with(["hooks", event, END], entry), settings);
}

/** Whether the file holds exactly the entries that this release writes. */
export function isCurrent(settings: Settings, client: Client): boolean {
  const summary = (of: Settings) =>
    registeredIn(of)
      .map((entry) => JSON.stringify(entry))
      .sort()
      .join();
  return summary(settings) === summary(withEntries(new Settings(settings.name, "{}"), client));
}

export function hooksAddition(client: Client): Addition {
  const { settingsFile: path, requiredSettings = {} } = client;
  return {
    path,
    purpose: `${client.title} hooks`,
    blank: `${JSON.stringify(requiredSettings, null, 2)}\n`,
    add(text) {
      const found = new Settings(path, text);
      const settings = Object.entries(requiredSettings).reduce((all, [key, value]) => all.with([key], value), found);
      return (isCurrent(settings, client) ? settings : withEntries(settings.without(isGateEntry), client)).text;
    },
    remove: (text) => new Settings(path, text).without(isGateEntry).text,
  };
}
