import { DiffgateError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";
import type { Claim, ClaimKind } from "./claim.ts";
import { checkClaimCount, type Draft, namesPath, settle, type Written } from "./draft.ts";
import { hasDataExtension, isFileName } from "./spelling.ts";
import { FAULT_IN, FILE_NOUN, FILLER, KIND_OF_VERB, PARAMETER_NOUN, SIGNATURE_OF, SYMBOL_NOUN } from "./vocabulary.ts";

const EXAMPLES =
  '"add helper in A", "delete parse from src/a.ts", "rename foo to bar", "move parse from src/a.ts to src/b.ts", ' +
  '"change signature of run", "modify src/a.ts"';

const QUOTED = /`([^`\n]+)`(?:\(\))?|"([^"\n]+)"|'([^'\n]+)'|“([^“”\n]+)”|‘([^‘’\n]+)’/;
const BARE =
  /(?:operator ?(?:\(\)|->\*?|<=>|&&|,)|<=>|\([^()\n]*\)|(?<=\w)<[^<>\n]*>|(?!->|=>|→|&&|['’]s\b|\.(?:\s|$))[^\s;,`])+/;
const TOKEN = new RegExp(`['’]s\\b(?!')|${QUOTED.source}|${BARE.source}|->|=>|&&|[^\\s.]|\\n`, "g");

