// Other ways of saying what the reader already understands, as patterns over a sentence in which each name is `§n`.

import { nameOf, type Token, wordToken } from "./tokens.ts";

type Rewording = [pattern: RegExp, replacement: string];

function rewordings(table: Record<string, string>): Rewording[] {
  const expand = (pattern: string) =>
    pattern
      .replaceAll("NAMES", "NAME(?: (?:, )?(?:and )?NAME)*")
      .replaceAll("NAME", "§\\d+")
      .replaceAll("SOLVED", "(?:^|\\bi |\\bi['’]ve |\\bi have )(?:fixed|solved|resolved|addressed|simplified|did)")
      .replaceAll("START", "(?<=^|[:;—–-] |, and )")
      .replaceAll("EDITED", "(?:changed|touched|modified|edited|updated)");
  return Object.entries(table).map(([pattern, replacement]) => [new RegExp(expand(pattern), "gi"), replacement]);
}

const SAME = rewordings({
  "\\bgot(?:ten)? rid of\\b": "removed",
  "\\bi did (add|fix)\\b": "i $1ed",
  "\\bi did (create|remove|delete|rename|move|update|change)\\b": "i $1d",
  "\\b(?:went|gone) ahead and ": "",
  "\\bmade (?!no |zero )(?:[\\w-]+ ){0,3}?(?:change|edit|update|tweak)s? (?:to|in)\\b": "changed",
  "START(?:the |my |all )?(?:changes?|edits?) (?:is|are|was|were) (?:limited|confined) to\\b": "only changed",
  "STARTthe only files? (?:that )?(?:i |i['’]ve |i have |we )?EDITED (?:is|was|are|were)\\b": "only changed",
  "STARTonly (NAMES) (?:was |were |ha(?:s|ve) been )EDITED": "only changed $1",
  "\\band nothing else\\b|\\band no other files?\\b": "only",
  "START(?:the )?renam(?:es?|ing)(?: is| are)?(?: done| complete)? :": "renamed",
  "START(?:the )?renam(?:e|ing) (?:of |from )?(NAME (?:to|->|→) NAME) is (?:now )?(?:done|complete)": "renamed $1",
  "START(?:the )?(NAME(?: \\w+)?) is now (?:called|named) (NAME)": "renamed $1 to $2",
  "START(?:the )?(NAMES(?: \\w+)?) now lives? in (NAME)": "moved $1 to $2",
  "START(?:files? )?(added|created|removed|deleted|EDITED)(?: files?)? : (?=NAME)": "$1 ",
  "(NAME)(?: class)?(?: ['’] s|['’]s) (?!signature)(NAME(?: method| field)?)": "$2 of $1",
  "\\b(files?) at (?=NAME)": "$1 ",
  "\\bsplit (?:the )?NAME(?: \\w+)? into\\b": "extracted it into",
  "\\b(?:, )?(?:along with|as well as) (?=(?:an? |the )?(?:new )?NAME)": "and ",
  "(?:\\bby|(?<=\\bby \\w+ing NAME )and)(?<=SOLVED [^,;:]{0,120}) (add|creat|introduc|remov|delet|renam|mov|updat)ing\\b":
    "and $1ed",
});

/** These may mean something else, so what is read from them can be verified but never refuted. */
const LIKELY = rewordings({
  "START(NAME) is now (NAME)": "renamed $1 to $2",
  "\\b(?:changed|replaced) (NAME) (?:to|with) (NAME)": "renamed $1 to $2",
  "START(?:the )?(NAME)(?: \\w+)? now (?:takes|accepts|returns)\\b": "changed the signature of $1",
  "START(?:the )?(NAME)(?: \\w+)? (?:now|no longer) \\w+s\\b": "changed $1",
  "START(?:the )?(NAMES)(?: \\w+)? (?:is|are) (?:now )?(added|removed|deleted|fixed|updated)\\b": "$2 $1",
  "START(?:the )?(NAMES)(?: \\w+)? (?:is|are) (?:now )?gone\\b": "removed $1",
});

/** The sentence in the reader's own words, and the statements that it only suggests. */
export function reword(tokens: readonly Token[]): { tokens: Token[]; suggested: Token[][] } {
  const isName = (token: Token) => token.word === "" || (nameOf(token)?.plainness ?? "plain") !== "plain";
  const text = tokens.map((token, at) => (isName(token) || token.text === "§" ? `§${at}` : token.text)).join(" ");
  const decode = (words: string) =>
    words
      .split(" ")
      .filter(Boolean)
      .map((word) => (word[0] === "§" && tokens[Number(word.slice(1))]) || wordToken(word));
  const same = SAME.reduce((words, [pattern, replacement]) => words.replace(pattern, replacement), text);
  const suggested = LIKELY.flatMap(([pattern, replacement]) =>
    [...same.matchAll(pattern)].map((match) =>
      decode(replacement.replace(/\$(\d)/g, (_, group) => match[group] ?? "")),
    ),
  );
  return { tokens: decode(same), suggested };
}
