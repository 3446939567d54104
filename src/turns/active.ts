import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "../change/change.ts";
import type { Contract } from "../contract/contract.ts";
import { type Repository, withPrivateObjects } from "../git/repository.ts";
import { once } from "../lazy.ts";
import { detectClient } from "../state/actor.ts";
import { type Session, sessionOf, sessionsIn } from "./session.ts";
import { currentTurn, type Turn } from "./turn.ts";

/** A turn that has been open for longer was interrupted, and its session never resumed. */
const LONGEST_TURN = 24 * 60 * 60 * 1000;

/** The turn whose shell is running this command. Where the client names no session, its latest open turn. */
export function activeTurn(
  repo: Repository,
  env: NodeJS.ProcessEnv,
): { contract: Contract; change(): Change } | undefined {
  const ids = [env.CLAUDE_CODE_SESSION_ID, env.CODEX_SESSION_ID, env.CODEX_THREAD_ID].flatMap((id) => id || []);
  const client = detectClient(env);
  const [latest] = (ids.length > 0 ? ids.map((id) => sessionOf(repo, id)) : sessionsIn(repo))
    .flatMap((session) => {
      const turn = currentTurn(session);
      const fits = turn && (ids.length > 0 || !client || turn.client === client);
      return fits && Date.now() - turn.start.at < LONGEST_TURN ? [{ session, turn }] : [];
    })
    .sort((a, b) => b.turn.start.at - a.turn.start.at);
  return latest && { contract: latest.turn.contract, change: once(() => changeOf(repo, latest.session, latest.turn)) };
}

/** One for the process, so that a server or a library's host does not gain an exit listener with every call. */
const scratchFolder = once(() => {
  const { tmpdir } = require("node:os") as typeof import("node:os");
  const folder = mkdtempSync(join(tmpdir(), "diffgate-objects-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

function changeOf(repo: Repository, session: Session, turn: Turn): Change {
  const { objectsFolder } = require("./objects.ts") as typeof import("./objects.ts");
  const { workOf } = require("./work.ts") as typeof import("./work.ts");
  const shared = withPrivateObjects(repo, objectsFolder(repo));
  try {
    return workOf(shared, session, turn).everything;
  } catch {
    // In a sandbox the agent's commands can read the git directory but not write to it.
    return workOf(withPrivateObjects(shared, mkdtempSync(join(scratchFolder(), "turn-"))), session, turn).everything;
  }
}
