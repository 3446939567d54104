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

/** Whether `word` stands in `text` other than as part of a longer identifier. */
export function mentions(text: string, word: string): boolean {
  if (word === "") return false;
  for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + 1)) {
    const before = text[at - 1] ?? " ";
    // A leading `$` is a sigil in PHP and shell, and in every language's string interpolation.
    if ((before === "$" || !WORD_CHARACTER.test(before)) && !WORD_CHARACTER.test(text[at + word.length] ?? " ")) {
      return true;
    }
  }
  return false;
}

/** The start of a long text, on one line. */
export function excerpt(text: string, most = 80): string {
  const line = text
    .slice(0, most * 4)
    .trim()
    .replace(/\s+/g, " ");
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}
