/** What an edit tool does to one file, as far as the payload tells. */
export interface Edit {
  /** As the client gave it: absolute, or relative to the event's `cwd`. */
  path: string;
  movedFrom?: string;
  /** The whole old text; null if there was no file. */
  before?: string | null;
  /** The whole new text; null if the file is deleted. */
  after?: string | null;
  replacements?: Replacement[];
}

export interface Replacement {
  from: string;
  to: string;
  everywhere?: boolean;
}

export type Moment =
  | { moment: "session-start" }
  | { moment: "prompt"; text: string }
  | { moment: "before-edit"; edits: Edit[]; canAsk: boolean }
  | { moment: "after-edit"; edits: Edit[]; canAnswer: boolean }
  /** `command` is empty for any other tool that may write files without naming them, such as an MCP server's. */
  | { moment: "before-shell"; command: string; canAsk: boolean }
  | { moment: "after-shell"; command: string }
  /** The closing message, from a client that sends it ahead of the turn's end. */
  | { moment: "response"; text: string }
  | { moment: "turn-end"; text?: string; isRetry: boolean }
  | { moment: "subagent-end"; text?: string; isRetry: boolean };

export interface Origin {
  session: string;
  /** Empty if the client gave none. */
  cwd: string;
  /** The client's own id for the prompt being answered. */
  promptId?: string;
  subagent?: string;
}

export type AgentEvent = Origin & Moment;
export type EventAt<Name extends Moment["moment"]> = Extract<AgentEvent, { moment: Name }>;

/** There is no way to say "allow": that would answer for the person. An empty reply leaves the client to decide. */
export interface Reply {
  /** Refuses the call, or sends the work back, for this reason. */
  block?: string;
  /** Puts this question to the person. */
  ask?: string;
  /** For the agent to read; stops nothing. */
  advice?: string;
  /** For the person to read. */
  notice?: string;
}
