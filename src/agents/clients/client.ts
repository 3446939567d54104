import type { ClientName } from "../../state/actor.ts";
import type { AgentEvent, Moment, Reply } from "../event.ts";
import type { Payload } from "./payload.ts";

export interface Registration {
  event: string;
  matcher?: string;
  /**
   * A word for the command line. The hook script answers most `shell` events without starting Node, and each word has
   * a code cache of its own, which keeps the frequent hooks lean.
   */
  kind?: "prompt" | "shell" | "before-edit" | "after-edit";
}

export interface Client {
  name: ClientName;
  title: string;
  /** Its presence shows that the client is used in a repository. */
  folder: string;
  settingsFile: string;
  /** Top-level keys without which the client does not load the file. */
  requiredSettings?: Record<string, unknown>;
  registrations: Registration[];
  /** The command line that runs the hook script, less its arguments. */
  launcher: string;
  /** What goes into the list at `hooks[event]` of the settings file. */
  entry(command: string, matcher?: string): object;
  /** What the person must still do before the hooks run. */
  afterInstall?: string;
  /** Its payload after an edit holds the file's old text, so no copy need be kept before. */
  sendsOldText?: boolean;
  /** Its shell tool turns git's hooks off, so nothing else checks its commits. */
  skipsGitHooks?: boolean;
  /** Its closing message repeats everything said earlier in the turn. */
  repeatsText?: boolean;
  /** It can lose the answer of a hook that exits sooner than this many milliseconds after writing it. */
  lingerMs?: number;
  recognises(payload: Payload): boolean;
  /** Undefined for an event that is none of diffgate's business. */
  read(payload: Payload): AgentEvent | undefined;
  /** `moment` is undefined when the payload could not be read. */
  write(reply: Reply, moment: Moment["moment"] | undefined, payload: Payload): object;
}

export const HOOK_SCRIPT = ".diffgate/hooks/agent-hook.sh";

/** Without the test, a missing script exits with 2 or 127, which clients take for a refusal of every call. */
export const RUN_IF_PRESENT = '[ ! -f "$0" ] || . "$0"';

/** For clients that start hooks in the project's root. With no double quotes, PowerShell passes it on whole. */
export const LAUNCHER_AT_ROOT = `sh -c '${RUN_IF_PRESENT.replaceAll('"', "")}' ${HOOK_SCRIPT}`;

/** The layout that Claude Code, Codex and Gemini share. */
export function nestedEntry(command: string, matcher?: string): object {
  return { ...(matcher && { matcher }), hooks: [{ type: "command", command }] };
}
