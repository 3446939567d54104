import * as v from "valibot";
import { described } from "../traces/arguments.ts";
import { BLOB_FIELDS } from "../traces/inline.ts";

export const GIT_FIELDS = {
  staged: v.optional(described(v.boolean(), "Take the index in place of the work tree.")),
  base: v.optional(described(v.string(), "Take everything since the merge base with this revision.")),
  head: v.optional(described(v.string(), "With base, the revision to end at.")),
};

export const message = v.optional(
  described(v.string(), "Prose to read claims from, such as your summary of the work."),
);

const cwd = v.optional(v.string(), () => process.cwd());
/** `parseClaims` checks the items, and accepts more spellings than a schema could list. */
const claimed_actions = v.array(v.unknown());
const CHANGE_FIELDS = { ...GIT_FIELDS, diff: v.optional(v.string()), cwd };

/** Unknown keys are let through, so that a trace can be passed as it is; every key that matters is required. */
export const verifyInput = v.object({ ...BLOB_FIELDS, claimed_actions, cwd });

/** Strict, since a mistyped key would leave its claims unchecked and the change passed. */
export const checkInput = v.strictObject({
  claimed_actions: v.optional(claimed_actions),
  message,
  ...CHANGE_FIELDS,
  actor: v.optional(v.picklist(["agent", "person"]), "agent"),
  contract: v.optional(v.string()),
  accept: v.optional(v.array(v.string())),
});

export const recordInput = v.strictObject({ claimed_actions, cwd });

export const diffInput = v.strictObject({ ...BLOB_FIELDS, ...CHANGE_FIELDS });
