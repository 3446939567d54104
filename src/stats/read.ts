import { basename, dirname } from "node:path";
import * as v from "valibot";
import { DiffgateError } from "../errors.ts";
import { isFolder, nameOf, readInputBytes } from "../files.ts";
import { commonDir, type Location, locateRepository } from "../git/locate.ts";
import { normalizeText } from "../text/decode.ts";
import { type Entry, LOG_VERSION } from "./entry.ts";
import { logFolder, logSegments } from "./log.ts";

export type RepositoryEntry = Entry & { repository: string };

export interface SkippedLine {
  file: string;
  line: number;
  problem: string;
}

export interface Log {
  /** Oldest first. */
  entries: RepositoryEntry[];
  skipped: SkippedLine[];
}

/** A commit that comes later than this after a rejected one is new work. */
const RETRY_WINDOW_MS = 60 * 60 * 1000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const EntrySchema = v.object({
  v: v.literal(LOG_VERSION),
  id: v.string(),
  time: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.toDate(),
    v.transform((date) => date.toISOString()),
  ),
  moment: v.string(),
  agent: v.string(),
  passed: v.boolean(),
  retry: v.optional(v.boolean()),
  verified: v.optional(count),
  unverifiable: v.optional(count),
  refuted: v.optional(v.record(v.string(), count)),
  rules: v.optional(v.array(v.string())),
  warnings: v.optional(v.array(v.string())),
  repository: v.optional(v.string()),
});

/** Adds up repositories and exported logs. An entry that several of them hold counts once. */
export function readLogs(sources: readonly string[]): Log {
  const logs = sources.map((source) => (isFolder(source) ? readRepository(source) : readExport(source)));
  const distinct = new Map(logs.flatMap((log) => log.entries).map((entry) => [entry.time + entry.id, entry]));
  return {
    entries: [...distinct.values()].sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time))),
    skipped: logs.flatMap((log) => log.skipped),
  };
}

function readRepository(path: string): Log {
  const location = locateRepository(path);
  if (!location) {
    const advice = "Name a repository, or a log exported with --format jsonl.";
    throw new DiffgateError("not_a_repository", `"${path}" is not in a git repository. ${advice}`);
  }
  const folder = logFolder(location);
  return readFiles(isFolder(folder) ? logSegments(folder) : [], repositoryName(location));
}

function repositoryName(location: Location): string {
  const shared = commonDir(location);
  return basename(basename(shared) === ".git" ? dirname(shared) : shared, ".git");
}

function readExport(path: string): Log {
  const log = readFiles([path], basename(path, ".jsonl"));
  const [first] = log.skipped;
  if (!first || log.entries.length > 0) return log;
  throw new DiffgateError(
    "bad_log",
    `${first.file}:${first.line}: ${first.problem}, and no other line is an entry. Export a log with "diffgate stats --format jsonl".`,
  );
}

function readFiles(files: readonly string[], repository: string): Log {
  const log: Log = { entries: [], skipped: [] };
  for (const file of files) {
    // Decoded leniently: bytes that a crash garbled must cost only their own line.
    const lines = readInputBytes(file).toString().split("\n");
    for (const [index, line] of lines.entries()) {
      const text = normalizeText(line).trim();
      if (text === "" || text.startsWith("#")) continue;
      const entry = parseEntry(text);
      if (typeof entry === "string") log.skipped.push({ file: nameOf(file), line: index + 1, problem: entry });
      else log.entries.push({ ...entry, repository: entry.repository ?? repository });
    }
  }
  markRetriedCommits(log.entries);
  return log;
}

/** The entry, or what is wrong with it. */
function parseEntry(line: string): Entry | string {
  let data: { v?: unknown } | null;
  try {
    data = JSON.parse(line);
  } catch {
    return "not JSON, or cut short";
  }
  if (typeof data?.v === "number" && data.v > LOG_VERSION) return "written by a later release of diffgate";
  const result = v.safeParse(EntrySchema, data);
  if (result.success) return result.output;
  const key = v.getDotPath(result.issues[0]);
  return key ? `"${key}" is missing or wrong` : "not a log entry";
}

/** A git hook keeps no memory of the last attempt, so the log is what tells a retry. */
function markRetriedCommits(entries: readonly RepositoryEntry[]): void {
  const latest = new Map<string, Entry>();
  for (const entry of entries) {
    if (entry.moment !== "commit" && entry.moment !== "message") continue;
    const key = JSON.stringify([entry.repository, entry.agent, entry.moment]);
    const previous = latest.get(key);
    entry.retry ??= previous?.passed === false && Date.parse(entry.time) - Date.parse(previous.time) < RETRY_WINDOW_MS;
    latest.set(key, entry);
  }
}
