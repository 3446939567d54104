import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Contract, RADII } from "../contract/contract.ts";
import { globProblem } from "../contract/glob-syntax.ts";
import { DiffgateError } from "../errors.ts";
import { locateRepository } from "../git/locate.ts";
import { pathWithin, realPath } from "../paths.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Flags, Options } from "./command.ts";

export const CONTRACT_OPTIONS = {
  task: { type: "string", value: "TEXT", help: "What the change is for; shown in reports" },
  expect: { type: "string", value: "RADIUS", help: `The largest radius allowed: ${RADII.join(", ")}` },
  allow: { type: "string", value: "GLOB", multiple: true, help: "Every changed path must match one (repeatable)" },
  forbid: { type: "string", value: "GLOB", multiple: true, help: "No changed path may match (repeatable)" },
  "require-tests": { type: "boolean", help: "Source changes need test changes" },
  contract: { type: "string", value: "PATH", help: "Read the contract from this file" },
  config: { type: "string", value: "PATH", help: "The same as --contract" },
} as const satisfies Options;

type ContractFlags = Flags<typeof CONTRACT_OPTIONS>;

/** The file that the flags name, as an absolute path. */
export function contractFileOf({ contract, config }: ContractFlags): string | undefined {
  if (contract !== undefined && config !== undefined) {
    throw new DiffgateError("usage", "--contract and --config are the same flag. Give only one.");
  }
  const file = contract ?? config;
  return file === undefined ? undefined : resolve(file);
}

/** Lists are added to the contract's; single values replace its own. */
export function applyContractFlags(contract: Contract, flags: ContractFlags): Contract {
  return {
    ...contract,
    task: flags.task ?? contract.task,
    expect: flags.expect === undefined ? contract.expect : radiusNamed(flags.expect),
    allow: [...contract.allow, ...checkedGlobs("--allow", flags.allow)],
    forbid: [...contract.forbid, ...checkedGlobs("--forbid", flags.forbid)],
    requireTests: contract.requireTests || flags["require-tests"] === true,
  };
}

function radiusNamed(word: string) {
  const radius = RADII.find((name) => name === word.trim().toLowerCase());
  if (radius) return radius;
  const hint = didYouMean(word, RADII);
  throw new DiffgateError("usage", `--expect must be one of ${RADII.join(", ")}, not "${word}".${hint}`);
}

/** `doctor` never sees a flag's globs, so nothing else would tell that one can match no file. */
function flagProblem(glob: string): string | undefined {
  if (glob.startsWith("!")) return 'an exception ("!") belongs in the contract file.';
  if (/^[^{[]*,/.test(glob)) return `"${glob}" looks like several globs. Repeat the flag, or write ? for a comma.`;
  const root = glob.startsWith("/") ? locateRepository(process.cwd())?.root : undefined;
  const inner = root && pathWithin(root, realPath(glob));
  // In a repository at /app, `/app/x` may as well mean its folder `app`.
  if (!root || inner === undefined || existsSync(join(root, root))) return undefined;
  return `"${glob}" is an absolute path. Write it from the git root, as "${inner || "**"}".`;
}

function checkedGlobs(flag: string, globs: string[] = []): string[] {
  for (const glob of globs) {
    const problem = flagProblem(glob.trim()) ?? globProblem(glob);
    if (problem) throw new DiffgateError("usage", `${flag}: ${problem}`);
  }
  return globs;
}
