/** A paragraph, list item, heading or table row, without its Markdown. */
export interface Block {
  text: string;
  /** The list marker, or `|` for a table row. */
  bullet?: string;
  /** What introduces it, nearest first: parent items, a line that ends in a colon, headings. */
  leads: string[];
}

const FENCE = /^\s*(?:[-*+] |\d+\. )?(`{3,}(?!.*`)|~{3,})/;
const HEADING = /^(#{1,6}) +(.*)|^\*\*([^*`]{1,80})\*\*:?$/;
const BULLET = /^( *)([-*+•◦]|\d{1,3}[.)]|[✅✓✔☑]\uFE0F?) +(?:\[[xX]\] +|[✅✓✔]\uFE0F? *)?/;
/** A quotation, an unticked box, a crossed-out line, a commit's trailer. */
const NOT_SAID = /^\s*(?:>|(?:[-*+] +|\d+\. +)?(?:\[ \]|❌|⬜|☐|⏳|~~)|[A-Z][a-z]+(?:-[A-Za-z]+)+: )/;
/** A past verb, an emoji, a bold label, or a name and its colon. */
const OPENS_STATEMENT =
  /^(?:\W{0,4}[A-Z][a-z]+ed\b|[\u2600-\u27bf\ud800-\udbff]|\*\*[^*]{1,80}(?::\*\*|\*\*:)|`[^`]{1,200}`(?: \([^()]{1,40}\))?(?::| [—–]) )/;
/** A few words at the margin, such as "Test changes", between two indented lists. */
const BARE_HEADING = /^[A-Z][a-z]+(?: [a-z]+){0,3}:?$/;
const DEEPEST_LEAD = 12;

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  /** Headings rank below 10, a paragraph at 10 and list items above. */
  let outline: { rank: number; text: string }[] = [];
  let open: Block | undefined;
  let fence: string | undefined;

  function start(text: string, rank: number, bullet?: string): Block {
    outline = outline.filter((lead) => lead.rank < rank).slice(-DEEPEST_LEAD);
    const block = { text, bullet, leads: outline.map((lead) => lead.text).reverse() };
    blocks.push(block);
    outline.push({ rank, text });
    return block;
  }

  for (const raw of text.split(/\r\n?|\n/)) {
    const line = raw.replaceAll("\t", "    ").trimEnd();
    const marker = FENCE.exec(line)?.[1];
    const inFence = fence !== undefined || marker !== undefined;
    if (marker) fence = !fence ? marker : marker.startsWith(fence) ? undefined : fence;
    const item = BULLET.exec(line);
    const isIndentedCode = line.startsWith("    ") && !open && !(item && blocks.at(-1)?.bullet);
    if (inFence || line === "" || isIndentedCode || NOT_SAID.test(line)) {
      open = undefined;
      continue;
    }
    const heading = HEADING.exec(line);
    const isIndented = open?.bullet !== undefined && (outline.at(-1)?.rank ?? 0) > 11;
    if (heading) {
      // A line that ends in a colon introduces the sections that come straight after it.
      const lead = outline.at(-1);
      if (lead?.rank === 10 && lead.text.endsWith(":")) lead.rank = (heading[1]?.length ?? 7) - 0.5;
      start(heading[2] ?? heading[3] ?? "", heading[1]?.length ?? 7);
      open = undefined;
    } else if (item) open = start(line.slice(item[0].length), 11 + (item[1]?.length ?? 0), item[2]);
    else if (line.startsWith("|")) {
      start(line.replace(/^\||\|$/g, "").replaceAll("|", " : "), blocks.at(-1)?.bullet === "|" ? 12 : 11, "|");
      open = undefined;
    } else if (open && continues(open.text, line.trim()) && !(isIndented && BARE_HEADING.test(line))) {
      open.text += ` ${line.trim()}`;
      (outline.at(-1) as { text: string }).text = open.text;
    } else {
      // A paragraph that ends in a colon introduces the next one too.
      const last = outline.at(-1);
      if (last?.rank === 10 && last.text.endsWith(":")) last.rank = 9;
      open = start(line.trim(), /^ +\S/.test(line) && last && last.rank > 10 ? last.rank + 1 : 10);
    }
  }
  return blocks;
}

/** Commit messages wrap their sentences; agents put one statement on each line. */
function continues(text: string, line: string): boolean {
  return text.length < 2000 && !text.endsWith(":") && !OPENS_STATEMENT.test(line);
}
