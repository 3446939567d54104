import { isUtf8 } from "node:buffer";
import { basename, dirname, join, resolve } from "node:path";
import { DiffgateError } from "../errors.ts";
import { git, records } from "../git/run.ts";
import { realPath } from "../paths.ts";
import { type Entry, isSameEntry, readEntry } from "./entry.ts";
import { Receipt } from "./receipt.ts";
import { belongsTo, displayPath, type Site } from "./site.ts";

export interface Step {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
  /** What the file is for. A step without one is bookkeeping, and is not shown. */
  purpose?: string;
}

/**
 * Everything that an install or uninstall will change, worked out before the first write.
 * Reads see the planned state. Relative paths start at the root.
 */
export class Plan {
  readonly site: Site;
  readonly receipt: Receipt;
  readonly notes = new Set<string>();
  readonly warnings = new Set<string>();
  readonly configChanges: { args: string[]; key: string }[] = [];
  readonly #steps = new Map<string, Step>();
  #trackedFiles: string[] | undefined;

  constructor(site: Site) {
    this.site = site;
    this.receipt = new Receipt(site);
  }

  get steps(): Step[] {
    return [...this.#steps.values()].filter(({ before, after }) => !isSameEntry(before, after));
  }

  get trackedFiles(): string[] {
    this.#trackedFiles ??= records(git(this.site.repo, ["ls-files", "-z"]));
    return this.#trackedFiles;
  }

  /** Files with this name that git tracks, shallowest first; the root's even if it is not tracked yet. */
  filesNamed(name: string): string[] {
    const nested = this.trackedFiles.filter((path) => path.endsWith(`/${name}`) && !path.includes("node_modules/"));
    nested.sort((a, b) => a.split("/").length - b.split("/").length);
    return [name, ...nested].filter((path) => this.exists(path));
  }

  /** The path's own place: a link at the end of it is not followed. */
  #place(path: string): string {
    const full = resolve(this.site.root, path);
    return join(realPath(dirname(full)), basename(full));
  }

  /** Where the path's content lies. */
  target(path: string): string {
    const place = this.#place(path);
    const entry = this.entry(place);
    return entry && "link" in entry ? realPath(resolve(dirname(place), entry.link)) : place;
  }

  nameOf(path: string): string {
    return displayPath(this.site, resolve(this.site.root, path));
  }

  entry(path: string): Entry | undefined {
    const place = this.#place(path);
    const step = this.#steps.get(place);
    return step ? step.after : readEntry(place);
  }

  #file(path: string): { bytes: Buffer; mode: number } | undefined {
    const entry = this.entry(this.target(path));
    return entry && "bytes" in entry ? entry : undefined;
  }

  exists(path: string): boolean {
    return this.#file(path) !== undefined;
  }

  isExecutable(path: string): boolean {
    const file = this.#file(path);
    return file !== undefined && (process.platform === "win32" || (file.mode & 0o100) !== 0);
  }

  /** For looking at only: a missing file is empty, and bytes that are not UTF-8 are mangled. */
  peek(path: string): string {
    return this.#file(path)?.bytes.toString() ?? "";
  }

  /** The exact text, BOM and line ends included. */
  text(path: string): string | undefined {
    const bytes = this.#file(path)?.bytes;
    if (!bytes || isUtf8(bytes)) return bytes?.toString();
    throw new DiffgateError("bad_settings", `${this.nameOf(path)} is not UTF-8 text. Save it as UTF-8.`);
  }

  /** Replaces or removes whatever lies at the path. */
  put(path: string, after: Entry | undefined, purpose?: string): void {
    const place = this.#place(path);
    if (isSameEntry(this.entry(place), after)) return;
    this.#stayInside(path, place);
    this.#steps.set(place, { path: place, before: readEntry(place), after, purpose });
  }

  /** Writes text, through a link that stays in the repository. An existing file keeps its mode unless one is given. */
  write(path: string, text: string, purpose?: string, mode?: number): void {
    const target = this.target(path);
    const entry = { bytes: Buffer.from(text), mode: mode ?? this.#file(path)?.mode ?? 0o644 };
    if (!isSameEntry(this.entry(target), entry)) this.#stayInside(path, target);
    this.put(target, entry, purpose);
  }

  #stayInside(path: string, place: string): void {
    if (belongsTo(this.site, place)) return;
    throw new DiffgateError(
      "bad_settings",
      `${this.nameOf(path)} leads out of the repository by a symbolic link, to ${place}. diffgate does not write there.`,
    );
  }
}
