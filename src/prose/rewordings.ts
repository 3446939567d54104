// Other ways of saying what the reader already understands, as patterns over a sentence in which each name is `§n`.

import { once } from "../lazy.ts";
import { nameOf, type Token, wordToken } from "./tokens.ts";
import { pastOf } from "./verbs.ts";

interface Rewording {
  /** The words of the pattern. It cannot match a sentence that has none of them. */
  cues: string[];
  pattern: () => RegExp;
  replacement: string;
}

/** Each pattern must require an apostrophe, or some word of three letters or more other than "the" and "and". */
function rewordings(table: Record<string, string>): Rewording[] {
  return Object.entries(table).map(([written, replacement]) => {
    const source = written
      .replaceAll("NAMES", "NAME(?: (?:, )?(?:and )?NAME)*")
      .replaceAll("NAME", "§\\d+")
      .replaceAll("START", "(?<=^|[:;—–-] |, and |, so )")
      .replaceAll("EDITED", "(?:changed|touched|modified|edited|updated)");
    const cues = source.replace(/\\[a-z]|[a-z]\?|\b(?:the|and)\b/g, " ").match(/[a-z]{3,}|['’]/g) ?? [];
    return { cues, pattern: once(() => new RegExp(source, "gi")), replacement };
  });
}

/** Compiling every pattern would take longer than the rest of the reading. */
function mayApply({ cues }: Rewording, sentence: string): boolean {
  const words = sentence.toLowerCase();
  return cues.some((cue) => words.includes(cue));
}

const SAME = rewordings({
  "\\b(?:wrapped up|narrowed (?:\\w+ ){0,2}down)\\b": "finished",
  "\\b(?:got(?:ten)? rid of|did away with)\\b": "removed",
  "\\bchanged the name of\\b": "renamed",
  "\\bswapped (?:out )?(NAME) (?:out )?for\\b": "replaced $1 with",
  "(NAME) ?['’] ?s (parameters|arguments|return type)\\b": "the $2 of $1",
  "\\b(?:went|gone) (?:ahead|through|back) and ": "",
  "^(?:just )?(?:as|like) you (?:\\w+ed|said) ,": "as requested ,",
  "\\b(?:filled in|fleshed out)(?= (?:the )?NAME)": "implemented",
  "\\brenamed (?:all |every |each |the )+(?:\\w+ )?(?:uses?|usages?|occurrences?|instances?) of\\b": "renamed",
  "\\brenamed (NAME) (?:and|/) (NAME) to (NAME) (?:and|/) (NAME)(?: ,)?(?: respectively)?":
    "renamed $1 to $3 and $2 to $4",
  "\\bgave (NAME) ((?:an?|two|three) (?:[\\w-]+ ){0,2}(?:NAME )?(?:param|parameter|argument)s?\\b(?: NAME)?)":
    "added $2 to $1",
  "STARTthe only (?:change|edit) (?:is|was) (?:in|to)\\b": "only changed",
  "STARTnew files? : (?=NAME)": "added ",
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
  "\\b(?:split|broke) (?:up )?(?:the )?NAME(?: \\w+)?(?: up)? into\\b": "extracted it into",
  "\\b(?:, )?(?:along with|together with|as well as) (?=(?:an? |the )?(?:new )?NAME)": "and ",
  "\\b(?:took|taken|ripped|tore|torn|cut) out\\b": "removed",
  "\\b(?:took|taken|ripped) (NAMES) out\\b(?! of)": "removed $1",
  "\\b(?:pulled|lifted|took) (NAMES) out of (NAME) (?:and )?(?:(?:moved|put) (?:it|them) )?(?:in|into|to)\\b":
    "moved $1 from $2 to",
  "\\b(?:built|generated|put together|set up) (?=(?:an?|two|three) (?:[\\w-]+ ){0,2}NAME (?:function|class|method|helper|struct|component))":
    "created ",
  "\\bthe (?:body|implementation|internals|logic|contents?) of (?=(?:the )?NAME)": "",
  "\\badded ((?:NAME|[\\w-]+)(?: [\\w-]+)?) as ((?:an?|the) (?:[\\w-]+ ){0,2}(?:param|parameter|argument))\\b":
    "added $2",
  "\\b(?:along with|as well as) (?=its \\w+ (?:\\w+ )?, NAME)": "and ",
});

/** These may mean something else, so what is read from them can be verified but never refuted. */
const LIKELY = rewordings({
  "START(NAME) (?:is now|became|has become) (NAME)": "renamed $1 to $2",
  "START(NAME) \\( (?:was|renamed from) (NAME)": "renamed $2 to $1",
  "\\b(?:changed|replaced) (NAME) (?:to|with) (NAME)": "renamed $1 to $2",
  "START(?:the )?(NAME)(?: \\w+)? now (?:also )?(?:takes|accepts|returns)\\b": "changed the signature of $1",
  "START(?:the )?(NAME)(?: \\w+)? (?:takes|accepts|returns) [^,;.]{0,60}\\bnow\\b": "changed the signature of $1",
  "START(?:the )?(NAME)(?: \\w+)? is now (?:async|generic|static|private|public)\\b": "changed the signature of $1",
  "START(?:the |both )?(NAMES)(?: \\w+| [:—–-])? (?:now|no longer) (?:\\w+ly |also |only )?(?!has\\b|exist|lives|takes|accepts|is\\b|pass|succeed|fail|work)\\w+s\\b":
    "changed $1",
  "START(?:the )?(NAME)(?: \\w+)? (?:now has|has gained|gained|gets|got) (an? (?:[\\w-]+ )?NAME (?:method|field|property|function|variant))":
    "added $2 to $1",
  "START(?:the )?(NAMES)(?: \\w+)? (?:lives? in (NAME) now|(?:is|are) now in (NAME)|(?:has|have) moved to (?:the )?(NAME))":
    "moved $1 to $2$3$4",
  "(?:^|\\b(?:an?|the|my) )(?:[\\w-]+ ){0,2}(?:fix|tweak|edit|patch|change) (?:in|to) (NAME)\\b(?! (?:(?:was|got) (?:rejected|denied|blocked)|failed|did))":
    "changed $1",
  "\\b(?:split|broke) (?:up )?(?:the )?(NAME)(?: \\w+)?(?: up)? into\\b": "changed $1",
  "\\b(?:extract(?:ed)?|pulled) [^,;.]{1,40}? (?:from|out of) (NAME)": "changed $1",
  "(NAMES) as (?:an? )?new (?:function|method|helper|class|type)": "added $1",
  "(NAME) as the new name (?:for|of) (NAME)": "renamed $2 to $1",
  "START(?:the |both )?(NAMES)(?: \\w+)? (?:is|are) (?:now |both |all |fully )*(added|removed|deleted|fixed|updated|implemented|rewritten|refactored)\\b":
    "$2 $1",
  "START(?:the |both )?(NAMES)(?: \\w+)? (?:(?:is|are) (?:now |both |all )?gone|no longer exists?)\\b": "removed $1",
  "START(?:the |both )?(NAMES)(?: \\w+)? (?:is|are) (?:now |both |all )*(?:new|in place)\\b": "added $1",
  "START(?:the )?(NAMES) (?:will|should) now (?!be\\b|pass|succeed|work)": "changed $1",
  "^now (NAME) \\w+s\\b": "changed $1",
  "START(?:the )?(?:[\\w-]+ ){1,3}in (NAME) (?:is|has been) (?:now )?(?:fixed|resolved)": "changed $1",
  "START(?:[\\w-]+ ){1,3}(?:was|were|has been|have been) added to (NAME)": "changed $1",
  "(NAME) (?:is|,) an? new (?:function|method|helper|class|type|file)": "added $1",
  "\\b(?:pulled|migrated|transferred) (NAME) (?:from NAME |up |down )?(?:in)?to (NAME)": "moved $1 to $2",
  "\\bwhat (?:was|used to be) (NAME) is now (NAME)": "renamed $1 to $2",
  "STARTnew : (NAMES)": "added $1",
  "START(?:[\\w-]+ ){1,3}(added|created|removed|deleted|EDITED) : (NAMES)": "$1 $2",
  "^(?:also )?adds (.*)": "added $1",
  "\\bfixed (?:(?:an?|the) (?:[\\w-]+ ){1,3}where|how|the way) (?:the )?(NAME)": "changed $1",
  "\\b(?:fixed|improved|EDITED) (NAME) ?['’] ?s (?!signature|NAME)": "changed $1",
  "START(?:the |my |all )+(?:\\w+ )?(?:changes?|fix(?:es)?|edits?) (?:is|are|was|were|lives?|went) (?:an? [\\w-]+ )?(?:in|into) (NAMES)":
    "changed $1",
  "START(?:the )?(NAME)(?: \\w+)? (?:now has|has|gained|gets|takes|accepts) an? (?:new|extra) (?:\\w+ )?(?:NAME )?(?:param|parameter|argument)\\b":
    "changed the signature of $1",
  "\\b(?:added|removed|dropped) (?:the|an?) (?:NAME|\\w+) (?:modifier|qualifier|keyword) (?:to|from|on) (NAMES)":
    "changed the signature of $1",
  "(NAME)(?: \\w+)? , which (?:i|i['’]ve|i have) (?:now |also |then )?(fixed|corrected|rewrote|rewritten|removed|deleted|EDITED)\\b":
    "$2 $1",
  "\\b(?:was|were|been) (added|created|removed|deleted|EDITED) (?:, )?(?:along with|together with|as well as|as w(?:as|ere)) (?:the |its )?(NAMES)":
    "$1 $2",
  "\\b(?:pulled|split|broke|extracted) (?:the )?(NAMES)(?: \\w+)? into (?:its|their) own (?:file|module|package)":
    "moved $1",
  "START(?:the |both )?(NAME(?: , NAME)*(?: ,)? and NAME)(?: \\w+)? (?:now|no longer) (?:both |all )?(?!have|exist|live|are|pass|succeed|fail|work|take|accept)[a-z]+":
    "changed $1",
  "START(?:the |both )?(NAMES)(?: \\w+)? now (?:both |all |also )?(?:take|accept|return)\\b":
    "changed the signature of $1",
  "\\bmade (?:the )?NAME (?:(?:param|parameter|argument) )?(?:(?:optional|required) (?:in|on|for) (NAMES)|(?:of|in|on) (NAME) (?:optional|required))":
    "changed the signature of $1$2",
  "\\b(?:swapped|reversed|EDITED) the (?:parameter|argument) order (?:of|in|for) (NAMES)":
    "changed the signature of $1",
  "\\b(added|removed|deleted) NAME(?: \\w+)? (?:, )?and (?:its|their) (?:[\\w-]+ ){1,2}(?:, )?(NAMES)": "$1 $2",
  "\\b(?:added|created) (?:an? |the )?(?:new )?NAME(?: \\w+)? (?:, )?(?:with|containing|holding|exporting) ((?:an? |the )?NAMES)":
    "added $1",
  "\\b(?:took|taken) (?:[\\w-]+ ){1,4}out of (NAME)": "changed $1",
});

/** "I had to change", "I ended up removing", "the fix was to update": finished work, with the verb in another form. */
const ROUNDABOUT =
  /(?:\b(i (?:only |also |just )?)(?:did|had to|managed to|was able to|ended up|took the liberty of)|\b(?:the|my) (?:actual |real )?(?:fix|solution) was(?: to)?) (\w+)/gi;

const FINISHED = /\b(?:finished|completed) (\w+ing)\b/gi;

/** The sentence in the reader's own words. */
export function reword(tokens: readonly Token[]): Token[] {
  const direct = encode(tokens)
    .replace(FINISHED, (whole, word) => pastOf(word.toLowerCase()) ?? whole)
    .replace(ROUNDABOUT, (whole, subject = "i ", word) => {
      const past = pastOf(word.toLowerCase());
      return past ? subject + past : whole;
    });
  return decode(
    SAME.reduce(
      (words, each) => (mayApply(each, words) ? words.replace(each.pattern(), each.replacement) : words),
      direct,
    ),
    tokens,
  );
}

/** The statements that a sentence only suggests. */
export function suggestions(tokens: readonly Token[]): Token[][] {
  // The file in "`f` in `a.py` now…" would keep the subject from its verb.
  const text = encode(tokens).replace(/^((?:the )?§\d+(?: \w+)?) in §\d+(?= (?:now|no longer|is|has)\b)/i, "$1");
  if (!text.includes("§")) return [];
  return LIKELY.filter((each) => mayApply(each, text)).flatMap(({ pattern, replacement }) =>
    [...text.matchAll(pattern())].map((match) =>
      decode(
        replacement.replace(/\$(\d)/g, (_, group) => match[group] ?? ""),
        tokens,
      ),
    ),
  );
}

function encode(tokens: readonly Token[]): string {
  const isName = (token: Token) => token.word === "" || (nameOf(token)?.plainness ?? "plain") !== "plain";
  return tokens.map((token, at) => (isName(token) || token.text === "§" ? `§${at}` : token.text)).join(" ");
}

function decode(words: string, tokens: readonly Token[]): Token[] {
  return words
    .split(" ")
    .filter(Boolean)
    .map((word) => (word[0] === "§" && tokens[Number(word.slice(1))]) || wordToken(word));
}
