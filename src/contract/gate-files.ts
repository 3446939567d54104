import { CONTRACT_FILE } from "./contract.ts";

/** Where a contract may be, in order: its own file, then cosmiconfig's places for data. Its code files are left out. */
export const CONTRACT_PLACES: readonly string[] = [
  CONTRACT_FILE,
  "package.json",
  ...[".diffgaterc", ".config/diffgaterc"].flatMap((stem) => [stem, `${stem}.json`, `${stem}.yaml`, `${stem}.yml`]),
];

export const GIT_HOOKS = ["pre-commit", "commit-msg"] as const;
export type GitHook = (typeof GIT_HOOKS)[number];

export const AGENT_SETTINGS: readonly string[] = [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".cursor/hooks.json",
  ".codex/hooks.json",
  ".codex/config.toml",
  ".gemini/settings.json",
];

const GATE_FILES = new Set([...CONTRACT_PLACES.filter((place) => place !== "package.json"), ...AGENT_SETTINGS]);

/** The contract, diffgate's scripts and state, or an agent's hook settings, in any letter case. */
export function isGateFile(path: string): boolean {
  if (!path.startsWith(".")) return false;
  const folded = path.toLowerCase();
  return GATE_FILES.has(folded) || folded.startsWith(".diffgate/");
}
