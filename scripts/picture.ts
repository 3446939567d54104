import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { playDemo } from "./demo-story.ts";

const COLUMNS = 108;
const [CELL_WIDTH, LINE_HEIGHT, MARGIN] = [8.45, 21, 20];
const COLORS: Record<string, string> = { 2: "#8b949e", 31: "#ff7b72", 32: "#7ee787", 33: "#e3b341", 36: "#79c0ff" };
/** The codes that each closing code ends. */
const ENDS: Record<string, string[]> = { 22: ["1", "2"], 39: ["31", "32", "33", "36"] };

/** Breaks a long line at a space, as far right as fits, and indents the rest to the report's second column. */
function wrap(line: string): string[] {
  const words = line.split(" ");
  const fitting = words.findIndex(
    (_, at) => stripVTControlCharacters(words.slice(0, at + 1).join(" ")).length > COLUMNS,
  );
  return fitting === -1
    ? [line]
    : [words.slice(0, fitting).join(" "), ...wrap(" ".repeat(13) + words.slice(fitting).join(" "))];
}

function spans(line: string): string {
  let active: string[] = [];
  const [plain = "", ...styled] = line.split("\u001b[");
  const span = (text: string) => {
    const fill = active.map((code) => COLORS[code]).findLast(Boolean);
    const style = `${fill ? ` fill="${fill}"` : ""}${active.includes("1") ? ' font-weight="bold"' : ""}`;
    return (
      text &&
      `<tspan${style}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(" ", "\u00a0")}</tspan>`
    );
  };
  return [
    span(plain),
    ...styled.map((part) => {
      const [, code = "", text = ""] = /^(\d+)m(.*)/.exec(part) ?? [];
      active = ENDS[code] ? active.filter((open) => !ENDS[code]?.includes(open)) : [...active, code];
      return span(text);
    }),
  ].join("");
}

const [, lie] = playDemo({ color: true });
const lines = (lie?.transcript ?? [])
  .flatMap(({ command, output }) => [`$ ${command}`, ...output.split("\n")])
  .flatMap(wrap);
const [width, height] = [Math.ceil(COLUMNS * CELL_WIDTH) + 2 * MARGIN, lines.length * LINE_HEIGHT + 2 * MARGIN];
writeFileSync(
  "docs/rejection.svg",
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    "<title>diffgate rejects a commit whose rename missed a caller</title>",
    `<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>`,
    `<g font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14" fill="#e6edf3">`,
    ...lines.map((line, at) => `<text x="${MARGIN}" y="${MARGIN + 15 + at * LINE_HEIGHT}">${spans(line)}</text>`),
    "</g>\n</svg>\n",
  ].join("\n"),
);
