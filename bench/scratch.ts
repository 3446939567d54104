import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { execaSync } from "execa";
import type { Invocation } from "./measure.ts";

export const PROJECT = resolve(import.meta.dirname, "..");
export const DIFFGATE = join(PROJECT, "dist/diffgate.cjs");

const top = realpathSync(mkdtempSync(join(tmpdir(), "diffgate-bench-")));
if (process.env.KEEP_BENCH) console.error(`Scratch repositories stay in ${top}`);
else process.on("exit", () => rmSync(top, { recursive: true, force: true }));
writeFileSync(
  join(top, ".gitconfig"),
  "[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n[maintenance]\nauto = false\n",
);

/** Nothing is inherited, NODE_EXTRA_CA_CERTS least of all: it slows `node -e 0` and so flatters every ratio. */
const env = {
  HOME: top,
  PATH: [dirname(process.execPath), process.env.BENCH_PATH, "/usr/bin", "/bin"].filter(Boolean).join(delimiter),
};

const AN_HOUR = 3600;

/** A committed repository that has diffgate as a dependency. */
export class Scratch {
  readonly root = mkdtempSync(join(top, "repository-"));

  constructor(files: Record<string, string>) {
    this.run("git", "init", "-q");
    this.write({ ".gitignore": "node_modules\n", ".diff-contract.json": '{ "forbid": ["secret/**"] }\n', ...files });
    // Git reads again any file as new as the index, which a repository in daily use does not have.
    const past = Date.now() / 1000 - AN_HOUR;
    for (const path of Object.keys(files)) utimesSync(join(this.root, path), past, past);
    mkdirSync(join(this.root, "node_modules"));
    symlinkSync(PROJECT, join(this.root, "node_modules/diffgate"));
    this.commit();
  }

  run(file: string, ...args: string[]): string {
    return execaSync(file, args, { cwd: this.root, env, extendEnv: false }).stdout;
  }

  write(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(this.root, path)), { recursive: true });
      writeFileSync(join(this.root, path), text);
    }
  }

  stage(files: Record<string, string>): void {
    this.write(files);
    this.run("git", "add", "-A");
  }

  commit(): void {
    this.stage({});
    this.run("git", "commit", "-q", "--no-verify", "--allow-empty", "-m", "Start");
  }

  installHooks(): this {
    this.run(DIFFGATE, "install-hooks", "--agents", "claude");
    this.commit();
    this.run("git", "repack", "-adq", "--window=0");
    return this;
  }

  invoke(command: string[], rest: Partial<Invocation> = {}): Invocation {
    return { command, cwd: this.root, env, ...rest };
  }

  /** The command line in Claude Code's settings, run as Claude Code runs it. A hook with nothing to say prints nothing. */
  claudeHook(event: string, fields: Record<string, unknown> = {}): Invocation {
    const { hooks } = JSON.parse(readFileSync(join(this.root, ".claude/settings.json"), "utf8")) as {
      hooks: Record<string, { matcher?: string; hooks: { command: string }[] }[]>;
    };
    const entry = hooks[event]?.find(({ matcher = "" }) => new RegExp(matcher).test(String(fields.tool_name)));
    const payload = {
      session_id: "bench",
      transcript_path: "/t.jsonl",
      cwd: this.root,
      hook_event_name: event,
      ...fields,
    };
    return this.invoke(["sh", "-c", entry?.hooks[0]?.command ?? "false"], {
      env: { ...env, CLAUDE_PROJECT_DIR: this.root },
      input: JSON.stringify(payload),
      expect: /^$/,
    });
  }

  /** Runs an invocation untimed, as a step before the one that is timed. */
  perform({ command: [file = "", ...args], ...options }: Invocation): void {
    execaSync(file, args, { cwd: options.cwd, env: options.env, input: options.input ?? "", extendEnv: false });
  }
}
