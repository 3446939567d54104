import type { Change } from "../../change/change.ts";
import type { Declaration } from "../declaration.ts";
import type { Import } from "../languages/language.ts";
import { declarationsNamed, type Use } from "../occurrences.ts";
import type { Repository } from "../scopes/repository.ts";
import type { SourceFile } from "../source-file.ts";
import type { Inference } from "../types/inference.ts";

/** What is known when deciding whether a use still means something that the change took away. */
export interface Removal {
  change: Change;
  before: Repository;
  after: Repository;
  inference: Inference;
  name: string;
  newName?: string;
  removed: Declaration[];
  /** The other declarations of that name, anywhere in the repository as it is now. */
  remaining: Declaration[];
  /** Every use of the name that is left, whatever it means. */
  uses: Use[];
  /** The name also stands where the grammar gave up, and may be declared there. */
  mayRemainUnseen: boolean;
  /** Where the file of a removed declaration is now. */
  pathNow(removed: Declaration): string;
}

export function pathBefore({ change }: Removal, path: string): string {
  return change.files.find((file) => file.path === path)?.oldPath ?? path;
}

/** What has the new name now, in the same file and owner as a removed declaration. */
export function successorsOf({ newName, after, pathNow }: Removal, removed: Declaration): Declaration[] {
  if (!newName) return [];
  const file = after.open(pathNow(removed));
  return file ? declarationsNamed(file, newName).filter((each) => each.owner === removed.owner) : [];
}

/** Whether the line of the use was in its file before the change. */
export function isOldLine(removal: Removal, { file, line }: Use): boolean {
  const text = file.text.split("\n", line)[line - 1]?.trim() ?? "";
  return removal.before.textOf(pathBefore(removal, file.path)).includes(text);
}

/** What the file imported before the change, if the change touched it. */
export function formerImports(removal: Removal, { path }: SourceFile): readonly Import[] {
  const changed = removal.change.files.find((file) => file.path === path && file.status !== "added");
  return (changed && removal.before.open(changed.oldPath)?.imports) ?? [];
}
