import { type ChangedFile, contentOf, pathsOf } from "../change/change.ts";
import { spell, tokensIn } from "../syntax/tokens.ts";
import { closest } from "../text/suggest.ts";
import type { Claim } from "./claim.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Outcome, refuted, unverifiable, verified } from "./outcome.ts";
import { pathNames } from "./place.ts";

const whole = (path: string) => ({ path, line: null });

/** A claim about the file, or the folder, at `path`. */
export function judgeFileClaim(inquiry: Inquiry, claim: Claim & { path: string }): Outcome {
  const { path, kind } = claim;
  const files = inquiry.change.files.filter((file) => inquiry.isAt(file, path));
  const left = files.filter(
    (file) =>
      file.status === "deleted" ||
      (file.status === "renamed" &&
        inquiry.names(path, file.oldPath) &&
        file.oldPath !== file.path &&
        !(path !== file.oldPath && inquiry.names(path, file.path) && kind === "delete")),
  );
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
  const [gone] = left;
  const isFolder = gone !== undefined && !`/${gone.oldPath}`.endsWith(`/${path}`);
  const stayed =
    gone && !isFolder
      ? undefined
      : (files.find((file) => !left.includes(file))?.path ??
        inquiry.change.after
          .paths()
          .find((each) => pathNames(path, each) && !files.some((file) => file.path === each)));
  if (!gone || stayed)
    return refuted("not_done", `${stayed ?? first.path} is still there.`, [whole(stayed ?? first.path)]);
  if (kind === "delete") return verified(`${isFolder ? path : gone.oldPath} was deleted.`, whole(gone.oldPath));
  return judgeFileMove(inquiry, gone, claim.to_path ?? claim.new_symbol ?? claim.scope);
}

function judgeFileMove(inquiry: Inquiry, gone: ChangedFile, destination: string | undefined): Outcome {
  const isDestination = (file: ChangedFile) => !destination || inquiry.names(destination, file.path);
  if (gone.status === "renamed") {
    if (isDestination(gone)) return verified(`${gone.oldPath} is now ${gone.path}.`, whole(gone.path));
  }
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
  const existing = change.after.paths().find((each) => pathNames(path, each, change.ignoreCase));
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
  if (!before || !after || contentOf(inquiry.change, file, "after")?.text === before.text) return true;
  const differing = (one: typeof before, other: typeof before) => {
    const shared = new Set(other.root.children.map((node) => node.text));
    return one.root.children.filter((node) => !shared.has(node.text));
  };
  const code = (one: typeof before, nodes: readonly (typeof before.root)[]) => spell(tokensIn(one.language, nodes));
  return (
    code(before, differing(before, after)) !== code(after, differing(after, before)) ||
    code(before, [before.root]) !== code(after, [after.root])
  );
}
