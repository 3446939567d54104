export const LOG_VERSION = 1;

/** Where in the work a check ran. `message` is the commit message; `shell` and `before_edit` come before a tool runs. */
export type Moment = "commit" | "message" | "before_edit" | "shell" | "edit" | "turn";

/** One line of the log: counts and codes, never a path, a symbol or anyone's words. */
export interface Entry {
  v: number;
  /** Random, so that logs which overlap add up without counting an entry twice. */
  id: string;
  /** ISO 8601, in UTC. */
  time: string;
  /** A string, since a later release may know more moments. */
  moment: string;
  /** The agent's client, or "person". */
  agent: string;
  passed: boolean;
  /** Whether the check before it in the same turn was rejected. */
  retry?: boolean;
  verified?: number;
  unverifiable?: number;
  /** Refuted claims, counted by kind. */
  refuted?: Record<string, number>;
  /** The codes of the violations and findings that blocked. */
  rules?: string[];
  warnings?: string[];
  /** Only in an exported log. */
  repository?: string;
}