const SEPARATOR = /^(?:[;,\n]|&&|and)$/;
const PREPOSITION = /^(?:in|inside|within|on|of|from|to|into|->|=>|→)$/;
/** A list's bullet, or the words before the verb. */
const OPENER = /^(?:[-*•]|i|we|(?:i|we)['’]ve|have|also|then)$/;
const ONWARD = /^(?:to|into|as|->|=>|→)$/;
const ROOT_OF = /^(?:repo|repository|project) root$/;

interface Token {
  text: string;
  /** In lower case; empty for a quoted name, which is never a keyword. */
  word: string;
}

/** Reads one or more claims, such as `rename foo to bar; add helper() to A`. */
export function parsePhrase(text: string): Claim[] {
  if (text.length > LIMITS.phraseCharacters) {
    throw new DiffgateError("limit_exceeded", `A claim is over the limit of ${LIMITS.phraseCharacters} characters.`);
  }
  const claims = new PhraseReader(text).readAll();
  checkClaimCount(claims.length, "The phrase");
  return claims;
}

/** In `add f to a.ts and b.ts` or `add f to A and B`, the last name is like the place and unlike the subject. */
function inOtherPlace(earlier: Draft, { subject: name, newName, places, destinations }: Draft): Draft | undefined {
  const [place, ...outer] = earlier.places;
  if (!place || newName || places.length + destinations.length > 0 || earlier.kind === "move") return undefined;
  const shapeOf = ({ text }: Written) =>
    isFileName(text) ? "file" : /^[A-Z][a-z]|^[A-Z]$/.test(text) ? "type" : "other";
  const shape = shapeOf(name);
  if (name.is || shape === "other" || shape !== shapeOf(place) || shape === shapeOf(earlier.subject)) return undefined;
  // The other files of a rename or an edit may hold only uses, so all that is said of them is that they changed.
  const isEdited = shape === "file" && earlier.kind !== "add" && earlier.kind !== "delete";
  if (isEdited) return { kind: "modify", subject: name, places: [], destinations: [] };
  return { ...earlier, places: [name, ...outer] };
}

/** A file holds no files, so `add dist/ to .gitignore` is an edit of `.gitignore`. */
function asEntry(draft: Draft): Draft {
  const { kind, subject, places } = draft;
  const [file] = places;
  const isEntry = subject.is !== "symbol" && (namesPath(subject.text) || subject.text.startsWith("."));
  if ((kind !== "add" && kind !== "delete") || !isEntry || !file || !isFileName(file.text)) return draft;
  if (file.text.endsWith(subject.text)) return draft;
  // `res.json` may be a member, which can be looked for in that file.
  if (/^\w+\.\w+$/.test(subject.text) && hasDataExtension(subject.text)) {
    return { ...draft, subject: { ...subject, is: "symbol" } };
  }
  return { kind: "modify", subject: file, places: [], destinations: [] };
}

class PhraseReader {
  private readonly text: string;
  private readonly tokens: Token[];
  private at = 0;

  constructor(text: string) {
    this.text = text;
    this.tokens = [...text.matchAll(TOKEN)].map(([whole, ...quoted]) => {
      const name = quoted.find(Boolean);
      return name ? { text: name.trim(), word: "" } : { text: whole, word: whole.toLowerCase() };
    });
  }

  readAll(): Claim[] {
    const drafts: Draft[] = [];
    this.skip(SEPARATOR);
    do {
      drafts.push(...this.readClause());
      const rest = this.tokens[this.at];
      if (rest && !this.skip(SEPARATOR))
        this.fail(`"${rest.text}" was not expected; a claim holds names, not a description`);
    } while (this.at < this.tokens.length);
    return drafts.map((draft) => {
      const claim = settle(asEntry(draft));
      return typeof claim === "string" ? this.fail(claim) : claim;
    });
  }

  /** A verb and its subjects. In `add a, b and c to A`, the place belongs to all three. */
  private readClause(): Draft[] {
    const kind = this.readVerb();
    const drafts: Draft[] = [];
    let placed = 0;
    let group: Draft[] = [];
    do {
      const draft = this.readDraft(kind);
      const others = group.map((each) => inOtherPlace(each, draft));
      if (others.length > 0 && others.every((each) => each !== undefined)) {
        drafts.push(...others);
        checkClaimCount(drafts.length, "The phrase");
        placed = drafts.length;
        continue;
      }
      group = [];
      if (draft.places.length + draft.destinations.length > 0) {
        for (const waiting of drafts.slice(placed))
          Object.assign(waiting, { places: draft.places, destinations: draft.destinations });
        group = [...drafts.slice(placed), draft];
        placed = drafts.length + 1;
      }
      drafts.push(draft);
    } while (this.continuesList());
    return drafts;
  }

  private continuesList(): boolean {
    const start = this.at;
    if (this.skip(/^(?:,|and)$/) && this.isName(0) && !(this.startsClause() && this.isName(1))) return true;
    this.at = start;
    return false;
  }

  private startsClause(): boolean {
    return KIND_OF_VERB.has(this.word(0)) || this.word(0) === "signature";
  }

  private readVerb(): ClaimKind {
    this.skip(OPENER);
    const verb = this.tokens[this.at++] ?? this.fail("it is empty");
    if (verb.word === "signature" && this.take(/^changed?:?$/)) {
      if (this.isName(1)) this.take(/^(?:of|for|in)$/);
      return "signature_change";
    }
    const kind = KIND_OF_VERB.get(verb.word.replace(/:$/, ""));
    if (!kind) {
      const hint = didYouMean(verb.text, KIND_OF_VERB.keys());
      return this.fail(`"${excerpt(verb.text)}" is not a verb that it knows`, hint);
    }
    if (kind !== "modify") return kind;
    if (this.takeLeadIn(SIGNATURE_OF)) return "signature_change";
    if (verb.word.startsWith("fix")) this.takeLeadIn(FAULT_IN);
    return kind;
  }

  /** Takes the longest run of words that fits the pattern and that a name follows. */
  private takeLeadIn(pattern: RegExp): boolean {
    const words = [0, 1, 2, 3].map((offset) => this.word(offset));
    const length = [4, 3, 2, 1].find((count) => pattern.test(words.slice(0, count).join(" ")) && this.isName(count));
    this.at += length ?? 0;
    return length !== undefined;
  }

  private readDraft(kind: ClaimKind): Draft {
    const draft: Draft = { kind, subject: this.readName(), places: [], destinations: [] };
    if (this.namesParameter(draft)) return this.readDraft("signature_change");
    this.take(/^['’]s$/);
    if (kind === "modify" && this.take(/^signature$/)) draft.kind = "signature_change";
    let arrived = false;
    while (PREPOSITION.test(this.word(0)) || /^(?:as|at)$/.test(this.word(0))) {
      const preposition = this.word(0);
      this.at++;
      if (this.takeTopLevel()) continue;
      const name = this.readName();
      const onward = ONWARD.test(preposition);
      if (kind === "rename" && onward && !draft.newName) draft.newName = name;
      else if (kind === "move" && onward) [arrived, draft.destinations] = [true, [name]];
      else if (kind === "move" && preposition !== "from" && (arrived || !ONWARD.test(this.word(0)))) {
        (draft.places.length > 0 && !arrived ? draft.places : draft.destinations).push(name);
      } else if (onward && kind === "modify") this.fail('to say that a name changed, write "rename"');
      else (onward && kind === "rename" ? draft.destinations : draft.places).push(name);
    }
    this.take(/^everywhere$/);
    return draft;
  }

  /** `add parameter limit to fetch` is about `fetch`. */
  private namesParameter({ kind, subject }: Draft): boolean {
    if (kind !== "add" && kind !== "delete") return false;
    const ahead = PARAMETER_NOUN.test(subject.text) ? this.isName(0) : PARAMETER_NOUN.test(this.word(0));
    if (!ahead || !PREPOSITION.test(this.word(1))) return false;
    this.at += 2;
    return true;
  }

  /** There is no way to demand the top level, so it is as good as no scope. */
  private takeTopLevel(): boolean {
    const article = this.word(0) === "the" ? 1 : 0;
    const [first, second] = [this.word(article), this.word(article + 1)];
    const length = /^(?:top|module)-level$/.test(first)
      ? 1
      : /^(?:top|module) (?:level|scope)$/.test(`${first} ${second}`)
        ? 2
        : 0;
    if (length > 0) this.at += article + length;
    return length > 0;
  }

  /** A noun counts as one only if a name follows: a function may be called `method`. */
  private readName(): Written {
    let is: Written["is"];
    while (this.isName(1) && !this.isNounAfterName()) {
      if (FILE_NOUN.test(this.word(0))) is = "file";
      else if (SYMBOL_NOUN.test(this.word(0))) is = "symbol";
      else if (!FILLER.test(this.word(0)) && !ROOT_OF.test(`${this.word(0)} ${this.word(1)}`)) break;
      this.at++;
    }
    const name = this.tokens[this.at++];
    if (!name || /^[;,\n]$/.test(name.word)) return this.fail("a name is missing");
    if (this.take(FILE_NOUN)) is = "file";
    else if (this.take(SYMBOL_NOUN) || name.text.endsWith("()")) is = "symbol";
    else this.take(/^(?:module|package)$/);
    return { text: name.text, is };
  }

  /** In `add the helper method` and `add A class`, the last word is the noun. */
  private isNounAfterName(): boolean {
    const { text } = this.tokens[this.at] as Token;
    if (!SYMBOL_NOUN.test(this.word(1)) || this.isName(2)) return false;
    return text !== this.word(0) || (text === "helper" && this.word(1) !== "helper");
  }

  private isName(offset: number): boolean {
    const token = this.tokens[this.at + offset];
    return token !== undefined && !SEPARATOR.test(token.word) && !PREPOSITION.test(token.word);
  }

  private word(offset: number): string {
    return this.tokens[this.at + offset]?.word ?? "";
  }

  private take(pattern: RegExp): boolean {
    if (!pattern.test(this.word(0))) return false;
    this.at++;
    return true;
  }

  private skip(pattern: RegExp): boolean {
    const start = this.at;
    while (this.take(pattern));
    return this.at > start;
  }

  private fail(problem: string, hint = ""): never {
    const message = `Cannot read the claim "${excerpt(this.text)}": ${excerpt(problem, 200)}.${hint} Claims look like ${EXAMPLES}.`;
    throw new DiffgateError("bad_claim", message);
  }
}
