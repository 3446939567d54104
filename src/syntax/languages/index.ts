import { bash } from "./bash.ts";
import { c, cpp } from "./c.ts";
import { csharp } from "./csharp.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { kotlin } from "./kotlin.ts";
import type { Language } from "./language.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { tsx, typescript } from "./typescript.ts";

export type { Language };

export const LANGUAGES: Language[] = [
  python,
  typescript,
  tsx,
  javascript,
  go,
  rust,
  java,
  cpp,
  ruby,
  c,
  csharp,
  php,
  kotlin,
  bash,
];

export function languageOfPath(path: string): Language | undefined {
  const extension = path.slice(path.lastIndexOf(".")).toLowerCase();
  return LANGUAGES.find((language) => language.extensions.includes(extension));
}

export function languageNamed(name: string): Language | undefined {
  const wanted = name.trim().toLowerCase();
  return LANGUAGES.find((language) => language.id === wanted || language.aliases.includes(wanted));
}

/** The language that a script's `#!` line names. */
export function languageOfScript(text: string): Language | undefined {
  const interpreter = /^#!.*?[/ ](python|node|ruby|php|bash|sh)[\d.]*(?:\s|$)/.exec(text.slice(0, 100))?.[1];
  return interpreter ? languageNamed(interpreter) : undefined;
}

/** JavaScript with Flow's types is nearer to TypeScript. */
export function dialectOf(language: Language, text: string): Language {
  return language === javascript && /^[ \t/*]*@flow\b/m.test(text.slice(0, 1000)) ? tsx : language;
}
