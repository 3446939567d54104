import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

export function forwardSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

/** With every link followed, in as much of the path as exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** The way from `folder` down to `path`, with `/`: empty for the folder itself, undefined for a path outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inner = forwardSlashes(relative(folder, path));
  return inner === ".." || inner.startsWith("../") || isAbsolute(inner) ? undefined : inner;
}

export function isBelow(path: string, folder: string): boolean {
  return Boolean(pathWithin(folder, path));
}
