import {
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { errnoOf } from "../files.ts";
import type { Verdict } from "../gate/verdict.ts";
import { commonDir, type Location } from "../git/locate.ts";
import { LIMITS } from "../limits.ts";
import { type Entry, LOG_VERSION, type Moment } from "./entry.ts";

export interface LoggedCheck {
  moment: Moment;
  /** The agent's client; absent for a person. */
  client?: string;
  verdict: Pick<Verdict, "passed" | "claims" | "violations" | "findings">;
  retry?: boolean;
}

const CURRENT = "log.jsonl";
/** Sorts by age, and before the current file. */
const SEGMENT = /^log(-\d+-\w+)?\.jsonl$/;
const SEGMENT_BYTES = LIMITS.logBytes / 8;
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NOFOLLOW;

/** All worktrees share one log, so that it outlives each of them. */
export function logFolder(location: Location): string {
  return join(commonDir(location), "diffgate", "stats");
}

/** The files of a log, oldest first. */
export function logSegments(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => SEGMENT.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function logCheck(location: Location, check: LoggedCheck): void {
  try {
    const folder = logFolder(location);
    const entry = entryOf(check);
    // The leading line end parts this entry from whatever a killed writer left unfinished.
    const size = append(join(folder, CURRENT), `\n${JSON.stringify(entry)}\n`);
    if (size >= SEGMENT_BYTES) rotate(folder, entry.id);
  } catch {
    // A full or read-only disk must not change a verdict.
  }
}

function entryOf({ moment, client, verdict, retry }: LoggedCheck): Entry {
  const count = (status: string) => verdict.claims.filter((result) => result.status === status).length || undefined;
  const findings = (severity: string) => verdict.findings.filter((finding) => finding.severity === severity);
  const codes = (items: { code: string }[]) => (items.length ? [...new Set(items.map(({ code }) => code))] : undefined);
  const refuted: Record<string, number> = {};
  for (const { claim, status } of verdict.claims) {
    if (status === "refuted") refuted[claim.kind] = (refuted[claim.kind] ?? 0) + 1;
  }
  return {
    v: LOG_VERSION,
    id: Math.floor(Math.random() * 2 ** 40).toString(36),
    time: new Date().toISOString(),
    moment,
    agent: client ?? "person",
    passed: verdict.passed,
    retry,
    verified: count("verified"),
    unverifiable: count("unverifiable"),
    refuted: count("refuted") ? refuted : undefined,
    rules: codes([...verdict.violations, ...findings("error")]),
    warnings: codes(findings("warning")),
  };
}

/** One write in append mode, which the system keeps whole beside other writers. Returns the file's size. */
function append(path: string, text: string): number {
  let descriptor: number;
  try {
    descriptor = openSync(path, APPEND);
  } catch (error) {
    if (errnoOf(error) !== "ENOENT") throw error;
    mkdirSync(dirname(path), { recursive: true });
    descriptor = openSync(path, APPEND);
  }
  try {
    writeSync(descriptor, text);
    return fstatSync(descriptor).size;
  } finally {
    closeSync(descriptor);
  }
}

/** Each writer picks its own name, so two that rotate at once make a short segment and overwrite nothing. */
function rotate(folder: string, id: string): void {
  renameSync(join(folder, CURRENT), join(folder, `log-${Date.now()}-${id}.jsonl`));
  let room = LIMITS.logBytes - SEGMENT_BYTES;
  for (const segment of logSegments(folder).reverse()) {
    room -= statSync(segment, { throwIfNoEntry: false })?.size ?? 0;
    if (room < 0 && !segment.endsWith(CURRENT)) rmSync(segment, { force: true });
  }
}
