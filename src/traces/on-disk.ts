import { basename, dirname, resolve } from "node:path";
import * as v from "valibot";
import type { Content } from "../change/change.ts";
import { contentFromBytes } from "../change/content.ts";
import type { FileVersions } from "../change/in-memory.ts";
import { parseClaims } from "../claims/input.ts";
import { cleanPath } from "../claims/spelling.ts";
import { DiffgateError } from "../errors.ts";
import { nameOf, readInputBytes, readInputText } from "../files.ts";
import { LIMITS } from "../limits.ts";
import { type Language, languageOfPath, languageOfScript } from "../syntax/languages/index.ts";
import { isRecord, parseJson } from "../text/json.ts";
import { located, readFields } from "./arguments.ts";
import { type Blobs, type ClaimedBlobs, chosenLanguage, requireClaims, requireSource } from "./blobs.ts";

export interface PairFlags {
  before?: string;
  after?: string;
  lang?: string;
}

export function readPair({ before, after, lang }: PairFlags, stated?: Language): Blobs {
  if (before === undefined || after === undefined) {
    throw new DiffgateError("usage", `${before === undefined ? "--before" : "--after"} FILE is missing.`);
  }
  if (before === "-" && after === "-") {
    throw new DiffgateError("usage", "only one of --before and --after can be standard input.");
  }
  const chosen = chosenLanguage(lang, "--lang");
  const contents = { before: readSource(before), after: readSource(after) };
  const language = stated ?? chosen ?? languageOfPath(before) ?? languageOfPath(after) ?? scriptLanguage(contents);
  if (!language) throw unknownExtension(before, "--lang");
  const version = { path: pathAmong([after, before], language), ...contents, language: language.id };
  // `a.py` and `a.py.new` are one name; `before.py` and `after.py` say nothing of the file that they stand for.
  const [stem, other] = [before, after].map((file) => basename(file).split(".")[0]);
  return { versions: [version], lone: stem === other || !contents.before || !contents.after ? "named" : "guessed" };
}

/** As in git, `/dev/null` is the side on which a file does not exist. */
function readSource(file: string): Content | null {
  if (file === "/dev/null") return null;
  return requireSource(contentFromBytes(readInputBytes(file)), nameOf(file));
}

function scriptLanguage({ after }: { after: Content | null }): Language | undefined {
  return languageOfScript(after?.text ?? "");
}

function unknownExtension(file: string, remedy: string): DiffgateError {
  return new DiffgateError("unknown_language", `cannot tell the language of ${file} from its name. Give ${remedy}.`);
}

/** Imports resolve by path, so the first name with a source file's extension stands for the file. */
function pathAmong(names: readonly string[], language: Language | undefined): string {
  const named = names.find((name) => languageOfPath(name));
  return cleanPath(named ?? (names[0] === "-" ? `stdin${language?.extensions[0]}` : (names[0] as string)));
}

/** `labels` has one for each claim of a file that lists several files. */
export function readClaimFile(file: string, flags: PairFlags): ClaimedBlobs & { labels?: string[] } {
  const source = nameOf(file);
  if (file === "-" && (flags.before === "-" || flags.after === "-")) {
    throw new DiffgateError("usage", "only one of --claim-file, --before and --after can be standard input.");
  }
  const data = parseJson(readInputText(file, LIMITS.settingsBytes), source, "bad_claim");
  const schema = v.object({
    language: v.nullish(v.string()),
    base_dir: v.nullish(v.string()),
    files: v.optional(v.array(v.unknown())),
  });
  const fields = isRecord(data) ? located(source, () => readFields(schema, data, "bad_claim")) : {};
  const stated = chosenLanguage(fields.language, source);
  if (!fields.files) {
    const claims = requireClaims(parseClaims(data, source), source);
    return { ...readPair(flags, stated), claims };
  }
  if (flags.before !== undefined || flags.after !== undefined) {
    throw new DiffgateError("usage", `${source} lists its own files, so leave out --before and --after.`);
  }
  const folder = fields.base_dir?.replaceAll("\\", "/") ?? (file === "-" ? "." : dirname(file));
  const language = stated ?? chosenLanguage(flags.lang, "--lang");
  const entries = fields.files.map((entry, at) =>
    located(`${source}, file ${at + 1}`, () => readEntry(entry, folder, language)),
  );
  const files = entries.map(({ version, claimed_actions }) => ({ path: version.path, claimed_actions }));
  const claims = requireClaims(parseClaims({ files }, source), source);
  const labelOf = new Map(entries.map(({ version, label }) => [version.path, label]));
  return {
    versions: distinctVersions(
      entries.map((entry) => entry.version),
      source,
    ),
    claims,
    labels: claims.map(({ path = "", to_path = "" }) => labelOf.get(path) ?? labelOf.get(to_path) ?? path),
  };
}

interface Entry {
  label: string;
  version: FileVersions & { before: Content | null; after: Content | null };
  claimed_actions: unknown[];
}

function readEntry(data: unknown, folder: string, fallback: Language | undefined): Entry {
  const schema = v.object({
    before: v.nullable(v.string()),
    after: v.nullable(v.string()),
    claimed_actions: v.array(v.unknown()),
    path: v.nullish(v.string()),
    language: v.nullish(v.string()),
  });
  const { before, after, claimed_actions, path: given, language: name } = readFields(schema, data, "bad_claim");
  const label = given || after || before;
  if (!label) throw new DiffgateError("bad_claim", '"before" and "after" are both empty.');
  const read = (file: string | null) =>
    file === null ? null : readSource(resolve(folder, file.replaceAll("\\", "/")));
  const contents = { before: read(before), after: read(after) };
  const byName = [after, before, label].map((file) => languageOfPath(file ?? "")).find(Boolean);
  const language = chosenLanguage(name, '"language"') ?? fallback ?? byName ?? scriptLanguage(contents);
  if (!language && claimed_actions.length > 0) throw unknownExtension(label, '"language"');
  const path = pathAmong([label, after ?? "", before ?? ""], language);
  return { label, version: { path, ...contents, language: language?.id }, claimed_actions };
}

/** A file may be listed again with more claims, but not with other contents. */
function distinctVersions(versions: readonly Entry["version"][], source: string): FileVersions[] {
  const byPath = new Map<string, Entry["version"]>();
  for (const version of versions) {
    const { before, after } = byPath.get(version.path) ?? version;
    if (before?.text !== version.before?.text || after?.text !== version.after?.text) {
      throw new DiffgateError("bad_claim", `${source} lists two files as "${version.path}". Give each its own "path".`);
    }
    byPath.set(version.path, version);
  }
  return [...byPath.values()];
}
