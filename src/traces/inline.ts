import * as v from "valibot";
import { contentFromText } from "../change/content.ts";
import type { FileVersions } from "../change/in-memory.ts";
import { cleanPath } from "../claims/spelling.ts";
import { DiffgateError, type ErrorCode } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { languageOfPath } from "../syntax/languages/index.ts";
import { described } from "./arguments.ts";
import { type Blobs, chosenLanguage, LANGUAGE_IDS, requireSource } from "./blobs.ts";

const fileSchema = v.object({
  path: v.string(),
  before_blob: described(v.nullable(v.string()), "Null if the file is new."),
  after_blob: described(v.nullable(v.string()), "Null if the file was deleted."),
  language: v.nullish(v.string()),
});

/** How a trace, a library call and an MCP call all spell blobs. */
export const BLOB_FIELDS = {
  before_blob: v.optional(described(v.string(), "The file's whole text before the edit.")),
  after_blob: v.optional(described(v.string(), "The file's whole text after the edit.")),
  language: v.optional(described(v.string(), `The language of the two blobs: ${LANGUAGE_IDS.join(", ")}.`)),
  path: v.optional(described(v.string(), "The path of the two blobs' file.")),
  files: v.optional(
    described(v.array(fileSchema), "Other files, changed or not, that may declare or use the symbols."),
  ),
};

export type BlobFields = v.InferOutput<v.ObjectSchema<typeof BLOB_FIELDS, undefined>>;

export function inlineBlobs(fields: BlobFields, code: ErrorCode): Blobs {
  const { before_blob, after_blob, files = [] } = fields;
  if (files.length > LIMITS.filesRead) {
    throw new DiffgateError("limit_exceeded", `"files" is over the limit of ${LIMITS.filesRead} files.`);
  }
  const hasPair = before_blob !== undefined || after_blob !== undefined || files.length === 0;
  const versions: FileVersions[] = [
    ...(hasPair ? [pairOf(fields, code)] : []),
    ...files.map((file) => ({
      path: cleanPath(file.path),
      before: file.before_blob,
      after: file.after_blob,
      language: chosenLanguage(file.language, file.path)?.id,
    })),
  ];
  const seen = new Set<string>();
  for (const { path } of versions) {
    if (path === "" || seen.has(path))
      throw new DiffgateError(code, `"files": the path "${path}" is empty or repeated.`);
    seen.add(path);
  }
  if (files.length > 0) return { versions };
  return { versions, lone: fields.path ? "named" : "guessed" };
}

function pairOf({ before_blob, after_blob, language: name, path }: BlobFields, code: ErrorCode): FileVersions {
  const source = (key: string, text: string | undefined) => {
    if (text === undefined) throw new DiffgateError(code, `"${key}" is missing.`);
    return requireSource(contentFromText(text), `"${key}"`);
  };
  const [before, after] = [source("before_blob", before_blob), source("after_blob", after_blob)];
  const language = chosenLanguage(name, '"language"') ?? (path ? languageOfPath(path) : undefined);
  if (!language) throw new DiffgateError(code, `"language" is missing. Use one of ${LANGUAGE_IDS.join(", ")}.`);
  return { path: path ? cleanPath(path) : `blob${language.extensions[0]}`, before, after, language: language.id };
}
