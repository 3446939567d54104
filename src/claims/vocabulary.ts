import type { ClaimKind } from "./claim.ts";

const VERBS: Record<ClaimKind, string> = {
  add: "add adds added introduce introduces introduced create creates created define defines defined",
  delete: "delete deletes deleted remove removes removed drop drops dropped",
  rename: "rename renames renamed",
  move: "move moves moved relocate relocates relocated",
  signature_change:
    "signature_change signature-change signaturechange signature_changed change_signature retype retyped",
  modify:
    "modify modifies modified change changes changed update updates updated edit edits edited fix fixes fixed " +
    "refactor refactors refactored rewrite rewrites rewrote implement implements implemented",
};

/** Lower-case verbs. */
export const KIND_OF_VERB: ReadonlyMap<string, ClaimKind> = new Map(
  Object.entries(VERBS).flatMap(([kind, verbs]) => verbs.split(" ").map((verb) => [verb, kind as ClaimKind] as const)),
);

export const SYMBOL_NOUN =
  /^(?:(?:function|func|fn|def|method|helper|struct|interface|trait|enum|variant|type|typedef|constant|const|variable|var|field|member|namespace|macro|component|constructor|getter|setter|symbol)s?|(?:class|alias)(?:es)?|propert(?:y|ies))$/;
export const FILE_NOUN = /^(?:files?|folder|directory)$/;
export const PARAMETER_NOUN = /^(?:parameter|param|argument|arg)s?$/;
/** Words before a name that say nothing about which one it is. */
export const FILLER =
  /^(?:the|an?|new|old|unused|private|public|protected|static|async|export|exported|module|package|called|named)$/;
export const SIGNATURE_OF = /^(?:the )?(?:signatures?(?: of| for)?|(?:return type|parameters|arguments) of)$/;
/** `fix a bug in parse` is about `parse`. */
export const FAULT_IN = /^(?:the |an? )?(?:bugs?|typos?|crash|regression) in$/;
