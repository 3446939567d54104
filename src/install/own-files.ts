import { posix } from "node:path";
import { HOOK_SCRIPT } from "../agents/clients/client.ts";
import { CONTRACT_FILE } from "../contract/contract.ts";
import { ignoredPaths } from "../git/listing.ts";
import { normalizeText } from "../text/decode.ts";
import type { Addition } from "./addition.ts";
import type { Plan } from "./plan.ts";
import { shipped } from "./shipped.ts";
import { RUNNER, SCRIPTS } from "./site.ts";

/** A tracked file that is wholly diffgate's. */
export interface OwnFile {
  path: string;
  purpose: string;
  content: string;
  mode?: number;
  /** A starting point that people edit, so it is written only once. */
  isStarter?: boolean;
}

export const PACKAGE_FOLDER_FILE = `${SCRIPTS}/package-folder`;

export function ownFiles(): OwnFile[] {
  const template = (name: string) => shipped("templates", name);
  return [
    { path: RUNNER, purpose: "finds and runs diffgate", content: shipped("hooks", "run.sh"), mode: 0o755 },
    { path: HOOK_SCRIPT, purpose: "what agents' hooks call", content: shipped("hooks", "agent-hook.sh"), mode: 0o755 },
    { path: `${SCRIPTS}/.gitattributes`, purpose: "keeps the scripts' line ends", content: "* text eol=lf\n" },
    { path: ".diffgate/contract.schema.json", purpose: "for editors", content: template("contract.schema.json") },
    { path: ".diffgate/claims.schema.json", purpose: "for editors", content: template("claims.schema.json") },
    { path: ".diffgate/instructions.md", purpose: "for agents", content: template("instructions.md"), isStarter: true },
    { path: CONTRACT_FILE, purpose: "starter contract", content: template("contract.json"), isStarter: true },
  ];
}

export const IGNORE_CLAIMS: Addition = {
  path: ".diffgate/.gitignore",
  purpose: "keeps the claims file out of commits",
  blank: "",
  sign: "claims.json",
  add(text) {
    // The one that `diffgate claim` makes ignores itself, and so would not reach teammates.
    const shared = text.replace(/^\/\.gitignore\n/m, "");
    return /^\/claims\.json\*$/m.test(shared) ? shared : `/claims.json*\n${shared.replace(/^\/claims\.json\n/m, "")}`;
  },
  remove: (text) => text.replace(/^\/claims\.json\*\n/m, ""),
};

/** The folder whose package.json depends on diffgate, for the scripts to look in. The one nearest `cwd` wins. */
export function packageFolder(plan: Plan, cwd: string): string | undefined {
  const dependents = [...new Set([posix.join(cwd, "package.json"), ...plan.filesNamed("package.json")])]
    .filter((path) => /ependencies"\s*:\s*\{[^}]*"diffgate"\s*:/.test(plan.peek(path)))
    .map((path) => posix.dirname(path));
  const earlier = normalizeText(plan.peek(PACKAGE_FOLDER_FILE)).trim();
  return dependents.includes(earlier) ? earlier : dependents[0];
}

/** Those of `paths` that exist and that git ignores. */
export function ignoredAmong(plan: Plan, paths: string[]): string[] {
  const present = paths.filter((path) => plan.exists(path));
  return ignoredPaths(plan.site.repo, present);
}

/** A pattern such as `*.sh` or `.*` can keep the gate from ever reaching a teammate. */
export function ignoredFileWarnings(plan: Plan): string[] {
  const ignored = ignoredAmong(plan, [RUNNER, HOOK_SCRIPT, CONTRACT_FILE]);
  if (ignored.length === 0) return [];
  return [`git ignores some of diffgate's files. To share them, run: git add -f ${ignored.join(" ")}`];
}
