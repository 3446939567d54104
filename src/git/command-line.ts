const GLOBAL_OPTIONS_WITH_VALUE = new Set([
  "-c",
  "-C",
  "--git-dir",
  "--work-tree",
  "--namespace",
  "--config-env",
  "--attr-source",
]);

/** Splits what follows `git` into the subcommand, its arguments, and the settings given with `-c`. */
export function parseGitCommand(words: readonly string[]): { subcommand: string; args: string[]; config: string[] } {
  const config: string[] = [];
  let at = 0;
  for (let word = words[at]; word?.startsWith("-"); word = words[++at]) {
    if (word.startsWith("--config-env=")) config.push(word.slice("--config-env=".length));
    if (!GLOBAL_OPTIONS_WITH_VALUE.has(word)) continue;
    const value = words[++at] ?? "";
    if (word === "-c" || word === "--config-env") config.push(value);
  }
  return { subcommand: words[at] ?? "", args: words.slice(at + 1), config };
}

const LONG_WITH_VALUE = [
  ...["message", "file", "author", "date", "reuse-message", "reedit-message", "fixup", "squash"],
  ...["template", "cleanup", "trailer", "pathspec-from-file"],
];
/** The switches that matter, and those that would make an abbreviation of them ambiguous. */
const LONG_SWITCHES = ["amend", "no-amend", "verify", "no-verify", "verbose", "no-verbose", "all", "allow-empty"];
const SHORT_WITH_VALUE = "mFCct";
const SHORT_WITH_ATTACHED_VALUE = "uS";

/** The switches of a `git commit` command line, by their full names. Message text never counts. */
export function commitFlags(args: readonly string[]): Set<string> {
  const flags = new Set<string>();
  for (let at = 0; at < args.length && args[at] !== "--"; at++) {
    const arg = args[at] ?? "";
    if (arg.startsWith("--")) {
      const name = arg.includes("=") ? undefined : expand(arg.slice(2));
      if (name === undefined) continue;
      if (LONG_WITH_VALUE.includes(name)) at++;
      else flags.add(name).delete(name.startsWith("no-") ? name.slice(3) : `no-${name}`);
    } else if (arg.startsWith("-")) {
      for (const [position, letter] of [...arg.slice(1)].entries()) {
        if (letter === "n") flags.add("no-verify");
        if (SHORT_WITH_VALUE.includes(letter) && position === arg.length - 2) at++;
        if ((SHORT_WITH_VALUE + SHORT_WITH_ATTACHED_VALUE).includes(letter)) break;
      }
    }
  }
  return flags;
}

function expand(abbreviation: string): string | undefined {
  const matches = [...LONG_WITH_VALUE, ...LONG_SWITCHES].filter((name) => name.startsWith(abbreviation));
  return matches.length === 1 ? matches[0] : matches.find((name) => name === abbreviation);
}
