import { anyOf } from "./common.ts";

/** Macros that stand for attributes: `API int f();`, `class API C {`, `void f() NOEXCEPT;`, `BEGIN_DECLS`. */
const ATTRIBUTE_MACROS = anyOf(
  /\b(?=[A-Z_]{2})(?<=^[ \t]*(?:(?:static|extern|inline|virtual|explicit)[ \t]+)*)_*[A-Z][A-Z\d_]{2,}(?=[ \t]+(?!const\b[ \t*]*\w+[ \t]*[=;])[\w:]+(?:<.*>)?[ \t*&]+[\w:~]+[ \t*&]*[\w(;=[])/,
  /\b(?=[A-Z_]{2})(?<=\b(?:class|struct)[ \t]+)[A-Z][A-Z\d_]{2,}(?=[ \t]+(?!final\b)\w+\s*(?:final\b|[:{]))/,
  /\b(?=[A-Z_]{2})(?<=^[^#\n]*\)[ \t]+(?:const[ \t]+)?)[A-Z]+_[A-Z\d_]*(?:OVERRIDE|NOEXCEPT|FINAL|NOTHROW|CONST|NORETURN|UNUSED)\b/,
  // A line that holds nothing else, unless it continues a list or an expression.
  /\b(?=[A-Z_]{2})(?<=^[ \t]*)_*[A-Z]+_[A-Z\d_]+$(?<![,\\(=|&?+](?:[ \t]*\/[/*].*)?\n(?:[ \t]*(?:\/[/*]|\*|#).*\n|\n){0,8}.*)(?<!enum.*\n.*)/,
);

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
    .replace(ATTRIBUTE_MACROS, (macro) => " ".repeat(macro.length));
}
