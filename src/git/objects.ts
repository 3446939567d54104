import { LIMITS } from "../limits.ts";
import type { Repository } from "./repository.ts";
import { spawnGit } from "./run.ts";

/** `unknown`: no blob has that name. `absent`: a partial clone has not fetched it. */
export type Blob = Buffer | "unknown" | "absent" | "too_large";

const BATCH_BYTES = 4 * LIMITS.sourceBytes;
/** Older git dies at each blob that a partial clone lacks, and has to be started again. */
const MOST_RESTARTS = 50;
const HEADER = /^[0-9a-f]+ (\w+) (\d+)$/;

/** Reads blobs by id or as `tree:path`, in order, with as few processes as their size allows. */
export function readBlobs(repo: Repository, names: readonly string[]): Blob[] {
  const blobs: Blob[] = [];
  for (let restarts = 0; blobs.length < names.length; ) {
    if (restarts > MOST_RESTARTS) return names.map((_, at) => blobs[at] ?? "absent");
    const input = `${names.slice(blobs.length).join("\n")}\n`;
    const { stdout, status, overflowed } = spawnGit(repo, ["cat-file", "--batch"], { input, maxBytes: BATCH_BYTES });
    parseBatch(stdout, blobs);
    if (status !== 0 && !overflowed && blobs.length < names.length) {
      blobs.push("absent");
      restarts++;
    }
  }
  return blobs;
}

function parseBatch(output: Buffer, blobs: Blob[]): void {
  for (let at = 0, end = output.indexOf("\n"); end !== -1; end = output.indexOf("\n", at)) {
    const [, type, size] = HEADER.exec(output.toString("latin1", at, end)) ?? [];
    at = end + 1;
    if (size === undefined) {
      blobs.push("unknown");
      continue;
    }
    const length = Number(size);
    if (length > LIMITS.sourceBytes) blobs.push("too_large");
    else if (at + length > output.length) return;
    else blobs.push(type === "blob" ? output.subarray(at, at + length) : "unknown");
    at += length + 1;
  }
}
