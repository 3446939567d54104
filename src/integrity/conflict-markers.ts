import { type Change, type ChangedFile, contentOf } from "../change/change.ts";
import { splitLines } from "../change/hunks.ts";
import { addedLines } from "../change/lines.ts";
import { isDocsPath } from "../change/roles.ts";
import type { Problem } from "./finding.ts";

/** `=======` proves nothing, being also a heading's underline. SEARCH and REPLACE belong to an edit format. */
const MARKER = /^(?:<{7}|>{7}) (?!SEARCH\b|REPLACE\b|[<> ])\S/;
const HOLDS_SAMPLES =
  /\.(?:diff|patch|rej|snap|golden)$|(?:^|\/)(?:_*fixtures?_*|testdata|tests?\/(?:resources|data))\//i;

export function conflictMarkers(change: Change, file: ChangedFile): Problem[] {
  if (!change.hunks(file).some((hunk) => hunk.added.some((line) => MARKER.test(line)))) return [];
  const markers = addedLines(change, file).filter(({ text }) => MARKER.test(text));
  const quoted = change.conflicted?.has(file.path) ? () => false : quotedLines(change, file);
  const marker = markers.find(({ number }) => !quoted(number));
  if (!marker) return [];
  const message = "A merge conflict marker is left here. Resolve the conflict and remove its markers.";
  return [{ path: file.path, line: marker.number, message }];
}

/** Docs and tests show conflicts on purpose, in a code fence, a multi-line string or a here-document. */
function quotedLines(change: Change, file: ChangedFile): (line: number) => boolean {
  if (HOLDS_SAMPLES.test(file.path)) return () => true;
  const opener = isDocsPath(file.path)
    ? /^\s*(```|~~~|-{4}$)/
    : /("""|''')|(?<!<)<<[-~<]?['"]?([A-Z_]+)\b|(?:[=(,:]|return|\w)\s?(`)(?=[^`]*$)|\b[rR]#?("\(?)$/;
  let closer: string | undefined;
  const inside = splitLines(contentOf(change, file, "after")?.text ?? "").map((line) => {
    if (closer) {
      if (line.includes(closer)) closer = undefined;
      return true;
    }
    const match = opener.exec(line);
    const mark = match?.slice(1).find(Boolean)?.replace('"(', ')"');
    const unpaired = mark !== "`" || line.split("`").length % 2 === 0;
    if (match && mark && unpaired && !line.includes(mark, match.index + match[0].length)) closer = mark;
    return false;
  });
  return (line) => inside[line - 1] === true;
}
