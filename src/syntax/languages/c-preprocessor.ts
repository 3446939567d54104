import { anyOf, blank } from "./common.ts";

/** Macros that stand for attributes: `API int f();`, `class API C {`, `void f() NOEXCEPT;`, `BEGIN_DECLS`. */
const ATTRIBUTE_MACROS = anyOf(
  /\b(?=[A-Z_]{2})(?<=^[ \t]*(?:(?:static|extern|inline|virtual|explicit)[ \t]+)*)_*[A-Z][A-Z\d_]{2,}(?=[ \t]+(?!const\b[ \t*]*\w+[ \t]*[=;])[\w:]+(?:<.*>)?[ \t*&]+[\w:~]+[ \t*&]*[\w(;=[])/,
  /\b(?=[A-Z_]{2})(?<=\b(?:class|struct)[ \t]+)[A-Z][A-Z\d_]{2,}(?=[ \t]+(?!final\b)\w+\s*(?:final\b|[:{]))/,
  /\b(?=[A-Z_]{2})(?<=^[^#\n]*\)[ \t]+(?:const[ \t]+)?)[A-Z]+_[A-Z\d_]*(?:OVERRIDE|NOEXCEPT|FINAL|NOTHROW|CONST|NORETURN|UNUSED)\b/,
  /\b(?<=^[ \t]*(?:(?:static|virtual|explicit)[ \t]+)*)[a-z]\w*_(?:(?:no)?inline|api|export|unused|nodiscard|constexpr\d*)(?=[ \t]+[\w:~]+[^=;(\n]*\()/,
  /^[A-Z][A-Z\d_]{2,}(?=[ \t]+(?:\w+::)*(\w+)::~?\1\()/,
  // A line that holds nothing else, unless it continues a list or an expression.
  /\b(?=[A-Z_]{2})(?<=^[ \t]*)_*[A-Z]+_[A-Z\d_]+$(?<![,\\(=|&?+](?:[ \t]*\/[/*].*)?\n(?:[ \t]*(?:\/[/*]|\*|#).*\n|\n){0,8}.*)(?<!enum.*\n.*)/,
);

/** A macro around a type: `EXPORT(int) f();`, `typedef table_t(str) names;`. */
const TYPE_MACRO =
  /^((?:typedef |extern |static )?)(\w+\()([\w *]+)\)(?=[ \t*]+(?!const\b|override\b|noexcept\b)[a-z_]\w*[ \t]*[(;])/gm;

/** A conditional that holds no other: its first line, its first branch, and the rest. */
const CONDITIONAL =
  /^([ \t]*#[ \t]*if.*\n)((?:(?![ \t]*#[ \t]*(?:if|el|endif)).*\n)*)((?:(?![ \t]*#[ \t]*(?:if|endif)).*\n)*)([ \t]*#[ \t]*endif)/gm;

function dead(code: string): string {
  return code.replace(/./g, "\t");
}

function isBalanced(code: string): boolean {
  return code.split(/[({]/).length === code.split(/[)}]/).length;
}

/** Does the little of the preprocessor's work that the grammar needs. */
export function withoutMacros(text: string): string {
  return text
    .replace(CONDITIONAL, (whole, start: string, first: string, rest: string, end: string) => {
      if (/if[ \t]+0\s*(?:$|\/)/.test(start)) return start + dead(first) + rest + end;
      return isBalanced(first) ? whole : dead(start) + first + dead(rest + end);
    })
    .replace(ATTRIBUTE_MACROS, blank)
    .replace(TYPE_MACRO, (whole, start: string, macro: string, type: string) =>
      /^(?:if|while|switch|sizeof|decltype|typeof|__\w+__)\(/.test(macro) ? whole : `${start}${blank(macro)}${type} `,
    );
}

/** Blanks all but the first branch of each conditional, as every branch may open the same block. */
export function firstBranches(text: string): string {
  let [kept, depth, skippedDepth, skippedFrom] = ["", 0, 0, 0];
  for (const { 1: word, index } of text.matchAll(/^[ \t]*#[ \t]*(if|el|endif)/gm)) {
    if (word === "if") depth++;
    else if (word === "el" && skippedDepth === 0) [skippedDepth, skippedFrom] = [depth, index];
    else if (word === "endif" && depth > 0 && depth-- === skippedDepth) {
      kept += text.slice(kept.length, skippedFrom) + blank(text.slice(skippedFrom, index));
      skippedDepth = 0;
    }
  }
  return kept + text.slice(kept.length);
}
