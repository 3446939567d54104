import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const PROJECT = path.resolve(import.meta.dirname, "../..");
export const DIFFGATE = path.join(PROJECT, "dist/diffgate.cjs");
export const DIFF_CONTRACT = path.join(PROJECT, "dist/diff-contract.cjs");

type RunOptions = { input?: string | Buffer; env?: Record<string, string | undefined>; cwd?: string };
/** Null deletes the file; an object or an array is written as JSON. */
type Files = Record<string, string | Buffer | object | null>;

/** A scratch folder with its own HOME and a clean environment, removed when the test ends. */
export function sandbox() {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "diffgate-test-")));
  onTestFinished(() => fs.rmSync(top, { recursive: true, force: true, maxRetries: 3 }));
  const [home, bin, tools, root, tmp] = ["home", "bin", "tools", "repo", "tmp"].map((name) => path.join(top, name));
  for (const folder of [home, bin, tools, root, tmp]) fs.mkdirSync(folder);
  fs.symlinkSync(process.execPath, path.join(tools, "node"));
  fs.symlinkSync(DIFFGATE, path.join(bin, "diffgate"));
  fs.writeFileSync(
    path.join(home, ".gitconfig"),
    "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[maintenance]\nauto = false\n",
  );
  const env = {
    PATH: [bin, tools, process.env.PATH].join(path.delimiter),
    HOME: home,
    TMPDIR: tmp,
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_EDITOR: "true",
  };

  function at(folder: string) {
    function run(file: string, args: string[], options: RunOptions = {}) {
      const { status, stdout, stderr, error } = spawnSync(file, args, {
        cwd: path.resolve(folder, options.cwd ?? "."),
        env: { ...env, ...options.env },
        input: options.input ?? "",
        encoding: "utf8",
        maxBuffer: 1 << 28,
      });
      if (error && status === null) throw error;
      return {
        code: status,
        stdout,
        stderr,
        output: stdout + stderr,
        get json() {
          return JSON.parse(stdout);
        },
      };
    }

    function git(...args: string[]) {
      const result = run("git", args);
      if (result.code !== 0) throw new Error(`git ${args.join(" ")}: ${result.output}`);
      return result.stdout.trim();
    }

    function write(files: Files) {
      for (const [name, content] of Object.entries(files)) {
        const file = path.resolve(folder, name);
        if (content === null) {
          fs.rmSync(file, { recursive: true });
          continue;
        }
        fs.mkdirSync(path.dirname(file), { recursive: true });
        const isData = typeof content !== "string" && !Buffer.isBuffer(content);
        fs.writeFileSync(file, isData ? `${JSON.stringify(content, null, 2)}\n` : content);
      }
    }

    function stage(files: Files = {}) {
      write(files);
      git("add", "-A");
    }

    return {
      top,
      home,
      bin,
      env,
      root: folder,
      run,
      git,
      write,
      stage,
      /** The same helpers in another folder, such as a worktree or a clone. */
      at: (other: string) => at(path.resolve(folder, other)),
      path: (name: string) => path.resolve(folder, name),
      read: (name: string) => fs.readFileSync(path.resolve(folder, name), "utf8"),
      exists: (name: string) => fs.existsSync(path.resolve(folder, name)),
      diffgate: (args: string[], options?: RunOptions) => run(process.execPath, [DIFFGATE, ...args], options),
      diffContract: (args: string[], options?: RunOptions) => run(process.execPath, [DIFF_CONTRACT, ...args], options),
      /** A real `git commit`, hooks and all. */
      commit: (args: string[] = [], options?: RunOptions) =>
        run("git", ["commit", "-q", "-m", "Work", ...args], options),
      /** Makes history without running hooks. */
      seed(files: Files, message = "Seed") {
        stage(files);
        git("commit", "-q", "--no-verify", "--allow-empty", "-m", message);
        return git("rev-parse", "HEAD");
      },
    };
  }
  return at(root);
}

/** A sandbox that is a git repository, with one commit if files are given. */
export function repository(files?: Files, initArgs: string[] = []) {
  const repo = sandbox();
  repo.git("init", "-q", ...initArgs);
  if (files) repo.seed(files);
  return repo;
}
