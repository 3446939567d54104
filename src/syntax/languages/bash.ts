import type { SyntaxNode } from "../node.ts";
import { anyOf, inclusion } from "./common.ts";
import type { DeclarationRule, Language, LooseUse } from "./language.ts";

function isLocal(command: SyntaxNode | undefined): boolean {
  return command?.type === "declaration_command" && /^(?:local|declare|typeset)\b(?! -\w*g)/.test(command.text);
}

/** A variable is the script's unless its function says `local`. `X=1 command` sets it for that command alone. */
function assignment(node: SyntaxNode): DeclarationRule | undefined {
  if (node.parent?.type === "command") return { kind: "parameter" };
  if (isLocal(node.parent)) return { kind: "variable" };
  const name = node.one("name")?.text;
  const locals = node.closest((outer) => outer.type === "function_definition")?.all("body/@declaration_command") ?? [];
  const shadowed = locals.some(
    (each) => isLocal(each) && each.all("@variable_name,*/name").some((n) => n.text === name),
  );
  return shadowed || node.has("+=") ? undefined : { kind: "variable", reach: "global" };
}

/** A word is a use when it is run: as a command, or by one that runs its argument. */
function looseUse(node: SyntaxNode, before: string): LooseUse | false | undefined {
  if (node.type === "variable_name") return / -f +$/.test(before) ? { called: true } : undefined;
  if (/\btrap ['"]$/.test(before)) return { called: true };
  if (node.type !== "word") return false;
  if (/\(\([^()]*$/.test(before)) return {};
  const runsIt = /\b(?:trap|time|(?:export|unset|declare) -f|complete .*-F) +$/.test(before);
  return (node.parent?.type === "command_name" || runsIt) && { called: true };
}

export const bash: Language = {
  id: "bash",
  aliases: ["sh", "shell"],
  extensions: [".sh", ".bash"],
  family: "bash",
  declarations: {
    function_definition: { kind: "function" },
    variable_assignment: assignment,
    declaration_command: (node) => (isLocal(node) ? { kind: "variable", name: "@variable_name" } : undefined),
    for_statement: { kind: "variable", name: "variable", parts: "variable", reach: "local" },
    command: (node) =>
      node.one("name")?.text === "read" ? { kind: "variable", name: "argument", reach: "local" } : undefined,
  },
  wrappers: ["declaration_command"],
  functions: ["function_definition"],
  blocks: [],
  names: /^(?:word|variable_name)$/,
  members: {},
  calls: {},
  looseUse,
  importWords: /(?<=^[ \t]*)(?:source|\.)(?= )/gm,
  imports: { command: (node) => inclusion(/[\w.-]*(?=["']?$)/.exec(node.one("argument")?.text ?? "")?.[0] ?? "") },
  modules: "inclusion",
  self: [],
  hoists: true,
  callsApart: "always",
  builtins: `HOME IFS PATH PWD TMPDIR USER cat cd cp curl date diff docker echo find git grep head install kill ls make mkdir mv
    printf read realpath rm sed seq sleep sort tail test timeout wait which`,
  opaque: anyOf(
    /(?<!\S)#.*|\\./,
    /^(?<=<<-?[ \t]*['"\\]?(\w+)\b.*\n)[\s\S]*?^\t*\1$/,
    /"(?:[^"\\$]|\\[\s\S]|\$\([^()]*\)|\$)*"|'[^']*'/,
    // The pattern of a `case` arm closes a bracket that was never opened.
    /(?<=(?:\bin|;;&?|;&)\s{1,80})[^\s()][^()\n]*\)/,
  ),
  prepare: (text) => text.replace(/;;&(?=\s*esac)/g, ";; "),
  blockWords: [
    /(?<=(?:^|[;&|({]|\b(?:then|do|else))[ \t]*)(?:if|case|do)(?=\s)/gm,
    /(?<=(?:^|;)[ \t]*)(?:fi|esac|done)\b/gm,
  ],
};
