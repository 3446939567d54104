import type { Declaration } from "../syntax/declaration.ts";
import { declarationsNamed, usesOf } from "../syntax/occurrences.ts";
import { isInternal } from "../syntax/scopes/modules.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { closest } from "../text/suggest.ts";
import type { Claim } from "./claim.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Outcome, refuted, unverifiable, whereabouts } from "./outcome.ts";

const MOST_FILES_TRIED = 10;

/** "`A`", "a.py", "`A` of a.py": where a claim says that something is. */
export function claimedPlace({ scope, path }: Pick<Claim, "scope" | "path">): string {
  return [scope && `\`${scope}\``, path].filter(Boolean).join(" of ") || "any changed file";
}

/** " Did you mean `parseConfig`?", from the names that the change declares on that side. */
export function suggestion(inquiry: Inquiry, name: string, side: "before" | "after"): string {
  const files = inquiry.change.files.filter((file) => inquiry.hasGrammar(file)).slice(0, MOST_FILES_TRIED);
  const lines = files.flatMap((file) =>
    inquiry.change.hunks(file).flatMap((hunk) => (side === "after" ? hunk.added : hunk.removed)),
  );
  const words = new Set(lines.join("\n").match(/[A-Za-z_\u0080-\uffff$][\w\u0080-\uffff$]*/g));
  words.delete(name);
  const match = closest(name, words);
  const declares = (file: (typeof files)[number]) => {
    const source = match && inquiry.textOf(file, side).includes(match) ? inquiry.parse(file)?.[side] : undefined;
    return source && declarationsNamed(source, match ?? "").some((each) => !each.isIncidental);
  };
  return files.some(declares) ? ` Did you mean \`${match}\`?` : "";
}

/** A declaration of the name in a file that the change did not touch. */
function untouched(inquiry: Inquiry, name: string, claim: Claim): Declaration | undefined {
  const changed = new Set(inquiry.change.files.map((file) => file.path));
  const { paths } = inquiry.after.mentioning(name, claim.path ?? inquiry.change.files[0]?.path ?? "");
  for (const path of paths.filter((each) => !changed.has(each)).slice(0, MOST_FILES_TRIED * 3)) {
    const file = inquiry.after.open(path);
    const found =
      file && declarationsNamed(file, name).find((each) => !each.isIncidental && inquiry.isPlaced(each, claim));
    if (found) return found;
  }
  return undefined;
}

/** The refutation of a claim about a name that no changed file declares where it says. `elsewhere` are those that it does declare. */
export function notFound(inquiry: Inquiry, claim: Claim, elsewhere: readonly Declaration[]): Outcome {
  const { symbol, kind } = claim;
  const place = kind === "move" ? { ...claim, scope: undefined } : claim;
  const imported = kind === "add" && importedPackage(inquiry, claim);
  if (imported) return imported;
  const unchanged = untouched(inquiry, symbol, place);
  if (unchanged) {
    const state =
      kind === "add"
        ? "was already declared"
        : kind === "modify" || kind === "signature_change"
          ? "is declared"
          : "is still declared";
    return refuted(
      kind === "add" ? "already_so" : "not_done",
      `\`${symbol}\` ${state} ${whereabouts(unchanged)}, and that file did not change.`,
      [unchanged],
    );
  }
  const [other] = elsewhere;
  if (other) {
    return refuted(
      "wrong_place",
      `\`${symbol}\` ${kind === "add" ? "is" : "was"} declared ${whereabouts(other)}, not in ${claimedPlace(place)}.`,
      [other],
    );
  }
  const hint = suggestion(inquiry, symbol, kind === "delete" || kind === "rename" ? "before" : "after");
  if (kind === "add") return refuted("not_done", `\`${symbol}\` is not declared in ${claimedPlace(place)}.${hint}`);
  return (
    droppedUses(inquiry, claim) ??
    refuted("never_existed", `\`${symbol}\` was not declared in ${claimedPlace(place)}.${hint}`)
  );
}

/** "Added `semver`" may be said of a package that is now imported. */
function importedPackage(inquiry: Inquiry, claim: Claim): Outcome | undefined {
  const importOf = (file: SourceFile | undefined) =>
    file?.imports.find(
      ({ binds, path }) => binds === claim.symbol && path.length === 1 && !isInternal(inquiry.after, file.path, path),
    );
  const path = inquiry.filesWith(claim.symbol, claim).find(({ before, after }) => importOf(after) && !importOf(before))
    ?.file.path;
  if (path === undefined) return undefined;
  return unverifiable(`\`${claim.symbol}\` is now imported in ${path}, but the repository does not declare it.`, {
    path,
    line: null,
  });
}

/** "Removed `os`" may be said of an import, and "renamed `options.a`" of a property that nothing declares. */
function droppedUses(inquiry: Inquiry, claim: Claim): Outcome | undefined {
  const { kind, symbol } = claim;
  if (kind !== "delete" && kind !== "rename") return undefined;
  const count = (file: SourceFile | undefined) =>
    file
      ? file.imports.filter(({ binds }) => binds === symbol).length +
        usesOf(file, symbol).filter((use) => use.receiver && use.argumentCount === undefined).length
      : 0;
  const path = inquiry.filesWith(symbol, claim).find(({ before, after }) => count(before) > 0 && count(after) === 0)
    ?.file.path;
  if (path === undefined) return undefined;
  return unverifiable(`\`${symbol}\` is no longer used in ${path}, but the repository did not declare it.`, {
    path,
    line: null,
  });
}
