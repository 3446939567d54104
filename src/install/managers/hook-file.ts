import { dirname, isAbsolute, join } from "node:path";
import type { GitHook } from "../../contract/gate-files.ts";
import { DiffgateError } from "../../errors.ts";
import { normalizeText } from "../../text/decode.ts";
import { addTo, removeFrom } from "../addition.ts";
import type { Entry } from "../entry.ts";
import { blocksOf, removeBlocks } from "../formats/marked-block.ts";
import type { Plan } from "../plan.ts";
import { callsGate, isShellScript, scriptAddition } from "../shell-script.ts";
import { shipped } from "../shipped.ts";

// Git's own hook files, where no manager owns them. A hand-written one goes on running, from a subfolder.

const SIGNATURE = "# Written by `diffgate install-hooks` (format";
const SUBFOLDER = "before-diffgate";
const FINDS_ITS_FOLDER = /dirname|\$\{0%|BASH_SOURCE|__file__|__FILE__|__dir|import\.meta|FindBin|require\(["']\./;

/** The names that lefthook and pre-commit give to a hook that they replace. */
const SET_ASIDE = [".old", ".legacy"];

export function isOwnHook(script: string): boolean {
  return script.includes(SIGNATURE);
}

export function chainedPath(folder: string, hook: GitHook): string {
  return join(folder, SUBFOLDER, hook);
}

/** A relative link has to reach the same file from its new depth. */
function relinked(entry: Entry, change: (link: string) => string): Entry {
  return "link" in entry && !isAbsolute(entry.link) ? { link: change(entry.link) } : entry;
}

function ownScript(hook: GitHook): string {
  return shipped("hooks", "git-hook.sh").replaceAll("@HOOK@", hook);
}

/** People add lines of their own around diffgate's, and those stay. */
function withBlockReplaced(script: string, replacement: string): string {
  const text = normalizeText(script);
  const [block] = blocksOf(text);
  return block ? text.replace(block, () => replacement) : text;
}

export function addHookFile(plan: Plan, folder: string, hook: GitHook): void {
  const path = join(folder, hook);
  const existing = plan.entry(path);
  const script = plan.peek(path);
  if (isOwnHook(script)) {
    plan.write(path, withBlockReplaced(script, blocksOf(ownScript(hook)).join()), `${hook} hook`, 0o755);
    return;
  }
  if (existing) {
    if (plan.isExecutable(path) && (callsGate(script) || addInPlace(plan, path, hook))) return;
    const chained = chainedPath(folder, hook);
    if (plan.entry(chained)) {
      const both = `${plan.nameOf(path)} and ${plan.nameOf(chained)} are both hooks of yours`;
      throw new DiffgateError("bad_settings", `${both}. Merge them into one, and remove the other.`);
    }
    plan.put(
      chained,
      relinked(existing, (link) => `../${link}`),
      `your ${hook} hook, which still runs first`,
    );
  }
  plan.put(path, { bytes: Buffer.from(ownScript(hook)), mode: 0o755 }, `${hook} hook`);
}

/** A script that loads files from its own folder would break if it were moved. */
function addInPlace(plan: Plan, path: string, hook: GitHook): boolean {
  const script = plan.peek(path);
  if (!FINDS_ITS_FOLDER.test(script)) return false;
  const name = plan.nameOf(path);
  if (!isShellScript(script) || plan.target(path) !== path) {
    const moved = plan.nameOf(chainedPath(dirname(path), hook));
    plan.warnings.add(`${name} seems to load files beside itself. It now runs as ${moved}: check that it finds them.`);
    return false;
  }
  addTo(plan, scriptAddition(path, hook, "first"));
  plan.warnings.add(`${name} loads files beside itself, so it stays where it is and calls diffgate first.`);
  return true;
}

export function removeHookFile(plan: Plan, folder: string, hook: GitHook): void {
  const chained = chainedPath(folder, hook);
  for (const path of ["", ...SET_ASIDE].map((suffix) => join(folder, hook + suffix))) {
    const script = plan.peek(path);
    if (!isOwnHook(script)) {
      removeFrom(plan, scriptAddition(path, hook, "first"));
    } else if (withBlockReplaced(script, "").trim() !== "#!/bin/sh") {
      const chain = plan.entry(chained)
        ? ownScript(hook)
            .split("\n")
            .find((line) => line.includes(SUBFOLDER))
        : undefined;
      plan.write(path, chain ? withBlockReplaced(script, chain) : removeBlocks(script), "your own lines stay");
    } else {
      const earlier = plan.entry(chained);
      const restored = earlier && relinked(earlier, (link) => link.replace(/^\.\.\//, ""));
      plan.put(path, restored, earlier ? `your ${hook} hook, back in its place` : `${hook} hook`);
      plan.put(chained, undefined);
    }
  }
  if (plan.entry(chained) && !plan.peek(join(folder, hook)).includes(SUBFOLDER)) {
    plan.warnings.add(
      `Another hook has taken the place of your earlier one, which is still at ${plan.nameOf(chained)}.`,
    );
  }
}
