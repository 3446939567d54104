import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { DiffgateError } from "../errors.ts";
import { pathWithin } from "../paths.ts";
import { commonDir, type Location, locateRepository } from "./locate.ts";
import { type Environment, type GitContext, spawnGit } from "./run.ts";

export interface Repository extends Location, GitContext {}

/** A repository whose new objects go to a folder of diffgate's own. */
export interface PrivateRepository extends Repository {
  objectDir: string;
}

export function openRepository(cwd: string): Repository {
  if (!existsSync(cwd)) throw new DiffgateError("not_a_repository", `there is no folder ${cwd}.`);
  const { GIT_WORK_TREE, GIT_CEILING_DIRECTORIES } = process.env;
  const plain = !(GIT_WORK_TREE && GIT_WORK_TREE !== ".") && !GIT_CEILING_DIRECTORIES && !existsSync(join(cwd, "HEAD"));
  const location = plain ? locateRepository(cwd) : undefined;
  return location ? { ...location, env: environmentFor(location) } : askGit(cwd);
}

/**
 * Hooks inherit variables that go wrong after a change of folder, or name another repository altogether. Git finds
 * the repository again from its root; only the index of a commit under way has to be kept.
 */
function environmentFor({ root, gitDir }: Location): Environment {
  const env: Environment = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_COMMON_DIR: undefined };
  const index = process.env.GIT_INDEX_FILE && resolve(root, process.env.GIT_INDEX_FILE);
  if (!index) return env;
  const folder = dirname(index);
  const isOurs = existsSync(join(folder, "HEAD")) ? realpathSync(folder) === realpathSync(gitDir) : existsSync(index);
  return { ...env, GIT_INDEX_FILE: isOurs ? index : undefined };
}

function askGit(cwd: string): Repository {
  const args = ["rev-parse", "--absolute-git-dir", "--show-toplevel"];
  const { stdout, stderr } = spawnGit({ root: cwd }, args);
  const [gitDir, root] = stdout.toString().split("\n");
  if (!gitDir) {
    const cause = /not a git repository/.test(stderr) ? `${cwd} is not inside a git repository.` : stderr.trim();
    throw new DiffgateError("not_a_repository", cause);
  }
  // Git names no top level inside a git directory. Unless that is a bare repository, the work tree lies around it.
  const around = root ? undefined : locateRepository(gitDir);
  if (around && pathWithin(around.gitDir, gitDir) !== undefined) return { ...around, env: environmentFor(around) };
  return { root: root || gitDir, gitDir, env: { GIT_DIR: gitDir, GIT_WORK_TREE: root || undefined } };
}

export function indexFile(repo: Repository): string {
  return repo.env?.GIT_INDEX_FILE ?? join(repo.gitDir, "index");
}

export function withPrivateObjects(repo: Repository, objectDir: string): PrivateRepository {
  mkdirSync(objectDir, { recursive: true, mode: 0o700 });
  const env = { ...process.env, ...repo.env };
  const current = env.GIT_OBJECT_DIRECTORY ?? join(commonDir(repo), "objects");
  const quoted = current.includes(delimiter) ? JSON.stringify(current) : current;
  const alternates = [quoted, env.GIT_ALTERNATE_OBJECT_DIRECTORIES].filter(Boolean).join(delimiter);
  return {
    ...repo,
    objectDir,
    env: { ...repo.env, GIT_OBJECT_DIRECTORY: objectDir, GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates },
  };
}

/** Private objects that last for one check. */
export class ScratchObjects {
  readonly #repo: Repository;
  readonly #parent: string | undefined;
  #opened: PrivateRepository | undefined;

  /** `parent` is the system's temporary folder by default, which works where the git directory is read-only. */
  constructor(repo: Repository, parent?: string) {
    this.#repo = repo;
    this.#parent = parent;
  }

  open(): PrivateRepository {
    if (this.#opened) return this.#opened;
    const parent = this.#parent ?? resolve((require("node:os") as typeof import("node:os")).tmpdir());
    mkdirSync(parent, { recursive: true });
    this.#opened = withPrivateObjects(this.#repo, mkdtempSync(join(parent, "diffgate-objects-")));
    return this.#opened;
  }

  async removeAfter<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } finally {
      if (this.#opened) rmSync(this.#opened.objectDir, { recursive: true, force: true });
    }
  }
}
