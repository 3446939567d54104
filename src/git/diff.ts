import type { Hunk } from "../change/change.ts";
import { LIMITS } from "../limits.ts";
import type { Repository } from "./repository.ts";
import { gitBytes, spawnGit } from "./run.ts";

export interface Entry {
  path: string;
  mode: string;
  id: string;
}

export interface DiffRecord {
  /** Git's letter: A, D, M, R, T, or U for a path still in conflict. */
  status: string;
  before: Entry;
  after: Entry;
}

export interface Diff {
  records: DiffRecord[];
  /** Undefined where git gave no lines, as for a file that its attributes call binary. */
  hunks(record: DiffRecord): Hunk[] | undefined;
}

/** Without `after`, the index. */
export interface Comparison {
  before: string;
  after?: string;
}

/** Keeps git from reading whole, or printing, a file that would not be parsed. */
const BIG_FILES = ["-c", `core.bigFileThreshold=${LIMITS.sourceBytes}`];
const RAW = ["--raw", "-z", "--no-abbrev", "--ignore-submodules=none"];
const PATCH = ["-p", "-U0", "--full-index", "--no-ext-diff", "--no-textconv"];
const RENAMES = ["-M", `-l${LIMITS.renameCandidates}`];

/** Plumbing, so that a person's diff settings do not apply. One process gives the files and their lines. */
export function diff(repo: Repository, { before, after }: Comparison): Diff {
  const command = after ? ["diff-tree", "-r"] : ["diff-index", "--cached", "--ita-invisible-in-index"];
  const args = (options: string[]) => [
    ...BIG_FILES,
    ...command,
    ...RAW,
    ...options,
    before,
    ...(after ? [after] : []),
    "--",
  ];
  const full = spawnGit(repo, args([...RENAMES, ...PATCH]), { maxBytes: LIMITS.inputBytes });
  // Exact renames need no content, so they survive absent blobs and a patch too large to hold.
  return parseDiff(full.status === 0 ? full.stdout : gitBytes(repo, args(["-M100%"])));
}

const COLON = 0x3a;

function parseDiff(output: Buffer): Diff {
  const records: DiffRecord[] = [];
  let at = 0;
  const field = () => {
    const start = at;
    at = output.indexOf(0, start) + 1;
    return output.toString("utf8", start, at - 1);
  };
  while (output[at] === COLON) {
    const [beforeMode = "", afterMode = "", beforeId = "", afterId = "", score = ""] = field().slice(1).split(" ");
    const status = score.charAt(0);
    const path = field();
    records.push({
      status,
      before: { path, mode: beforeMode, id: beforeId },
      after: { path: status === "R" ? field() : path, mode: afterMode, id: afterId },
    });
  }

  let sections: Map<string, Buffer> | undefined;
  return {
    records,
    hunks({ before, after }) {
      if (before.id === after.id) return [];
      sections ??= indexSections(output.subarray(at));
      const section = sections.get(`${before.id}..${after.id}`);
      return section && !section.includes(0) ? parseHunks(section.toString()) : undefined;
    },
  };
}

/** Each file's patch by its pair of blob ids, which unlike its name needs no unquoting. */
function indexSections(patch: Buffer): Map<string, Buffer> {
  const sections = new Map<string, Buffer>();
  for (let start = patch.indexOf("\nindex "); start !== -1; ) {
    const next = patch.indexOf("\ndiff --git ", start);
    const end = next === -1 ? patch.length : next;
    const ids = patch.toString("latin1", start + "\nindex ".length, patch.indexOf("\n", start + 1));
    sections.set(ids.split(" ", 1)[0] ?? "", patch.subarray(start, end));
    start = patch.indexOf("\nindex ", end);
  }
  return sections;
}

const HUNK_HEADER = /^@@ -(\d+)(,0)?\S* \+(\d+)(,0)?/;

function parseHunks(section: string): Hunk[] | undefined {
  const start = section.indexOf("\n@@ ");
  if (start === -1) return undefined;
  const hunks: Hunk[] = [];
  let open: Hunk | undefined;
  for (const line of section.slice(start + 1).split("\n")) {
    const text = line.slice(line[1] === "\uFEFF" ? 2 : 1, line.endsWith("\r") ? -1 : undefined);
    if (line[0] === "+") open?.added.push(text);
    else if (line[0] === "-") open?.removed.push(text);
    else if (line[0] === "@") {
      // Git numbers an empty side by the line before the gap.
      const [, before, noneBefore, after, noneAfter] = HUNK_HEADER.exec(line) ?? [];
      const beforeLine = Number(before) + (noneBefore ? 1 : 0);
      open = { beforeLine, afterLine: Number(after) + (noneAfter ? 1 : 0), removed: [], added: [] };
      hunks.push(open);
    }
  }
  return hunks;
}
