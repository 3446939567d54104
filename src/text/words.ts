export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

/** `a, b, c and 4 more`. */
export function listSome(items: readonly string[], most = 3): string {
  const rest = items.length - most;
  return rest > 0 ? `${items.slice(0, most).join(", ")} and ${rest} more` : items.join(", ");
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

const WORD_CHARACTER = /[\w$\u0080-\uffff]/;

function nextWordAt(text: string, word: string, from: number): number {
  for (let at = word === "" ? -1 : text.indexOf(word, from); at !== -1; at = text.indexOf(word, at + 1)) {
    const before = text[at - 1] ?? " ";
    // A leading `$` is a sigil in PHP and shell, and in every language's string interpolation.
    const startsWord = before === "$" || !WORD_CHARACTER.test(before) || !WORD_CHARACTER.test(word.charAt(0));
    if (startsWord && !WORD_CHARACTER.test(text[at + word.length] ?? " ")) return at;
  }
  return -1;
}

/** Whether `word` stands in `text` other than as part of a longer identifier. */
export function mentions(text: string, word: string): boolean {
  return nextWordAt(text, word, 0) !== -1;
}

/** Each place where `text` mentions `word`. */
export function wordOffsets(text: string, word: string): number[] {
  const offsets: number[] = [];
  for (let at = nextWordAt(text, word, 0); at !== -1; at = nextWordAt(text, word, at + word.length)) offsets.push(at);
  return offsets;
}

/** The start of a long text, on one line. */
export function excerpt(text: string, most = 80): string {
  const line = text
    .slice(0, most * 4)
    .trim()
    .replace(/\s+/g, " ");
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}
