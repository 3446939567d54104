import { readFileSync } from "node:fs";
import { packagePath } from "../package.ts";
import { normalizeText } from "../text/decode.ts";

/** A script or template of the package, with LF line ends however the package was checked out. */
export function shipped(folder: "hooks" | "templates", name: string): string {
  return normalizeText(readFileSync(packagePath(folder, name), "utf8"));
}
