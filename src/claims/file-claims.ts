import { posix } from "node:path";
import { type ChangedFile, pathsOf } from "../change/change.ts";
import { statementsNotIn } from "../syntax/matching.ts";
import type { SyntaxNode } from "../syntax/node.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import { spell, tokensIn } from "../syntax/tokens.ts";
import { closest } from "../text/suggest.ts";
import type { Claim } from "./claim.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Outcome, refuted, unverifiable, verified } from "./outcome.ts";
import { isPattern, patternNames } from "./path-patterns.ts";

const whole = (path: string) => ({ path, line: null });

/** A claim about the file, or the folder, at `path`. */
export function judgeFileClaim(inquiry: Inquiry, claim: Claim & { path: string }): Outcome {
  const { path, kind } = claim;
  const files = inquiry.change.files.filter((file) => inquiry.isAt(file, path));
  const [first] = files;
  if (!first) return untouchedFile(inquiry, claim);

  if (kind === "add") {
    const added = files.find(
      (file) => (file.status === "added" || file.status === "renamed") && inquiry.names(path, file.path),
    );
    if (added) return verified(`${added.path} was added.`, whole(added.path));
    return refuted("already_so", `${first.oldPath} was not added: it was already there, and was ${first.status}.`, [
      whole(first.path),
    ]);
  }
  if (kind === "modify" || kind === "signature_change") {
    const edited = files.find((file) => file.status !== "modified" || differsInCode(inquiry, file));
    if (edited) return verified(`${edited.path} was ${edited.status}.`, whole(edited.path));
    return refuted("not_done", `${first.path} changed only in comments and layout.`, [whole(first.path)]);
  }
  const gone = files.find(
    (file) => file.status === "deleted" || (file.status === "renamed" && inquiry.names(path, file.oldPath)),
  );
  if (!gone) return refuted("not_done", `${first.path} is still there.`, [whole(first.path)]);
  const isSeveral = !`/${gone.oldPath}`.toLowerCase().endsWith(posix.join("/", path).toLowerCase());
  const isLeftBehind = (each: string) =>
    isPattern(path)
      ? posix.dirname(each) === posix.dirname(gone.oldPath) &&
        inquiry.names(path, each) &&
        !(claim.to_path && isPattern(claim.to_path) && inquiry.names(claim.to_path, each))
      : each.startsWith(folderOf(path, gone.oldPath));
  const stayed = isSeveral && inquiry.change.after.paths().find(isLeftBehind);
  if (stayed) return refuted("not_done", `${stayed} is still there.`, [whole(stayed)]);
  if (kind === "delete") return verified(`${isSeveral ? path : gone.oldPath} was deleted.`, whole(gone.oldPath));
  return judgeFileMove(inquiry, gone, claim.to_path ?? claim.new_symbol ?? claim.scope);
}

/** The folder that `given` names, in full, from a file that was in it. */
function folderOf(given: string, file: string): string {
  const folder = posix.join("/", given, "/");
  return `/${file}`.slice(1, `/${file}`.indexOf(folder) + folder.length);
}

function judgeFileMove(inquiry: Inquiry, gone: ChangedFile, destination: string | undefined): Outcome {
  const isDestination = (file: ChangedFile) => !destination || inquiry.names(destination, file.path);
  if (gone.status === "renamed" && isDestination(gone))
    return verified(`${gone.oldPath} is now ${gone.path}.`, whole(gone.path));
  // Git does not pair a file that changed much on the way.
  const added = inquiry.change.files.find(
    (file) => (file.status === "added" || file.status === "renamed") && destination && isDestination(file),
  );
  if (added) return verified(`${gone.oldPath} is gone and ${added.path} is new.`, whole(added.path));
  if (gone.status === "renamed")
    return refuted("wrong_place", `${gone.oldPath} is now ${gone.path}, not ${destination}.`, [whole(gone.path)]);
  if (!destination || inquiry.change.files.some(isDestination)) {
    return unverifiable(`${gone.oldPath} was deleted, and no new file can be matched with it.`, whole(gone.oldPath));
  }
  return refuted("not_done", `${gone.oldPath} was deleted, but ${destination} was not added.`, [whole(gone.oldPath)]);
}

function untouchedFile({ change }: Inquiry, { path, kind }: Claim & { path: string }): Outcome {
  const existing = change.after.paths().find((each) => patternNames(path, each, change.ignoreCase));
  if (existing) {
    const state =
      kind === "add"
        ? "was already there"
        : kind === "modify" || kind === "signature_change"
          ? "did not change"
          : "is still there";
    return refuted(
      kind === "add" ? "already_so" : "not_done",
      `${existing.endsWith(path) ? existing : path} ${state}.`,
      [whole(existing)],
    );
  }
  const match = closest(path, change.files.flatMap(pathsOf));
  return refuted(
    kind === "add" ? "not_done" : "never_existed",
    `there is no file ${path} in the change or the repository.${match ? ` Did you mean ${match}?` : ""}`,
  );
}

/** With no grammar, any difference may be one of code. */
function differsInCode(inquiry: Inquiry, file: ChangedFile): boolean {
  const { before, after } = inquiry.parse(file) ?? {};
  if (!before || !after) return true;
  const code = (source: SourceFile, nodes: readonly SyntaxNode[]) => spell(tokensIn(source.language, nodes));
  const changedCode = (one: SourceFile, other: SourceFile) => code(one, statementsNotIn(one, other));
  // The statements that changed usually settle it; only a new order takes the whole file.
  return (
    changedCode(before, after) !== changedCode(after, before) ||
    code(before, [before.root]) !== code(after, [after.root])
  );
}
