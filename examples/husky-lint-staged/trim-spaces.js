// A formatter small enough to read: lint-staged passes it the staged files.
import { readFileSync, writeFileSync } from "node:fs";

for (const file of process.argv.slice(2)) writeFileSync(file, readFileSync(file, "utf8").replace(/[ \t]+$/gm, ""));
