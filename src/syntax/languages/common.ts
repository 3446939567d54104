import { isComment, type SyntaxNode } from "../node.ts";
import type { Import } from "./language.ts";

export const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/;
export const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\[\s\S])*"/;
export const SINGLE_QUOTED = /'(?:[^'\\\n]|\\[\s\S])*'/;
export const TRIPLE_QUOTED = /"""[\s\S]*?"""+/;
export const CHARACTER = /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/;
export const DIRECTIVES = /^[ \t]*#(?:.*\\\n)*.*/;
/** A statement that lacks its semicolon, with another below it. */
export const MISSING_SEMICOLON =
  /^([ \t]+)(?:(?:return |echo |[a-z$][\w$.>-]*\().*[\w")](?=[ \t]*\n\s*\}(?![;,)]))|(?:return |echo |[\w$][\w$.<> -]* = |(?!using|if|for|while|lock|fixed)[\w$][\w$.>-]*\().*[\w")](?=[ \t]*\n\1[\w$]))/;

export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => pattern.source).join("|"), "gm");
}

/** Spaces in place of the text, whose lines stay. */
export function blank(text: string): string {
  return text.includes("\n") ? text.replace(/[^\n]/g, " ") : " ".repeat(text.length);
}

export function unquote(node: SyntaxNode | undefined): string {
  return node?.text.slice(1, -1) ?? "";
}

/** The expression after `=`, in grammars that give it no field. */
export function afterEquals(node: SyntaxNode): SyntaxNode | undefined {
  const equals = node.one("@=");
  return equals && node.named.find((child) => child.start > equals.start);
}

function leavesOf(root: SyntaxNode): SyntaxNode[] {
  const leaves: SyntaxNode[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (isComment(node.type) || node.type === "visibility_modifier") continue;
    if (node.children.length === 0) leaves.push(node);
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return leaves;
}

/** Reads `a.b.C`, `a::{b as c, d::*}` and their kin, each below `base`. */
export function pathImports(roots: SyntaxNode | readonly SyntaxNode[], base: string[] = []): Import[] {
  const imports: Import[] = [];
  for (const root of [roots].flat()) {
    const groups: SyntaxNode[][] = [[]];
    let steps: SyntaxNode[] = [];
    let alias: string | undefined;
    let last = "";
    const finish = (wildcard = false) => {
      const nodes = [...groups.flat(), ...steps].filter((node, index) => index === 0 || node.text !== "self");
      const path = [...base, ...nodes.map((node) => node.text)];
      if (wildcard || steps.length > 0) {
        imports.push({
          path,
          nodes: [...base.map(() => undefined), ...nodes],
          binds: wildcard ? undefined : (alias ?? path.at(-1)),
        });
      }
      [steps, alias] = [[], undefined];
    };
    for (const leaf of leavesOf(root)) {
      if (leaf.text === "{") groups.push(steps.splice(0));
      else if (leaf.text === "*" || leaf.text === "," || leaf.text === "}") finish(leaf.text === "*");
      else if (last === "as") alias = leaf.text;
      else if (leaf.raw.isNamed) steps.push(leaf);
      if (leaf.text === "}") groups.pop();
      last = leaf.text;
    }
    finish();
  }
  return imports;
}

export function asWildcards(imports: Import[]): Import[] {
  return imports.map(({ path, nodes }) => ({ path, nodes }));
}

/** `#include`, `source` and `require`: everything in a file becomes visible. */
export function inclusion(file: string): Import[] {
  return [{ path: [file], nodes: [undefined] }];
}

/** For `Language.narrowed`. `test` finds a name and a type in the condition of an `if`. */
export function narrowedBy(test: RegExp): (name: SyntaxNode) => string | undefined {
  return (name) => {
    for (let inner = name; inner.parent; inner = inner.parent) {
      const condition = inner.parent.one("consequence") === inner ? inner.parent.one("condition")?.text : undefined;
      const [, tested, type] = (condition && !/\|\||\bor\b/.test(condition) && test.exec(condition)) || [];
      if (tested !== name.text) continue;
      const isReassigned = new RegExp(`(?<![\\w.])${tested}\\s*=(?!=)`).test(inner.text);
      return isReassigned ? undefined : type;
    }
    return undefined;
  };
}
