import type { Content } from "../change/change.ts";
import { DiffgateError } from "../errors.ts";
import type { Contract } from "./contract.ts";
import { contractFromText } from "./formats.ts";

export type Reader = (path: string) => Content | undefined;

/** The first of `places` that holds a contract. `revision` names where they are read from, for errors. */
export function findContract(read: Reader, places: readonly string[], revision?: string): Contract | undefined {
  for (const path of places) {
    const content = read(path);
    const source = revision ? `${revision}:${path}` : path;
    if (content?.unreadable && path !== "package.json") {
      const remedy = "A contract must be a plain file, saved as UTF-8.";
      throw new DiffgateError("bad_contract", `${source} is ${content.unreadable}. ${remedy}`);
    }
    const contract = content?.text === undefined ? undefined : contractFromText(content.text, path, source);
    if (contract) return contract;
  }
  return undefined;
}

/** A change cannot loosen its own rules: what the committed contract forbids stays forbidden. */
export function holdingForbid(working: Contract, committed: Contract | undefined): Contract {
  const heldForbid = committed?.forbid ?? [];
  const isSame = heldForbid.join("\0") === working.forbid.join("\0");
  return heldForbid.length === 0 || isSame ? working : { ...working, heldForbid };
}
