import type { ClaimKind } from "../claims/claim.ts";

/**
 * "edit": the text of the thing changed. "outcome": its behaviour did, perhaps through code that it uses.
 * "fill": it now has a working body. "extract": what follows `into` is the new thing. "place": only `in X` is a claim.
 */
export type Sense = "edit" | "outcome" | "fill" | "extract" | "place";

export interface Action {
  kind: ClaimKind;
  sense: Sense;
}

export interface Verb extends Action {
  form: "base" | "present" | "past" | "gerund";
  /**
   * "plain": it means an edit wherever it stands. "reported": only in "I did so", and not in a subject line or a passive.
   * "loose": it has an everyday meaning too, as in "built `app`".
   */
  trust: "plain" | "reported" | "loose";
}

/** Base forms, each with its past forms after slashes where they are not regular. */
type Verbs = [ClaimKind, Sense, string][];

const PLAIN: Verbs = [
  ["add", "edit", "add create introduce define declare write/wrote/written insert"],
  ["add", "extract", "extract factor"],
  ["delete", "edit", "delete remove drop/dropped eliminate"],
  ["rename", "edit", "rename"],
  ["move", "edit", "move relocate"],
  ["modify", "fill", "implement reimplement"],
  [
    "modify",
    "edit",
    "update modify/modified change edit touch rewrite/rewrote/rewritten refactor rework revise adjust tweak alter " +
      "simplify/simplified restructure convert patch clean",
  ],
  ["modify", "outcome", "fix correct repair improve optimize optimise harden extend enhance make/made"],
  ["modify", "place", "replace swap/swapped"],
];

const REPORTED: Verbs = [
  ["add", "edit", "scaffold"],
  ["add", "place", "append prepend"],
  ["delete", "place", "strip/stripped"],
  ["modify", "edit", "bump increase decrease lower reorder reorganize reorganise tidy/tidied amend annotate reword"],
  [
    "modify",
    "outcome",
    "guard teach/taught instrument streamline vectorize parallelize memoize overhaul redesign modernize generalize " +
      "tighten relax loosen widen wrap/wrapped port speed/sped cap/capped",
  ],
  ["modify", "place", "enable disable"],
];

const LOOSE: Verbs = [
  ["add", "edit", "build/built generate author"],
  ["add", "extract", "consolidate merge fold combine unify/unified split/split break/broke/broken pull"],
  ["delete", "edit", "inline kill prune retire purge scrap/scrapped"],
  ["move", "edit", "lift hoist promote shift"],
  [
    "modify",
    "outcome",
    "migrate switch give/gave mark expand raise reduce set/set " +
      "resolve address turn deprecate document narrow redo/redid/redone",
  ],
  ["modify", "place", "put/put wire handle"],
];

function conjugate(table: Verbs, trust: Verb["trust"]): [string, Verb][] {
  return table.flatMap(([kind, sense, verbs]) =>
    verbs.split(" ").flatMap((verb) => {
      const [base = "", ...irregular] = verb.split("/");
      const past = irregular.length > 0 ? irregular : [base.replace(/e?$/, "ed")];
      const doubled = /^(?:put|set|split)$/.test(base) ? `${base}t` : past[0]?.match(/^(.*pp)ed$/)?.[1];
      const forms: [string, Verb["form"]][] = [
        [base, "base"],
        [`${base.replace(/y$/, "ie").replace(/(x|ch|ss|o)$/, "$1e")}s`, "present"],
        [`${doubled ?? base.replace(/e$/, "")}ing`, "gerund"],
        ...past.map((word): [string, "past"] => [word, "past"]),
      ];
      return forms.map(([word, form]): [string, Verb] => [word, { kind, sense, form, trust }]);
    }),
  );
}

/** The plain verbs, which alone can head a list. */
export const VERB_FORMS: ReadonlyMap<string, Verb> = new Map(conjugate(PLAIN, "plain"));
const LESS_PLAIN = new Map([...conjugate(REPORTED, "reported"), ...conjugate(LOOSE, "loose")]);

/** Verbs of looking, running and leaving alone, and the adjectives of a review's findings. */
const CHANGES_NOTHING =
  /^(?:ran|re-?ran|(?:re-?)?read|kept|took|went|found|left|rebuilt|(?:look|(?:re-?|double-|type-?)?check|verifi|confirm|(?:re-?)?test|review|inspect|examin|investigat|notic|spott|trac|track|search|grepp|scann|audit|analy[sz]|profil|benchmark|measur|compar|count|locat|identifi|diagnos|reproduc|observ|discover|explor|studi|debugg|stepp|walk|us|reus|call|invok|execut|open|clos|view|list|skipp|ignor|avoid|miss|need|want|expect|assum|consider|decid|mention|flagg|not|explain|describ|suggest|recommend|propos|ask|follow|copi|mirror|bas|model|start|stopp|restart|finish|pass|fail|succeed|work|install|compil|lint|validat|deploy|push|committ|stag|preserv|retain|paus|un\w+|hard-?cod|duplicat|nest|relat|affect|cover|exercis)ed)$/;

/** Any other past form may be an edit of some kind. */
export const SOME_EDIT: Verb = { kind: "modify", sense: "outcome", form: "past", trust: "loose" };

export function verbOf(word: string): Verb | undefined {
  const isOtherEdit = /^[a-z-]{3,}ed$/.test(word) && !CHANGES_NOTHING.test(word);
  return VERB_FORMS.get(word) ?? LESS_PLAIN.get(word) ?? (isOtherEdit ? SOME_EDIT : undefined);
}

export function isPast(word: string): boolean {
  return /^\w{2,}ed$/.test(word) || CHANGES_NOTHING.test(word) || verbOf(word)?.form === "past";
}

/** The past form of a plain verb. Each verb's forms are listed together, with its past forms last. */
export function pastOf(word: string): string | undefined {
  const forms = [...VERB_FORMS];
  const at = forms.findIndex(([each]) => each === word);
  return at === -1 ? undefined : forms.slice(at).find(([, { form }]) => form === "past")?.[0];
}
