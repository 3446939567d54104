import { existsSync } from "node:fs";
import { join } from "node:path";

const PROJECT_COPY = "node_modules/.bin/diffgate";

/** What an agent types to run diffgate. A project's own copy is not on its shell's PATH. */
export function programFor(root: string): string {
  return existsSync(join(root, PROJECT_COPY)) ? PROJECT_COPY : "diffgate";
}
