import { declaredName } from "../../change/lines.ts";
import { isDocsPath } from "../../change/roles.ts";
import type { Claim, ClaimResult, Refutation } from "../../claims/claim.ts";
import type { FoundDeclaration } from "../../claims/lookup.ts";
import { pathNames } from "../../claims/place.ts";
import type { Statement } from "../statement.ts";
import type { ChangedLine, Work } from "./work.ts";

/** A statement about a symbol that no measure of the work verifies, with the facts about its name. */
export interface Case extends Statement {
  work: Work;
  /** The claim's refutation in each measure of the work. */
  results: readonly ClaimResult[];
  /** Where the name is declared now. */
  declared: FoundDeclaration[];
  /** The changed lines that have the name. */
  lines: ChangedLine[];
  /** The statement calls it a function, a class or the like. */
  isDeclaration: boolean;
}

export const ABOUT_WORDS =
  /\b(?:doc\w*|javadoc|jsdoc|kdoc|comments?|typos?|spelling|wording|format\w*|indent\w*|whitespace|style|lint\w*|examples?|readme|changelog)\b/i;

export const isCodeLine = ({ path, isComment }: ChangedLine) => !isComment && !isDocsPath(path);
export const at = ({ path, line }: FoundDeclaration) => `${path}:${line}`;

/** An ordinary word is often the name of some variable by chance, but seldom that of a function or a type. */
export const isCallableOrType = ({ kind }: FoundDeclaration) => !/variable|field|parameter|namespace/.test(kind);

export function refutedFor({ results }: Case, ...causes: Refutation[]): ClaimResult | undefined {
  return results.find(({ refutation }) => refutation && causes.includes(refutation));
}

export function declaredAt({ declared }: Case, { scope, path }: Pick<Claim, "scope" | "path">): FoundDeclaration[] {
  const container = scope?.split(".").at(-1);
  return declared.filter(
    (each) =>
      (!container || each.scope.includes(container) || each.path.includes(container)) &&
      (!path || pathNames(path, each.path)),
  );
}

export function removedLines({ lines }: Case): ChangedLine[] {
  return lines.filter(({ isAdded }) => !isAdded);
}

export function removedDeclaration(subject: Case): boolean {
  return removedLines(subject).some(({ text }) => declaredName(text) === subject.claim.symbol);
}

/** A name that the work did not write, and that at most a comment, a page or a test has. */
export function isAbsent({ work, plainness, quote }: Case, name: string): boolean {
  if (plainness === "plain" || work.resembles(name)) return false;
  return !(ABOUT_WORDS.test(quote) && work.linesWith(name).length > 0) && !work.isInProgram(name);
}
