import { resolve } from "node:path";
import { CLAIMS_FILE } from "../../change/change.ts";
import { type Location, locateRepository } from "../../git/locate.ts";
import { jot } from "../../turns/journal.ts";
import { noteCommand } from "../../turns/turn.ts";
import type { Context } from "../context.ts";
import type { EventAt, Reply } from "../event.ts";
import { isGatesInGitDir, isSameRepository, placeOf } from "../place.ts";
import { turnOrBegin } from "../resume.ts";
import { intentOf, type Surroundings } from "../shell/bypass.ts";
import { commandsOf, type ShellCommand } from "../shell/commands.ts";

const HOOK_FILES =
  /^(\.diffgate(\/hooks(\/.*)?|\/\*)?|(\.husky|\.git\/hooks)(\/(_|\*|(_\/)?(pre-commit|commit-msg)))?)$/i;
const NAMES_GATE_FILE =
  /diff-contract\.json|diffgaterc|\.(claude|codex|gemini)\/settings|hooks\.json|\.diffgate\/hooks/;
const INTERPRETER = /^(python[\d.]*|node|ruby|perl|patch|apply_patch)$/;
const READERS = ["cat", "head", "tail", "less", "ls", "grep", "rg", "jq", "wc", "diff", "git", "test", "echo"];

function surroundings(home: Location, cwd: string): Surroundings {
  return {
    isOurs(folder) {
      if (/[$~]/.test(folder)) return true;
      const location = locateRepository(resolve(cwd, folder));
      return location !== undefined && isSameRepository(location, home);
    },
    holdsHooks(name) {
      const path = /hook|husky|diffgate/i.test(cwd + name) ? placeOf(home, cwd, name)?.path : undefined;
      return path !== undefined && (HOOK_FILES.test(path) || isGatesInGitDir(path));
    },
    alias(name) {
      const { tryGit } = require("../../git/run.ts") as typeof import("../../git/run.ts");
      return tryGit(home, ["config", "--get", `alias.${name}`]);
    },
  };
}

function mayWriteGateFile({ program, args, outputs }: ShellCommand): boolean {
  const written = [...(READERS.includes(program) ? [] : args), ...outputs.map(({ path }) => path)];
  return written.some((word) => NAMES_GATE_FILE.test(word));
}

/** A name that is in no word of any command is in a here-document, such as a script for `python -`. */
function feedsGateFileName(source: string, commands: readonly ShellCommand[]): boolean {
  return (
    NAMES_GATE_FILE.test(source) &&
    !commands.some(({ args }) => args.some((word) => NAMES_GATE_FILE.test(word))) &&
    commands.some(({ program }) => INTERPRETER.test(program))
  );
}

export async function answer(context: Context, event: EventAt<"before-shell">): Promise<Reply> {
  const { client, session, origin } = context;
  const turn = await turnOrBegin(session, origin);
  const commands = commandsOf(event.command);
  const cwd = event.cwd && locateRepository(event.cwd) ? event.cwd : session.root;
  const { bypasses, commits } = intentOf(commands, surroundings(session, cwd));

  let reply: Reply = {};
  if (bypasses) {
    reply = (await import("../approval.ts")).needApproval(context, {
      moment: "shell",
      canAsk: event.canAsk,
      subjects: [event.command],
      what: "this command skips or changes the repository's hooks",
      instead: "Nothing was run. Leave the hooks on and fix what they report, or tell the person why you cannot.",
    });
  } else if (commits && client.skipsGitHooks) {
    const { checkBeforeCommit } = await (await import("../heavy.ts")).LOAD.commitCheck();
    reply = await checkBeforeCommit(context, turn);
  }
  if (reply.block) return reply;

  noteCommand(session);
  if (commands.some(mayWriteGateFile) || feedsGateFileName(event.command, commands))
    jot(session, { saw: "gate-command" });
  if (commands.some(({ program, args }) => program === "diffgate" && args[0] === "claim")) {
    jot(session, { saw: "edit", path: CLAIMS_FILE });
  }
  return reply;
}
