import fc from "fast-check";

/** A program as data, so that it can be edited at random and written out in any language and layout. */
export interface Routine {
  name: string;
  owner: "" | "Alpha" | "Beta";
  parameters: string[];
  calls: string[];
}

interface Dialect {
  extension: string;
  comment: string;
  prelude?: string;
  /** Absent where there are no classes. */
  type?: (name: string) => [open: string, close: string];
  /** Holds the functions, where there are no free ones. */
  freeOwner?: string;
  routine: (name: string, parameters: string[], isMember: boolean) => [open: string, close: string];
  call?: (name: string) => string;
}

const typed = (parameters: string[], format: string) => parameters.map((each) => format.replace("_", each)).join(", ");
const braced = (name: string): [string, string] => [`class ${name} {`, "}"];
const script = (extension: string): Dialect => ({
  extension,
  comment: "//",
  type: braced,
  routine: (name, list, isMember) => [`${isMember ? "" : "function "}${name}(${list.join(", ")}) {`, "}"],
});
const cStyle = (extension: string, more: Partial<Dialect>): Dialect => ({
  extension,
  comment: "//",
  routine: (name, list) => [`void ${name}(${typed(list, "int _")}) {`, "}"],
  ...more,
});

export const DIALECTS: Dialect[] = [
  script(".js"),
  script(".ts"),
  script(".tsx"),
  cStyle(".c", {}),
  cStyle(".cpp", { type: (name) => [`struct ${name} {`, "};"] }),
  cStyle(".java", { type: braced, freeOwner: "Main" }),
  cStyle(".cs", { type: braced, freeOwner: "Main" }),
  cStyle(".go", { prelude: "package p", routine: (name, list) => [`func ${name}(${typed(list, "_ int")}) {`, "}"] }),
  cStyle(".kt", { type: braced, routine: (name, list) => [`fun ${name}(${typed(list, "_: Int")}) {`, "}"] }),
  cStyle(".php", {
    prelude: "<?php",
    type: braced,
    routine: (name, list) => [`function ${name}(${typed(list, "$_")}) {`, "}"],
  }),
  cStyle(".rs", {
    type: (name) => [`impl ${name} {`, "}"],
    routine: (name, list) => [`fn ${name}(${typed(list, "_: u8")}) {`, "}"],
  }),
  {
    extension: ".py",
    comment: "#",
    type: (name) => [`class ${name}:`, ""],
    routine: (name, list) => [`def ${name}(${list.join(", ")}):`, ""],
  },
  {
    extension: ".rb",
    comment: "#",
    type: (name) => [`class ${name}`, "end"],
    routine: (name, list) => [`def ${name}(${list.join(", ")})`, "end"],
  },
  { extension: ".sh", comment: "#", routine: (name) => [`${name}() {`, "}"], call: (name) => name },
];

export interface Layout {
  indent: string;
  wrapsParameters: boolean;
  /** Put between all lines, as comments. */
  remark?: string;
}

export const PLAIN: Layout = { indent: "  ", wrapsParameters: false };

export function write(
  dialect: Dialect,
  routines: Routine[],
  { indent, wrapsParameters, remark }: Layout = PLAIN,
): string {
  const ownerOf = (routine: Routine) => (dialect.type && routine.owner) || (dialect.freeOwner ?? "");
  const lines = [...new Set(routines.map(ownerOf))].sort().flatMap((owner) => {
    const members = routines
      .filter((routine) => ownerOf(routine) === owner)
      .flatMap(({ name, parameters, calls }) => {
        const [open, close] = dialect.routine(name, parameters, owner !== "");
        const body = calls.map((callee) => indent + (dialect.call?.(callee) ?? `${callee}(1);`));
        return [wrapsParameters ? open.replace(/\((?!\))/, `(\n${indent.repeat(3)}`) : open, ...body, close];
      });
    const [open, close] = owner && dialect.type ? dialect.type(owner) : [];
    return open ? [open, ...members.map((line) => line && indent + line), close] : members;
  });
  const gap = (line: string) => (remark ? `\n${/^ */.exec(line)?.[0]}${dialect.comment} ${remark}\n` : "");
  return `${dialect.prelude ?? ""}\n${lines.map((line) => gap(line) + line).join("\n")}\n`;
}

export const NAMES = ["load", "saveAll", "parse_row", "render", "total", "checkInput"];
const name = fc.constantFrom(...NAMES);
const routine: fc.Arbitrary<Routine> = fc.record({
  name,
  owner: fc.constantFrom("", "Alpha", "Beta"),
  parameters: fc.subarray(["a", "b", "c"]),
  calls: fc.array(fc.constantFrom(...NAMES, "one", "two", "three", "four"), { minLength: 1, maxLength: 4 }),
});
const distinct = (routines: Routine[]) =>
  routines.filter((each, at) => routines.findIndex((other) => other.name === each.name) === at);

/** A program, and the same one with some routines renamed, moved, rewritten, dropped or added. */
export const edits = fc
  .tuple(
    fc.array(fc.tuple(routine, routine, fc.constantFrom("", "", "name", "owner", "parameters", "calls", "drop")), {
      minLength: 1,
      maxLength: 5,
    }),
    fc.array(routine, { maxLength: 1 }),
  )
  .map(([plans, added]) => ({
    before: distinct(plans.map(([old]) => old)),
    after: distinct([
      ...plans.flatMap(([old, other, part]) =>
        part === "drop" ? [] : part === "" ? old : { ...old, [part]: other[part] },
      ),
      ...added,
    ]),
  }));

export const claims = fc
  .record({
    kind: fc.constantFrom("add", "delete", "rename", "move", "signature_change", "modify"),
    symbol: fc.constantFrom(...NAMES, "Alpha"),
    new_symbol: name,
    scope: fc.constantFrom(undefined, undefined, "Alpha"),
  })
  .map((claim) => ({ ...claim, new_symbol: claim.kind === "rename" ? claim.new_symbol : undefined }));
