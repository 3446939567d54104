import type { Snapshot } from "../change/change.ts";
import { LIMITS } from "../limits.ts";
import type { SymbolKind } from "../syntax/languages/language.ts";
import { declarationsNamed } from "../syntax/occurrences.ts";
import { Repository } from "../syntax/scopes/repository.ts";
import { withTrees } from "../syntax/source-file.ts";
import type { JudgeOptions } from "./claim.ts";

export interface FoundDeclaration {
  path: string;
  line: number;
  kind: SymbolKind;
  scope: string[];
}

/** Where the project's own code declares a name, locals aside. No more files are read than in a search for references. */
export async function findDeclarations(
  snapshot: Snapshot,
  name: string,
  options: JudgeOptions = {},
): Promise<FoundDeclaration[]> {
  const repository = new Repository(snapshot, options);
  const paths = repository.mentioning(name, "").paths.slice(0, LIMITS.referenceFiles);
  if (paths.length === 0) return [];
  return withTrees(() =>
    paths.flatMap((path) => {
      const file = repository.open(path);
      const declarations = file ? declarationsNamed(file, name).filter((each) => !each.isIncidental) : [];
      return declarations.map(({ line, kind, scope }) => ({ path, line, kind, scope }));
    }),
  );
}
