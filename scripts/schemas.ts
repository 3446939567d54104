// Writes the JSON Schemas that editors use, from the validators that diffgate itself uses.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { claimsFileSchema } from "../src/claims/input.ts";
import { CONTRACT_SCHEMA } from "../src/contract/schema.ts";

const SCHEMAS = [
  ["contract.schema.json", "diffgate contract", CONTRACT_SCHEMA],
  ["claims.schema.json", "diffgate claims", claimsFileSchema],
] as const;

const [folder = "templates"] = process.argv.slice(2);
for (const [name, title, validator] of SCHEMAS) {
  // The output side is what editors should offer: words in lower case. JSON Schema cannot say what `check` does.
  const { $schema, ...schema } = toJsonSchema(validator, { typeMode: "output", ignoreActions: ["check"] });
  writeFileSync(join(folder, name), `${JSON.stringify({ $schema, title, ...schema }, null, 2)}\n`);
}
