import { existsSync, lstatSync } from "node:fs";
import { join, relative } from "node:path";
import { CLAIMS_FILE } from "../change/change.ts";
import { AGENT_SETTINGS, CONTRACT_PLACES, GIT_HOOKS, isGateFile } from "../contract/gate-files.ts";
import { commonDir, type Location } from "../git/locate.ts";
import { LIMITS } from "../limits.ts";
import { forwardSlashes } from "../paths.ts";
import { namesIn, readText } from "./session.ts";
import type { GuardedTexts } from "./turn.ts";

export const OWN_FOLDER = ".diffgate";
/** In the git directory, where the git hooks of every branch and worktree find it. */
export const SHARED_SCRIPT = "diffgate/run.sh";

/** Where hook managers are told to run the gate. Only those lines of them are the gate's. */
const MANAGER_SETTINGS = [
  ...GIT_HOOKS.flatMap((hook) => [`.husky/${hook}`, `.githooks/${hook}`]),
  ...["lefthook", ".lefthook", ".config/lefthook"].flatMap((stem) =>
    ["yml", "yaml", "toml", "json"].map((type) => `${stem}.${type}`),
  ),
  ...[".pre-commit-config.yaml", ".pre-commit-config.yml", "prek.toml"],
  ...[".simple-git-hooks.json", "simple-git-hooks.json", "package.json"],
];

/** Whether any part of the file can be the gate's. */
export function isGuarded(path: string): boolean {
  const folded = path.toLowerCase();
  return folded !== CLAIMS_FILE && (isGateFile(path) || MANAGER_SETTINGS.includes(folded));
}

function filesUnder(root: string, folder: string): string[] {
  if (!lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()) return [folder];
  return namesIn(join(root, folder)).flatMap((name) => filesUnder(root, `${folder}/${name}`));
}

/** Read from the disk, since git ignores some of them and holds others in its own folder. */
export function readGuarded(location: Location): GuardedTexts {
  const { root } = location;
  const gitDir = forwardSlashes(relative(root, commonDir(location)));
  const paths = [
    ...CONTRACT_PLACES,
    ...AGENT_SETTINGS,
    ...MANAGER_SETTINGS,
    ...filesUnder(root, `${OWN_FOLDER}/hooks`),
    ...GIT_HOOKS.map((hook) => `${gitDir}/hooks/${hook}`),
    `${gitDir}/${SHARED_SCRIPT}`,
  ];
  const texts: GuardedTexts = {};
  for (const path of paths) {
    const text = guardedText(root, path);
    if (text !== undefined) texts[path] = text;
  }
  return texts;
}

export function guardedText(root: string, path: string): string | undefined {
  const file = join(root, path);
  const stats = existsSync(file) ? lstatSync(file) : undefined;
  return stats?.isFile() && stats.size <= LIMITS.settingsBytes ? readText(file) : undefined;
}
