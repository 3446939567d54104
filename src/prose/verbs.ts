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
  form: "base" | "present" | "past";
}

/** Base forms, each with its past forms after slashes where they are not regular. */
const VERBS: [ClaimKind, Sense, string][] = [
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
  ["modify", "place", "replace bump swap/swapped tighten"],
];

export const VERB_FORMS: ReadonlyMap<string, Verb> = new Map(
  VERBS.flatMap(([kind, sense, verbs]) =>
    verbs.split(" ").flatMap((verb) => {
      const [base = "", ...past] = verb.split("/");
      const present = base.replace(/y$/, "ie").replace(/(x|ch)$/, "$1e");
      const forms: [string, Verb["form"]][] = [
        [base, "base"],
        [`${present}s`, "present"],
        ...(past.length > 0 ? past : [base.replace(/e?$/, "ed")]).map((word): [string, "past"] => [word, "past"]),
      ];
      return forms.map(([word, form]) => [word, { kind, sense, form }] as const);
    }),
  ),
);
