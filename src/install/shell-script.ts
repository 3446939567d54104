import type { GitHook } from "../contract/gate-files.ts";
import type { Addition } from "./addition.ts";
import { blocksOf, insertBlock, removeBlocks } from "./formats/marked-block.ts";
import { RUNNER } from "./site.ts";

/** Calls the gate from the root, in a hook or a hook manager's command. */
function gateCommand(hook: GitHook): string {
  return `sh ${RUNNER} ${hook}${hook === "commit-msg" ? ' "$1"' : ""}`;
}

/** The line for a hook that also serves branches or repositories without diffgate. */
export function optionalGateCommand(hook: GitHook): string {
  return `[ ! -f ${RUNNER} ] || ${gateCommand(hook)}`;
}

export function callsGate(script: string): boolean {
  return script.split("\n").some((line) => !/^\s*#/.test(line) && line.includes(RUNNER));
}

export function isShellScript(script: string): boolean {
  return /^#!.*\b(ba|da|z|k)?sh\b/.test(script) || !(script.startsWith("#!") || script.includes("\0"));
}

const COMMAND_START = String.raw`(?:^|[;&|({]|\b(?:then|else|do)\b)\s*`;
const OPENS = new RegExp(String.raw`${COMMAND_START}(?:if|case|for|while|until)\s|(?:^|[\s)])\{(?=\s|$)|\($`, "g");
const CLOSES = /(?:^|[;&])\s*(?:fi|esac|done|\})(?![\w-])|^\)/g;
const LEAVES = new RegExp(String.raw`(?:${COMMAND_START}|\)\s*)(?:exit\b(?!\s+[1-9])|exec\s+[^\s\d<>])`);
const CHANGES_FOLDER = new RegExp(String.raw`${COMMAND_START}(?:cd|pushd)\b`, "m");

/** Blanks what is not code, keeping every offset. */
function codeOf(script: string): string {
  const notCode = /\\[\s\S]|<<-?\s*["']?(\w+)[\s\S]*?\n\t*\1$|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|(?<!\S)#.*/gm;
  return script.replace(notCode, (text) => (/^["']/.test(text) ? "x" : " ").repeat(text.length));
}

/** The first top-level statement that can end the script without failing it. Nothing after it is sure to run. */
export function firstWayOut(script: string): { offset: number; isCertain: boolean } | undefined {
  let [offset, start, depth, continues] = [0, 0, 0, false];
  for (const rawLine of codeOf(script).split("\n")) {
    const line = rawLine.trim();
    if (depth <= 0 && !continues) start = offset;
    if (LEAVES.test(line.replace(/\|\|\s*exit\b(?!\s+0)/g, ""))) {
      return { offset: start, isCertain: start === offset && /^(exit|exec)\b/.test(line) };
    }
    depth += (line.match(OPENS)?.length ?? 0) - (line.match(CLOSES)?.length ?? 0);
    if (line !== "") continues = /(?:&&|\||\(\))$/.test(line);
    offset += rawLine.length + 1;
  }
  return undefined;
}

function afterShebang(script: string): number {
  return /^#!.*\n?/.exec(script)?.[0].length ?? 0;
}

function gateLines(hook: GitHook): string {
  const missing = `echo "diffgate: its scripts are missing, so ${hook} checked nothing. Run: diffgate install-hooks" >&2`;
  return `if [ -f ${RUNNER} ]; then ${gateCommand(hook)} || exit; else\n  ${missing}\nfi`;
}

/** As late as it is sure to run, so that it sees what formatters have staged. */
function addLast(script: string, hook: GitHook): string {
  const offset = firstWayOut(script)?.offset ?? script.length;
  const earlier = codeOf(script.slice(0, offset));
  // There, the last command's status was the hook's. It must not be hidden.
  const passesOnStatus = earlier.trim() !== "" && /^\s*(exit(\s+\$\?)?\s*(#.*)?\s*)?$/.test(script.slice(offset));
  const status = passesOnStatus ? "[ $? = 0 ] || exit 1\n" : "";
  if (!CHANGES_FOLDER.test(earlier)) return insertBlock(script, offset, status + gateLines(hook));
  const fromRoot = `${status}(\ncd "\${diffgate_root:-.}" || exit\n${gateLines(hook)}\n) || exit`;
  return insertBlock(insertBlock(script, offset, fromRoot), afterShebang(script), "diffgate_root=$PWD");
}

/** diffgate's marked lines in someone's shell script. */
export function scriptAddition(path: string, hook: GitHook, position: "first" | "last"): Addition {
  return {
    path,
    purpose: `${hook} hook`,
    blank: "",
    isScript: true,
    add(script) {
      if (callsGate(script)) return script;
      return position === "last" ? addLast(script, hook) : insertBlock(script, afterShebang(script), gateLines(hook));
    },
    remove: removeBlocks,
  };
}

/** The script with nothing left of it but its call of the gate. */
export function gateLinesOnly(script: string): string {
  const blocks = blocksOf(script);
  const calls = blocks.length > 0 ? blocks : script.split("\n").filter(callsGate);
  return `${script.slice(0, afterShebang(script))}${calls.join("\n")}\n`;
}
