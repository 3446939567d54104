import * as v from "valibot";
import { DiffgateError, isDiffgateError } from "../errors.ts";
import { lineOfItem, parseJson } from "../text/json.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";
import { CLAIM_KINDS, type Claim } from "./claim.ts";
import { checkClaimCount, type Draft, namesPath, settle, type Written } from "./draft.ts";
import { parsePhrase } from "./phrase.ts";
import { cleanPath } from "./spelling.ts";
import { KIND_OF_VERB } from "./vocabulary.ts";

const text = (description: string) => v.nullish(v.pipe(v.string(), v.description(description)));

const claimSchema = v.object({
  kind: v.picklist(CLAIM_KINDS),
  symbol: text("The name, such as helper or A.helper. Leave it out for a claim about the file at path."),
  new_symbol: text("For a rename, the new name."),
  scope: text("The container, module or file. For a move, the destination."),
  path: text("The file, from the repository's root. For a move, the source."),
  to_path: text("For a move or a renamed file, the destination file."),
});

const phraseSchema = v.pipe(v.string(), v.description('A phrase, such as "rename foo to bar in src/a.ts".'));
export const claimListSchema = v.array(v.union([phraseSchema, claimSchema]));

export const claimsFileSchema = v.union([
  claimListSchema,
  v.object({ claimed_actions: claimListSchema }),
  v.object({ files: v.array(v.object({ path: v.string(), claimed_actions: claimListSchema })) }),
]);

/** Keys in lower case and without separators, and the other names that agents reach for. */
const KEYS = new Map(
  Object.entries({
    kind: "kind action",
    symbol: "symbol name oldsymbol oldname",
    new_symbol: "newsymbol newname",
    scope: "scope",
    path: "path file frompath oldpath",
    to_path: "topath newpath",
    claimed_actions: "claimedactions claims",
    files: "files",
  }).flatMap(([key, spellings]) => spellings.split(" ").map((spelling) => [spelling, key] as const)),
);

const SHAPES = 'an array of claims, {"claimed_actions": […]} or {"files": [{"path", "claimed_actions"}]}';

/** The item of a list that an error is about. */
const CULPRITS = new WeakMap<Error, { list: readonly unknown[]; index: number }>();

/** Like `parseClaims`, from JSON text. An error names the line. */
export function parseClaimsText(json: string, source: string): Claim[] {
  const data = parseJson(json, source, "bad_claim");
  try {
    return parseClaims(data, source);
  } catch (error) {
    if (!isDiffgateError(error)) throw error;
    const culprit = CULPRITS.get(error);
    const line = culprit && lineOfItem(json, data, culprit.list, culprit.index);
    throw line ? new DiffgateError(error.code, `${source}:${line}${error.message.slice(source.length)}`) : error;
  }
}

function eachItem(list: readonly unknown[], read: (item: unknown, index: number) => void): void {
  for (const [index, item] of list.entries()) {
    try {
      read(item, index);
    } catch (error) {
      if (isDiffgateError(error) && !CULPRITS.has(error)) CULPRITS.set(error, { list, index });
      throw error;
    }
  }
}

/** Reads any shape of the claims file. `source` names it in errors. Unknown keys are ignored. */
export function parseClaims(data: unknown, source: string): Claim[] {
  if (Array.isArray(data)) return readList(data, source);
  const fields = fieldsOf(data);
  if (typeof data === "string" || fields?.kind !== undefined) return readList([data], source);
  if (fields?.claimed_actions === undefined && fields?.files === undefined)
    return fail(source, `it should hold ${SHAPES}`);
  const claims = readList(listAt(fields, "claimed_actions", source), source);
  eachItem(listAt(fields, "files", source), (entry, index) => {
    const where = `${source}, file ${index + 1}`;
    const file = fieldsOf(entry);
    if (typeof file?.path !== "string") fail(where, 'it needs a "path" and "claimed_actions"');
    if (file.claimed_actions === undefined) fail(where, '"claimed_actions" is missing');
    claims.push(...readList(listAt(file, "claimed_actions", where), where, cleanPath(file.path)));
    checkClaimCount(claims.length, source);
  });
  return claims;
}

