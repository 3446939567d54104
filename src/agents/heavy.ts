/**
 * Whatever may start git or a parser. The hooks before an edit and around a command seldom need it, and run as a small
 * program of their own, for which this module is built into a separate file.
 */
export const LOAD = {
  "session-start": () => import("./moments/session-start.ts"),
  prompt: () => import("./moments/prompt.ts"),
  "after-edit": () => import("./moments/after-edit.ts"),
  response: () => import("./moments/response.ts"),
  "turn-end": () => import("./moments/turn-end.ts"),
  "subagent-end": () => import("./moments/turn-end.ts"),
  begin: () => import("../turns/begin.ts"),
  tampering: () => import("../turns/tampering.ts"),
  commitCheck: () => import("./commit-check.ts"),
};
