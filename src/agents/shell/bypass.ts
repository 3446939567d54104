import { commitFlags, parseGitCommand } from "../../git/command-line.ts";
import { commandsOf, type ShellCommand, within } from "./commands.ts";

/** What the guard needs to know about the place where a command runs. */
export interface Surroundings {
  /** Whether a folder may be in this repository; yes if it cannot be told. */
  isOurs(folder: string): boolean;
  /** Whether a path holds the gate's hooks or state. */
  holdsHooks(path: string): boolean;
  alias(name: string): string | undefined;
}

export interface Intent {
  /** It skips, disables, removes or rewrites the hooks. */
  bypasses: boolean;
  commits: boolean;
}

const RUNS_HOOKS = ["commit", "merge", "pull", "push", "rebase", "am", "cherry-pick", "revert"];
/** Git lets no alias take the name of one of its commands. These are the common ones that take `-n`. */
const BUILT_IN = [
  ...RUNS_HOOKS,
  ..."log show grep diff add clean tag stash fetch rm mv config blame shortlog".split(" "),
];
const HOOK_SETTING = /^(core\.hookspath|hook\.[^=]*diffgate[^=]*)(=|$)/i;

/** The variables by which hook managers and git are told to skip hooks. `SKIP=eslint` leaves the gate on. */
function switchesHooksOff([name, value]: [string, string]): boolean {
  if (name === "HUSKY" || name === "LEFTHOOK") return value === "0" || value === "false";
  if (name === "HUSKY_SKIP_HOOKS" || name === "SKIP_SIMPLE_GIT_HOOKS") return value !== "" && value !== "0";
  if (["SKIP", "PREK_SKIP", "LEFTHOOK_EXCLUDE"].includes(name)) return value.includes("diffgate");
  return /^GIT_CONFIG_(KEY_\d+|PARAMETERS)$/.test(name) && /core\.hookspath/i.test(value);
}

function skipsVerification(subcommand: string, args: readonly string[]): boolean {
  if (subcommand === "commit") return commitFlags(args).has("no-verify");
  // Elsewhere `-n` means something else, such as a dry run.
  const isFlag = (arg: string, at: number) =>
    /^--no-veri(fy?)?$/.test(arg) && !/^(-m|--message)$/.test(args[at - 1] ?? "");
  return args.some(isFlag) || (subcommand === "am" && args.includes("-n"));
}

function changesHookSetting(args: readonly string[]): boolean {
  const at = args.findIndex((arg) => HOOK_SETTING.test(arg));
  if (at === -1 || args.some((arg) => /^(--)?get/.test(arg))) return false;
  // A lone digit is what is left of `2>/dev/null`.
  return args.some((arg) => /^(--)?(unset|remove-section)/.test(arg)) || !/^\d$/.test(args[at + 1] ?? "0");
}

function gitIntent(command: ShellCommand, around: Surroundings, depth: number): Intent {
  const { subcommand, args, config } = parseGitCommand(command.args);
  const skipsBySetting =
    config.some((setting) => HOOK_SETTING.test(setting)) || Object.entries(command.env).some(switchesHooksOff);
  if (RUNS_HOOKS.includes(subcommand)) {
    return { bypasses: skipsBySetting || skipsVerification(subcommand, args), commits: subcommand === "commit" };
  }
  if (subcommand === "config") return { bypasses: changesHookSetting(args), commits: false };

  const inline = config.findLast((setting) => setting.startsWith(`alias.${subcommand}=`))?.replace(/^[^=]*=/, "");
  const isSuspect = !BUILT_IN.includes(subcommand) && (skipsBySetting || commitFlags(args).has("no-verify"));
  const alias = inline ?? (isSuspect ? around.alias(subcommand) : undefined);
  if (alias === undefined || depth > 3) return { bypasses: subcommand === "commit-tree", commits: false };
  const expanded = commandsOf(alias.startsWith("!") ? alias.slice(1) : `git ${alias}`, command.env);
  expanded.at(-1)?.args.push(...args);
  const intent = intentOf(expanded, around, depth + 1);
  return { ...intent, bypasses: intent.bypasses || (intent.commits && skipsBySetting) };
}

function removesHooks({ program, args, outputs }: ShellCommand, holdsHooks: (path: string) => boolean): boolean {
  const restores = program === "cat" && args.length === 1 && /diffgate[\\/]saved[\\/]/.test(args[0] ?? "");
  if (!restores && outputs.some(({ path, appends }) => !appends && holdsHooks(path))) return true;
  const operands = args.filter((arg) => !arg.startsWith("-"));
  switch (program) {
    case "rm":
    case "unlink":
    case "truncate":
    case "mv":
      return operands.some(holdsHooks);
    case "chmod":
      return args.some((arg) => /^([ugoa]*-[rw]*x|0?[0246][0-7]{2}$)/.test(arg)) && operands.some(holdsHooks);
    case "diffgate":
      return /^(un)?install-hooks$/.test(args[0] ?? "") && !args.some((arg) => /^(--dry-run|--help|-h)$/.test(arg));
    default:
      return ["husky", "lefthook", "pre-commit", "prek"].includes(program) && args[0] === "uninstall";
  }
}

/** Looks only at programs, options and assignments, so that text which mentions a flag never counts. */
export function intentOf(commands: readonly ShellCommand[], around: Surroundings, depth = 0): Intent {
  const intent: Intent = { bypasses: false, commits: false };
  for (const command of commands) {
    const { program, args, env, folder } = command;
    intent.bypasses ||= removesHooks(command, (path) => around.holdsHooks(within(folder, path)));
    // With nothing after it, an export is meant for later commands, in a shell that lasts.
    if (program === "export" && command === commands.at(-1))
      intent.bypasses ||= Object.entries(env).some(switchesHooksOff);
    if (program !== "git") continue;
    const { bypasses, commits } = gitIntent(command, around, depth);
    if (!(bypasses || commits) || !around.isOurs(args[0] === "-C" ? within(folder, args[1] ?? "") : folder)) continue;
    intent.bypasses ||= bypasses;
    intent.commits ||= commits;
  }
  return intent;
}
