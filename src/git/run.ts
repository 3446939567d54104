import { closeSync, openSync, unlinkSync, writeFileSync } from "node:fs";
import { DiffgateError } from "../errors.ts";
import { errnoOf } from "../files.ts";

export type Environment = Record<string, string | undefined>;

/** Where git runs, and what it is told beyond this process's environment. Undefined removes a variable. */
export interface GitContext {
  root: string;
  env?: Environment;
}

export interface GitOptions {
  input?: string | Buffer;
  env?: Environment;
  maxBytes?: number;
}

export interface GitResult {
  /** Null if git was stopped. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
  /** Git printed more than `maxBytes`; `stdout` holds the start. */
  overflowed: boolean;
}

/** Offline, read-only, and deaf to settings that change what git prints. */
const NEUTRAL: Environment = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_GLOB_PATHSPECS: undefined,
  GIT_NOGLOB_PATHSPECS: undefined,
  GIT_ICASE_PATHSPECS: undefined,
  GIT_DIFF_OPTS: undefined,
  LC_ALL: "C",
};

const MOST_OUTPUT = 256 * 1024 * 1024;
const NOTHING = Buffer.alloc(0);

/**
 * Node feeds a child through a socket, and Codex's sandbox does not let it close one end, so git would wait for more
 * input for ever. There the input comes from a file that is already unlinked.
 */
function inputFile(input: string | Buffer): number {
  const { tmpdir } = require("node:os") as typeof import("node:os");
  const file = `${tmpdir()}/diffgate-input-${process.pid}-${Date.now()}`;
  writeFileSync(file, input, { flag: "wx", mode: 0o600 });
  const descriptor = openSync(file, "r");
  unlinkSync(file);
  return descriptor;
}

/** The only place that starts git. */
export function spawnGit(context: GitContext, args: readonly string[], options: GitOptions = {}): GitResult {
  if (args.some((arg) => arg.includes("\0")))
    throw new DiffgateError("usage", "a revision or a path cannot hold a NUL.");
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const file =
    options.input?.length && process.env.CODEX_SANDBOX_NETWORK_DISABLED ? inputFile(options.input) : undefined;
  const isPiped = file === undefined && Boolean(options.input?.length);
  const { status, stdout, stderr, error } = spawnSync("git", args, {
    cwd: context.root,
    env: { ...process.env, ...NEUTRAL, ...context.env, ...options.env },
    stdio: [isPiped ? "pipe" : (file ?? "ignore"), "pipe", "pipe"],
    input: isPiped ? options.input : undefined,
    maxBuffer: options.maxBytes ?? MOST_OUTPUT,
    windowsHide: true,
  });
  if (file !== undefined) closeSync(file);
  if (errnoOf(error) === "ENOENT") throw new DiffgateError("git_failed", "git was not found on PATH.");
  const overflowed = errnoOf(error) === "ENOBUFS";
  return {
    status: overflowed ? null : status,
    stdout: stdout ?? NOTHING,
    stderr: stderr?.toString() || (error?.message ?? ""),
    overflowed,
  };
}

export function gitBytes(context: GitContext, args: readonly string[], options?: GitOptions): Buffer {
  const result = spawnGit(context, args, options);
  if (result.status === 0) return result.stdout;
  const subcommand = args.find((arg, at) => !arg.startsWith("-") && args[at - 1] !== "-c");
  throw new DiffgateError("git_failed", `git ${subcommand} failed: ${result.stderr.trim()}`);
}

/** Git's output, less its last newline. */
export function git(context: GitContext, args: readonly string[], options?: GitOptions): string {
  return gitBytes(context, args, options).toString().replace(/\n$/, "");
}

/** Like `git`, for questions whose answer may be no. */
export function tryGit(context: GitContext, args: readonly string[], options?: GitOptions): string | undefined {
  const { status, stdout } = spawnGit(context, args, options);
  return status === 0 ? stdout.toString().replace(/\n$/, "") : undefined;
}

/** The records of `-z` output. */
export function records(output: string): string[] {
  return output.split("\0").filter(Boolean);
}
