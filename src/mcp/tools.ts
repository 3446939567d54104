import * as v from "valibot";
import { claimListSchema } from "../claims/input.ts";
import { check, recordClaims, structuralDiff, verify } from "../index.ts";
import { GIT_FIELDS, message } from "../library/inputs.ts";
import { VERSION } from "../package.ts";
import { described, readFields } from "../traces/arguments.ts";
import { BLOB_FIELDS } from "../traces/inline.ts";
import { checkOutput, recordOutput, structuralDiffOutput, verifyOutput } from "./outputs.ts";

interface Tool {
  name: string;
  description: string;
  input: v.GenericSchema;
  output: v.GenericSchema;
  writes?: boolean;
  run(args: Record<string, unknown>): Promise<object>;
}

/** The compiler holds the library's result to the output schema. */
function defineTool<Output extends v.GenericSchema<object>>({
  fields,
  call,
  ...tool
}: Omit<Tool, "input" | "run"> & {
  fields: v.ObjectEntries;
  output: Output;
  call(args: never): Promise<NoInfer<v.InferInput<Output>>>;
}): Tool {
  // The library checks the values. Here only the keys are, so that an agent cannot reach `cwd`, `contract` or `accept`.
  const keys = v.strictObject(Object.fromEntries(Object.keys(fields).map((key) => [key, v.optional(v.unknown())])));
  return {
    ...tool,
    input: v.object(fields),
    run(args) {
      // Many models fill in every argument, with null or "" for those that they do not want. A blob may be empty.
      const given = Object.entries(readFields(keys, args, "usage")).filter(
        ([key, value]) => value !== null && (value !== "" || key.endsWith("_blob")),
      );
      return call(Object.fromEntries(given) as never);
    },
  };
}

const claimed_actions = described(claimListSchema, "What you say that the edit does, one entry for each thing.");

export const TOOLS: Tool[] = [
  defineTool({
    name: "check_changes",
    description:
      "Reads the repository's uncommitted change itself and judges it: whether your claims are true (uses left in " +
      "other files included), whether it keeps to the contract, and whether it left placeholders or conflict markers. " +
      "Call it before you report that work is done. Given no claims or message, it judges the recorded claims.",
    fields: { claimed_actions: v.optional(claimed_actions), message, ...GIT_FIELDS },
    output: checkOutput,
    call: check,
  }),
  defineTool({
    name: "record_claims",
    description:
      "Records claims about finished work, which the hooks hold the coming commit to, and says whether each is true " +
      "of the work tree now. A refuted claim stays recorded: finish the work, or withdraw it with `diffgate claim --drop N`.",
    fields: { claimed_actions },
    output: recordOutput,
    writes: true,
    call: recordClaims,
  }),
  defineTool({
    name: "verify_edit",
    description:
      "Judges claims against two versions of a file that you supply, and reads no source from disk. For an edit that " +
      "is already written, use check_changes.",
    fields: {
      ...BLOB_FIELDS,
      before_blob: v.unwrap(BLOB_FIELDS.before_blob),
      after_blob: v.unwrap(BLOB_FIELDS.after_blob),
      language: v.unwrap(BLOB_FIELDS.language),
      claimed_actions,
    },
    output: verifyOutput,
    call: verify,
  }),
  defineTool({
    name: "structural_diff",
    description:
      "Lists the symbols that were added, deleted, renamed, moved or changed: in the repository's uncommitted change " +
      "or, if you supply them, between two versions of a file.",
    fields: { ...BLOB_FIELDS, ...GIT_FIELDS },
    output: structuralDiffOutput,
    call: structuralDiff,
  }),
  defineTool({
    name: "diffgate_version",
    description: "The version of diffgate that serves these tools.",
    fields: {},
    output: v.object({ version: v.string() }),
    call: async () => ({ version: VERSION }),
  }),
];
