import { pathsOf } from "../change/change.ts";
import { declarationsNamed } from "../syntax/occurrences.ts";
import { mentions } from "../text/words.ts";
import type { Claim } from "./claim.ts";
import type { Inquiry } from "./inquiry.ts";
import { isEvidentlyPath, pathNames } from "./place.ts";

const QUALIFIED = /^(.*[\w\u0080-\uffff$>])(?:\.|::|#|->|\\)([^.:#\\]+)$/;

/** What a claim means in this change: whether it is about a file or a symbol, and how the code spells the name. */
export function readClaim(inquiry: Inquiry, claim: Claim): Claim {
  const { files, after } = inquiry.change;
  const isChanged = (path: string) =>
    files.some((file) => pathsOf(file).some((each) => `/${each}`.endsWith(`/${path}`)));
  const { symbol, path = "" } = claim;
  if (symbol === "") {
    if (/^\w+$/.test(path) && !isChanged(path) && isDeclared(inquiry, path, true))
      return { kind: claim.kind, symbol: path, new_symbol: claim.to_path };
    // `res.json` may be a file or a member.
    const member = !path.includes("/") && !isChanged(path) && QUALIFIED.exec(path);
    const isMember =
      member &&
      inquiry
        .mentioning(member[2] ?? "")
        .some((file) => mentions(inquiry.textOf(file, "after") + inquiry.textOf(file, "before"), member[1] ?? ""));
    if (!isMember || after.paths().some((each) => pathNames(path, each))) return claim;
    return readClaim(inquiry, { kind: claim.kind, symbol: path, new_symbol: claim.to_path });
  }
  if (
    !claim.path &&
    !/^operator\b|^\W+$/.test(symbol) &&
    !(/[./]/.test(symbol) && isDeclared(inquiry, symbol, false)) &&
    (symbol.includes("/") ||
      (symbol.includes(".") && (isChanged(symbol) || (isEvidentlyPath(symbol) && !/\.[ch]$/.test(symbol)))))
  ) {
    return { ...claim, symbol: "", path: symbol, to_path: claim.to_path ?? claim.new_symbol, new_symbol: undefined };
  }

  const isQuotedKey = QUALIFIED.test(symbol) && isDeclared(inquiry, symbol, false);
  const [, outer, name = symbol] = (isQuotedKey ? undefined : QUALIFIED.exec(symbol)) ?? [];
  const read = { ...claim, symbol: spelling(inquiry, name) };
  if (outer && claim.kind !== "move") read.scope = [claim.scope, outer].filter(Boolean).join(".");
  if (claim.new_symbol) read.new_symbol = spelling(inquiry, QUALIFIED.exec(claim.new_symbol)?.[2] ?? claim.new_symbol);
  return read;
}

/** `count` may be written `@count` or `#count`; `$count` and `count!` may be declared as `count`. */
function spelling(inquiry: Inquiry, name: string): string {
  const bare = name.replace(/^[$:]|!$/, "");
  const variants = [...new Set([name, bare, `@${bare}`, `#${bare}`, name.replace(/^operator /, "operator")])];
  const written = variants.filter((variant) => variant === name || inquiry.mentioning(variant).length > 0);
  if (written.length === 1) return name;
  return (
    written.find((variant) => isDeclared(inquiry, variant, true)) ??
    written.find((variant) => isDeclared(inquiry, variant, false)) ??
    name
  );
}

function isDeclared(inquiry: Inquiry, name: string, isProper: boolean): boolean {
  return inquiry.mentioning(name).some((file) => {
    const { before, after } = inquiry.parse(file) ?? {};
    return [after, before].some(
      (side) => side && declarationsNamed(side, name).some((each) => !isProper || !each.isIncidental),
    );
  });
}
