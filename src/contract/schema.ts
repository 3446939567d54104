import * as v from "valibot";
import { DiffgateError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { didYouMean } from "../text/suggest.ts";
import { excerpt } from "../text/words.ts";
import { type Contract, DEFAULT_CONTRACT, INTEGRITY_CODES, RADII, RISK_LEVELS, type RiskCode } from "./contract.ts";
import { countChoices, globProblem } from "./glob-syntax.ts";
import { explainIssue } from "./schema-errors.ts";

/** One of a few words, in any letter case. */
function oneOf<const Word extends string>(words: readonly Word[]) {
  const fold = (value: unknown) => (typeof value === "string" ? value.trim().toLowerCase() : value);
  return v.pipe(v.unknown(), v.transform(fold), v.picklist(words));
}

function key<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.optional(v.pipe(schema, v.description(description)));
}

const globs = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.check(
        (glob) => globProblem(glob) === undefined,
        ({ input }) => globProblem(input) ?? "",
      ),
    ),
  ),
  v.check(
    (list) => !list[0]?.trim().startsWith("!"),
    'a glob that starts with "!" is an exception to the globs before it, so it cannot come first.',
  ),
  v.check(
    (list) => list.reduce((total, glob) => total + countChoices(glob), 0) <= LIMITS.globs,
    `it is over the limit of ${LIMITS.globs} globs, counting each choice in braces.`,
  ),
);

const severity = v.optional(oneOf(["error", "warning", "off"]));

export const CONTRACT_SCHEMA = v.strictObject({
  $schema: key(v.string(), "Where editors find this schema."),
  task: key(v.nullable(v.string()), "What the change is for. Shown in reports."),
  expect: key(v.nullable(oneOf(RADII)), "The largest radius allowed. No cap by default."),
  allow: key(globs, "Globs from the git root. If there are any, every changed path must match one."),
  forbid: key(globs, "Globs from the git root that no change may touch. Wins over allow and ignore."),
  ignore: key(globs, "Globs left out of size, risk, allow and the search for references."),
  requireTests: key(v.boolean(), "Source changes need test changes. Deleting or skipping tests is not one."),
  requireClaims: key(v.boolean(), "An agent's source change needs a verified claim."),
  acceptRisks: key(
    v.array(oneOf(Object.keys(RISK_LEVELS) as RiskCode[])),
    "Risks that are shown but do not raise the radius.",
  ),
  checks: key(
    v.strictObject(Object.fromEntries(INTEGRITY_CODES.map((code) => [code, severity]))),
    "The severity of each integrity check.",
  ),
  languages: key(v.array(v.string()), "The grammars to use, such as python or ts. All of them by default."),
  strict_renames: key(v.boolean(), "A rename holds only if no code still uses the old name. True by default."),
  mcp: key(v.strictObject({ transport: v.optional(oneOf(["stdio", "http", "sse"])) }), "The MCP server's settings."),
  bench: key(v.strictObject({ traces: v.optional(v.string()) }), "The traces file that diffgate bench reads."),
});

export function parseContract(data: unknown, source: string): Contract {
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new DiffgateError("bad_contract", `${source} must hold an object, such as {"forbid": ["src/auth/**"]}.`);
  }
  const result = v.safeParse(CONTRACT_SCHEMA, data, { abortEarly: true });
  if (!result.success) {
    throw new DiffgateError("bad_contract", `${source}: ${explainIssue(result.issues[0], CONTRACT_SCHEMA)}`);
  }
  const { $schema, ...keys } = result.output;
  if (keys.languages) keys.languages = languageIds(keys.languages, source);
  const given = Object.entries(keys).filter(([, value]) => value !== null && value !== undefined);
  return { ...DEFAULT_CONTRACT, ...Object.fromEntries(given) };
}

function languageIds(names: string[], source: string): string[] {
  // Loaded here because few contracts name languages, and every hook reads the contract.
  const { LANGUAGES, languageNamed } =
    require("../syntax/languages/index.ts") as typeof import("../syntax/languages/index.ts");
  const known = LANGUAGES.map(({ id }) => id);
  return names.flatMap((name) => {
    const id = languageNamed(name)?.id;
    // TSX has a grammar of its own, but people mean it too.
    if (id) return id === "typescript" ? [id, "tsx"] : id;
    const remedy = `${didYouMean(name, known)} The languages are ${known.join(", ")}.`;
    throw new DiffgateError(
      "bad_contract",
      `${source}: in "languages", "${excerpt(name)}" is not a language.${remedy}`,
    );
  });
}
