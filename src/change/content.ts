import { LIMITS } from "../limits.ts";
import { decodeText } from "../text/decode.ts";
import type { Content } from "./change.ts";

export const TOO_LARGE: Content = { unreadable: `over the limit of ${LIMITS.sourceBytes / 1024 / 1024} MiB` };
export const SYMLINK: Content = { unreadable: "a symbolic link" };
export const SUBMODULE: Content = { unreadable: "a submodule", lacks: () => true };

const LFS_POINTER = "version https://git-lfs.github.com/spec/";
/** As in git, a NUL byte this early makes a file binary. */
const BINARY_PROBE_BYTES = 8000;

function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, BINARY_PROBE_BYTES).includes(0);
}

export function contentFromBytes(bytes: Buffer): Content {
  if (bytes.length > LIMITS.sourceBytes) return TOO_LARGE;
  if (isBinary(bytes)) return { unreadable: "binary, or text that is not UTF-8" };
  const text = decodeText(bytes);
  if (text === undefined)
    return { unreadable: "not UTF-8 text", lacks: (word) => /^\w+$/.test(word) && !bytes.includes(word) };
  return text.startsWith(LFS_POINTER) ? { unreadable: "a Git LFS pointer, which is not parsed" } : { text };
}

export function contentFromText(text: string): Content {
  return contentFromBytes(Buffer.from(text));
}
