import { escapeRegExp } from "../text/words.ts";
import { pathNames } from "./place.ts";

/** Each star can multiply the time that a match takes. */
const MOST_STARS = 3;

export function isPattern(given: string): boolean {
  const stars = given.match(/\*+/g)?.length ?? 0;
  return stars > 0 && stars <= MOST_STARS;
}

/** Like `pathNames`, but stars stand for any text, and `./` for the root. */
export function patternNames(given: string, path: string, ignoreCase = false): boolean {
  const isRooted = given.startsWith("./");
  if (!isRooted && !isPattern(given)) return pathNames(given, path, ignoreCase);
  const pieces = given.replace(/^\.?\/|\/$/g, "").split(/(\*{2,}\/|\*+)/);
  const wildcard = (stars: string) => (stars.endsWith("/") ? "(?:.*/)?" : "[^/]*");
  const source = pieces.map((piece, at) => (at % 2 === 1 && isPattern(given) ? wildcard(piece) : escapeRegExp(piece)));
  return new RegExp(`${isRooted ? "^" : ""}/${source.join("")}/`, ignoreCase ? "i" : "").test(`/${path}/`);
}
