import { join } from "node:path";
import { version } from "../package.json";

export const VERSION: string = version;

/** A file shipped in the package. Both `src/` and `dist/` lie one level below its root. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, "..", ...parts);
}
