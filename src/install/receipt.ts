import { relative } from "node:path";
import * as v from "valibot";
import { forwardSlashes, isBelow } from "../paths.ts";
import { readEntry } from "./entry.ts";
import { privatePath, type Site } from "./site.ts";

export const RECEIPT_FILE = "installed.json";

const Stored = v.object({
  version: v.literal(1),
  edits: v.record(v.string(), v.object({ before: v.nullable(v.string()), after: v.string() })),
  theirs: v.array(v.string()),
});
type Edit = v.InferOutput<typeof Stored>["edits"][string];

/**
 * What was there before the install, so that it can come back byte for byte. A teammate's clone has no receipt,
 * and neither a missing nor a damaged one stops anything: diffgate's entries are then cut out one by one.
 */
export class Receipt {
  readonly #site: Site;
  readonly #data: v.InferOutput<typeof Stored>;

  constructor(site: Site) {
    const stored = load(privatePath(site, RECEIPT_FILE));
    this.#site = site;
    this.#data = stored ?? { version: 1, edits: {}, theirs: [] };
  }

  /** The same from every worktree, and after the clone is moved. */
  #key(path: string): string {
    const { root, commonDir } = this.#site;
    return forwardSlashes(isBelow(path, commonDir) ? `.git/${relative(commonDir, path)}` : relative(root, path));
  }

  editOf(path: string): Edit | undefined {
    return this.#data.edits[this.#key(path)];
  }

  recordEdit(path: string, edit: Edit): void {
    this.#data.edits[this.#key(path)] = edit;
  }

  /** Whether a file or an empty folder that uninstalling would remove was there first. */
  isTheirs(path: string): boolean {
    return this.#data.theirs.includes(this.#key(path));
  }

  recordTheirs(path: string): void {
    if (!this.isTheirs(path)) this.#data.theirs.push(this.#key(path));
  }

  toString(): string {
    return `${JSON.stringify(this.#data, null, 2)}\n`;
  }
}

function load(path: string): v.InferOutput<typeof Stored> | undefined {
  const entry = readEntry(path);
  if (!entry || "link" in entry) return undefined;
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), entry.bytes.toString());
  return result.success ? result.output : undefined;
}
