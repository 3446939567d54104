import type { Verdict } from "../gate/verdict.ts";
import { renderGithub } from "./github.ts";
import { verdictJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderSarif } from "./sarif.ts";
import { renderText, type TextOptions } from "./text.ts";

export const FORMATS = ["text", "json", "markdown", "sarif", "github"] as const;
export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Format, (verdict: Verdict, options: TextOptions) => string | Promise<string>> = {
  text: renderText,
  json: async (verdict) => JSON.stringify(await verdictJson(verdict), null, 2),
  markdown: renderMarkdown,
  sarif: renderSarif,
  github: renderGithub,
};

export async function renderVerdict(verdict: Verdict, format: Format, options: TextOptions = {}): Promise<string> {
  return RENDERERS[format](verdict, options);
}
