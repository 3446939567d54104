import fc from "fast-check";
import { expect, test } from "vitest";
import { readStatements } from "../../src/prose/statements.ts";
import { PROJECT, sandbox } from "../support/sandbox.ts";
import { executable } from "./support.ts";

/** The messages for which the commit-msg hook would start diffgate. */
function startsDiffgate(messages: string[]): string[] {
  const folder = sandbox();
  executable(folder, "stub/diffgate", '#!/bin/sh\necho "$3"\n');
  folder.write({ "run.sh": folder.read(`${PROJECT}/hooks/run.sh`), ...messages });
  const loop = 'for file do (set -- commit-msg "$file" && . ./run.sh); done';
  const env = { PATH: `${folder.path("stub")}:${folder.env.PATH}` };
  const { stdout } = folder.run("sh", ["-c", loop, "sh", ...Object.keys(messages)], { env });
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((index) => messages[index]);
}

test("a plain message does not start Node", () => {
  const plain = [
    "Speed up the search.\n\nIt was slow, so it now caches.\n",
    "fix: handle an empty list\n\nSigned-off-by: A Name <a@example.com>\n",
    "Tidy up\n# On branch main\n#\tmodified:   src/a.ts\n# ------------------------ >8 ------------------------\ndiff --git a/x b/x\n",
  ];
  expect(startsDiffgate([...plain, "Add `helper`"])).toEqual(["Add `helper`"]);
});

test("every message from which a claim can be read does", () => {
  const verb = fc.constantFrom(
    ..."Add,added,I removed,Delete,Drop,Rename,RENAMED,Move,Fix,Update,Only changed,Implement,Extract,Replace,Create,Change the signature of,feat: add,- Removed,Did not touch".split(
      ",",
    ),
  );
  const kind = fc.constantFrom(
    ...",,,the,a new,function,class,Method,constant,variable,field,type,module,helper,macro,namespace,component,hook,property,test,folder,directory,package,file".split(
      ",",
    ),
  );
  const name = fc.constantFrom(
    ..."parse Parser parseAll parse_all PARSE `p` p() A.b A::b A#b $p a.ts src/a src\\a README Makefile LICENSE .env 'p' \"p\" größe **parse** p? <Button> @p".split(
      " ",
    ),
  );
  const tail = fc.option(
    fc.tuple(fc.constantFrom("to", "from", "in", "into", "with", "and", "->", "=>", "→"), kind, name),
    { nil: [] },
  );
  const message = fc
    .tuple(verb, kind, name, fc.constantFrom("", "", "type", "helper", "constant"), tail)
    .map((parts) => parts.flat().filter(Boolean).join(" "));
  const claiming = fc
    .sample(message, { seed: 1, numRuns: 20_000 })
    .filter((text) => readStatements(text, { closing: false }).length > 0);
  // The ones with no backtick, slash or underscore are the ones at risk.
  const samples = [
    ...new Set([
      ...claiming.filter((text) => !/[`/_.]|[a-z][A-Z]/.test(text)).slice(0, 500),
      ...claiming.slice(0, 100),
    ]),
  ];
  expect(samples.length).toBeGreaterThan(200);
  const started = new Set(startsDiffgate(samples));
  expect(samples.filter((text) => !started.has(text))).toEqual([]);
});
