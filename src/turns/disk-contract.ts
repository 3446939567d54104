import { type Contract, DEFAULT_CONTRACT } from "../contract/contract.ts";
import { findContract } from "../contract/find.ts";
import { CONTRACT_PLACES } from "../contract/gate-files.ts";
import { normalizeText } from "../text/decode.ts";
import { guardedText } from "./guarded.ts";
import { oldText } from "./old-texts.ts";
import type { Session } from "./session.ts";

/** For a turn with no note: the contract on the disk, less whatever the agent's edits have done to it. */
export function contractBeforeEdits(session: Session): Contract {
  const read = (path: string) => {
    const { text } = oldText(session, "first", path) ?? { text: guardedText(session.root, path) };
    return typeof text === "string" ? { text: normalizeText(text) } : undefined;
  };
  return findContract(read, CONTRACT_PLACES) ?? DEFAULT_CONTRACT;
}
