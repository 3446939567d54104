import { posix } from "node:path";
import { type ChangedFile, pathsOf } from "../change/change.ts";
import { isOnPlainObject } from "../syntax/declaration.ts";
import { declarationsNamed, usesOf } from "../syntax/occurrences.ts";
import { moduleOf } from "../syntax/scopes/modules.ts";
import type { SourceFile } from "../syntax/source-file.ts";
import type { Claim } from "./claim.ts";
import { judgeFileClaim } from "./file-claims.ts";
import { type Inquiry, presentIn } from "./inquiry.ts";
import { followsRename, judgeRename } from "./kinds/rename.ts";
import { type Outcome, unverifiable } from "./outcome.ts";
import { isEvidentlyPath, scopeNamesFile } from "./place.ts";

// What a refuted claim may have meant instead.

/** A scope such as `res` or `module_x` may be a variable, or a file whose name was not given: it cannot be held against the claim. */
export function withoutLooseScope(
  inquiry: Inquiry,
  claim: Claim,
  judge: (inquiry: Inquiry, claim: Claim) => Outcome,
): Outcome | undefined {
  const { scope, kind } = claim;
  const { files, after } = inquiry.change;
  const isNameless = files.length === 1 && files[0]?.language !== undefined;
  if (!scope || kind === "move" || (isEvidentlyPath(scope) && !isNameless)) return undefined;
  // A member of a plain object, such as `proto`, may go by the name of a class that is nowhere declared.
  const isOnObject = () => {
    const history = inquiry.history(claim.symbol, claim);
    return [...presentIn(history), ...history.gone].some((each) => isOnPlainObject(each, each.file.language));
  };
  if (/^[A-Z]/.test(scope) && !isEvidentlyPath(scope) && !isOnObject()) return undefined;
  const last = scope.split(/\W/).at(-1) ?? "";
  const isContainer = inquiry.mentioning(last).some((file) => {
    const source = inquiry.parse(file)?.after;
    return (
      source &&
      declarationsNamed(source, last).some((each) => each.isType || each.isCallable || each.rule.kind === "namespace")
    );
  });
  if (isContainer || (!isNameless && after.paths().some((path) => scopeNamesFile(scope, path)))) return undefined;
  const outcome = judge(inquiry, { ...claim, scope: undefined });
  if (isNameless || outcome.refutation === "stale_references" || outcome.refutation === "stub") return outcome;
  if (outcome.status !== "verified") return undefined;
  return {
    ...unverifiable(`${outcome.reason} No container or file is called \`${scope}\`.`),
    evidence: outcome.evidence,
  };
}

/** "Rename parse to load in b.ts" may name a file whose calls followed the rename. */
export function atCaller(inquiry: Inquiry, claim: Claim, { refutation }: Outcome): Outcome | undefined {
  const { kind, symbol, new_symbol: newName = "", path, scope } = claim;
  if (kind !== "rename" || (refutation !== "wrong_place" && refutation !== "never_existed")) return undefined;
  const isNamed = (file: ChangedFile) => (path ? inquiry.isAt(file, path) : scope && scopeNamesFile(scope, file.path));
  const count = (file: SourceFile, name: string) =>
    usesOf(file, name).length + file.imports.filter(({ binds }) => binds === name).length;
  const hasFollowed = (file: ChangedFile) => followsRename(inquiry.parse(file), symbol, newName, count);
  if (!inquiry.mentioning(newName).filter(isNamed).some(hasFollowed)) return undefined;
  return judgeRename(inquiry, { ...claim, path: undefined, scope: path ? scope : undefined });
}

/** A name that nothing declared may be that of a file that went, as in "rename api to hooks". */
export function asModule(inquiry: Inquiry, claim: Claim, { refutation }: Outcome): Outcome | undefined {
  if (refutation !== "never_existed" || (claim.kind !== "delete" && claim.kind !== "rename")) return undefined;
  const isCalled = (path: string, name?: string) => posix.basename(moduleOf(path)) === name;
  const { files } = inquiry.change;
  const gone = files.find(
    (file) => file.status !== "added" && file.status !== "modified" && isCalled(file.oldPath, claim.symbol),
  );
  const successor = files.find((file) => isCalled(file.path, claim.new_symbol));
  if (!gone || (claim.kind === "rename" && !successor)) return undefined;
  return judgeFileClaim(inquiry, { kind: claim.kind, symbol: "", path: gone.oldPath, to_path: successor?.path });
}

/** No list holds every file's name: `justfile`, `.gitkeep` and `app.properties` are first read as symbols. */
export function asFile(inquiry: Inquiry, claim: Claim, { refutation }: Outcome): Outcome | undefined {
  if (claim.path || claim.kind === "signature_change" || claim.kind === "move") return undefined;
  if (refutation !== "never_existed" && (refutation !== "not_done" || claim.kind !== "add")) return undefined;
  const called = (symbol: string | undefined) => {
    const name = [claim.scope, symbol].filter(Boolean).join(".");
    return inquiry.change.files.flatMap(pathsOf).find((path) => posix.basename(path).replace(/^\./, "") === name);
  };
  const [path, to_path] = [called(claim.symbol), claim.new_symbol && called(claim.new_symbol)];
  if (!path || (claim.kind === "rename" && !to_path)) return undefined;
  const outcome = judgeFileClaim(inquiry, { kind: claim.kind, symbol: "", path, to_path });
  return outcome.status === "verified" ? outcome : undefined;
}
