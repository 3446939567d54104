import { existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { errnoOf, writeAtomically } from "../files.ts";
import { commonDir, type Location, locateRepository, stateDir } from "../git/locate.ts";

/** One conversation with an agent, in one worktree. */
export interface Session extends Location {
  key: string;
  folder: string;
}

const STATE_VERSION = 1;

/** A short name for any text, safe in a path. */
export function fileNameFor(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.slice(-40).replace(/\W/g, "_")}-${(hash >>> 0).toString(36)}`;
}

function sessionsFolder(location: Location): string {
  return join(stateDir(location), "sessions");
}

/** A plain id is the folder's name as it is, which lets `agent-hook.sh` find it. */
export function sessionOf({ root, gitDir }: Location, id: string): Session {
  const key = /^[\w-]{1,100}$/.test(id) ? id : fileNameFor(id);
  return { root, gitDir, key, folder: join(sessionsFolder({ root, gitDir }), key) };
}

export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

export function sessionsIn(location: Location): Session[] {
  return namesIn(sessionsFolder(location)).map((key) => sessionOf(location, key));
}

/** `isWanted` is asked first, of the git directory, which is cheaper to find than the root. */
export function otherWorktrees(home: Location, isWanted = (_gitDir: string) => true): Location[] {
  const common = commonDir(home);
  const linked = namesIn(join(common, "worktrees")).map((name) => join(common, "worktrees", name));
  return [common, ...linked].flatMap((gitDir) => {
    if (gitDir === home.gitDir || !isWanted(gitDir)) return [];
    const dotGit = gitDir === common ? common : resolve(gitDir, readText(join(gitDir, "gitdir"))?.trim() ?? "");
    const location = existsSync(dotGit) ? locateRepository(dirname(dotGit)) : undefined;
    return location && location.root !== home.root ? [location] : [];
  });
}

/** The same conversation in the repository's other worktrees. */
export function sessionElsewhere(session: Session): Session[] {
  const hasSession = (gitDir: string) => existsSync(sessionOf({ root: "", gitDir }, session.key).folder);
  return otherWorktrees(session, hasSession).map((location) => sessionOf(location, session.key));
}

export function readText(file: string): string | undefined {
  try {
    // Asking first is far cheaper than failing.
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** State that is damaged, or that another release wrote in another form, counts as absent. */
export function readState<T>(file: string): T | undefined {
  const text = readText(file);
  if (text === undefined) return undefined;
  try {
    const { version, state } = JSON.parse(text) as { version: number; state: T };
    return version === STATE_VERSION ? state : undefined;
  } catch {
    return undefined;
  }
}

export function writeState(file: string, state: unknown): void {
  writeAtomically(file, JSON.stringify({ version: STATE_VERSION, state }));
}

/** Writes to a file of the session's, making its folder only when that turns out to be missing. */
export function writeInSession(session: Session, name: string, text: string, flag: "w" | "a" = "w"): void {
  if (!existsSync(session.folder)) mkdirSync(session.folder, { recursive: true, mode: 0o700 });
  writeFileSync(join(session.folder, name), text, { flag });
}

/** `rmSync` would first load a module of its own. */
export function removeFromSession(session: Session, name: string): void {
  try {
    unlinkSync(join(session.folder, name));
  } catch (error) {
    if (errnoOf(error) !== "ENOENT") throw error;
  }
}
