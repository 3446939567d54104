export type Palette = Record<"red" | "green" | "yellow" | "cyan" | "dim" | "bold", (text: string) => string>;

const same = (text: string) => text;
const PLAIN: Palette = { red: same, green: same, yellow: same, cyan: same, dim: same, bold: same };

export function palette(color: boolean | undefined): Palette {
  if (!color) return PLAIN;
  const { Chalk } = require("chalk") as typeof import("chalk");
  return new Chalk({ level: 1 });
}