function fieldsOf(data: unknown): Record<string, unknown> | undefined {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return undefined;
  const fields: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(data)) {
    const key = KEYS.get(written.toLowerCase().replace(/[-_ ]/g, ""));
    if (!key || value === null || value === "") continue;
    if (key === written || fields[key] === undefined) fields[key] = value;
  }
  return fields;
}

function listAt(fields: Record<string, unknown>, key: string, where: string): unknown[] {
  const list = fields[key] ?? [];
  return Array.isArray(list) ? list : fail(where, `"${key}" should be an array`);
}

function readList(entries: readonly unknown[], source: string, file?: string): Claim[] {
  checkClaimCount(entries.length, source);
  const claims: Claim[] = [];
  eachItem(entries, (entry, index) => {
    const where = `${source}, claim ${index + 1}`;
    const read = typeof entry === "string" ? readPhrase(entry, where) : [readObject(entry, where, file)];
    claims.push(...read.map((claim) => (file ? placeIn(claim, file) : claim)));
    checkClaimCount(claims.length, source);
  });
  return claims;
}

/** A move is listed under either of its two files. */
function placeIn(claim: Claim, file: string): Claim {
  if (!claim.path) return claim.to_path === file ? claim : { ...claim, path: file };
  return claim.kind === "move" && claim.path !== file && !claim.to_path ? { ...claim, to_path: file } : claim;
}

function readPhrase(phrase: string, where: string): Claim[] {
  try {
    return parsePhrase(phrase);
  } catch (error) {
    throw isDiffgateError(error) ? new DiffgateError(error.code, `${where}: ${error.message}`) : error;
  }
}

function readObject(entry: unknown, where: string, file: string | undefined): Claim {
  const fields =
    fieldsOf(entry) ?? fail(where, 'it should be a phrase or an object such as {"kind": "add", "symbol": "f"}');
  const parsed = v.safeParse(claimSchema, { ...fields, kind: kindOf(fields.kind, where) });
  if (!parsed.success) return fail(where, `"${v.getDotPath(parsed.issues[0])}" should be a string`);
  const { kind, symbol, new_symbol, scope, path, to_path } = parsed.output;
  const written = (name: string | null | undefined, is?: Written["is"]) => (name ? [{ text: name.trim(), is }] : []);

  // Beside a path of its own, `res.json` is a member and not a second file.
  const isMember = symbol && path && !(namesPath(symbol) && cleanPath(path).endsWith(cleanPath(symbol)));
  const [subject] = symbol
    ? written(symbol, isMember || / /.test(symbol) ? "symbol" : undefined)
    : written(path ?? file, "file");
  if (!subject) return fail(where, 'it needs a "symbol", or a "path" for a claim about a file');
  const draft: Draft = {
    kind,
    subject,
    newName: kind === "rename" || !symbol || namesPath(symbol) ? written(new_symbol)[0] : undefined,
    places: symbol ? [...written(kind === "move" ? null : scope), ...written(path, "file")] : [],
    destinations: [
      ...written(kind === "move" ? scope : null),
      ...written(to_path, to_path?.endsWith("/") ? undefined : "file"),
    ],
  };
  const claim = settle(draft);
  if (typeof claim !== "string") return claim;
  return fail(
    where,
    claim.replace("new name", 'new name in "new_symbol"').replace("new path", 'new path in "to_path"'),
  );
}

function kindOf(kind: unknown, where: string): Claim["kind"] {
  const kinds = `Use one of ${CLAIM_KINDS.join(", ")}`;
  if (typeof kind !== "string")
    return fail(where, `"kind" is ${kind === undefined ? "missing" : "not a string"}. ${kinds}`);
  const word = excerpt(kind);
  return (
    KIND_OF_VERB.get(word.toLowerCase().replace(" ", "_")) ??
    fail(where, `"${word}" is not a kind of claim.${didYouMean(word, CLAIM_KINDS)} ${kinds}`)
  );
}

function fail(where: string, problem: string): never {
  throw new DiffgateError("bad_claim", `${where}: ${excerpt(problem, 300)}.`);
}
