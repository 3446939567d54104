const OPEN = "# >>> diffgate";
const CLOSE = "# <<< diffgate";
const BLOCK = `${OPEN}\\r?\\n[\\s\\S]*?\\n${CLOSE}`;

/** Puts lines between marker comments at `offset`, the start of a line or the end of the text. */
export function insertBlock(text: string, offset: number, lines: string): string {
  const block = `${OPEN}\n${lines}\n${CLOSE}`;
  const before = text.slice(0, offset);
  // A file without a final newline stays without one, so that taking the block out gives the same bytes.
  return before === "" || before.endsWith("\n") ? `${before}${block}\n${text.slice(offset)}` : `${before}\n${block}`;
}

export function removeBlocks(text: string): string {
  return text.replace(new RegExp(`^${BLOCK}\\r?\\n`, "gm"), "").replace(new RegExp(`(?:^|\\r?\\n)${BLOCK}$`), "");
}

/** The marked lines alone. */
export function blocksOf(text: string): string[] {
  return text.match(new RegExp(BLOCK, "g")) ?? [];
}
