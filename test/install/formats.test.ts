import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { END } from "../../src/install/formats/format.ts";
import { Settings } from "../../src/install/formats/settings.ts";
import { firstWayOut, scriptAddition } from "../../src/install/shell-script.ts";

const OURS = { command: "ours" };
const isOurs = ({ command }) => command === "ours";
const PATH = ["hooks", "stop", END];

function addAndRemove(name, text) {
  const added = new Settings(name, text).with(PATH, OURS);
  expect(added.get("hooks", "stop").at(-1)).toEqual(OURS);
  return { added: added.text, removed: added.without(isOurs).text };
}

describe("settings files", () => {
  test.each([
    ["a.json", '{"a":1}'],
    ["a.json", '{ "hooks": { "stop": [{ "command": "x" }] } }\n'],
    ["a.json", '{\n  "a": 1, // one\n  // "b": 2,\n}\n'],
    ["a.json", '{\n    "hooks": { /* none, yet ] */\n    }\n}'],
    ["a.json", '{\n  "a": "//" /* x, */\n  // last\n\n}'],
    ["a.json", '{ "hooks": { "stop": [1] }, "hooks": { "stop": [2] } }'],
    ["a.yml", "# top\na: 1 # one\n\n# end\n"],
    ["a.yml", "hooks:\n    stop:\n    -   command: |\n            x\n\n            y\n\n# next\nb: [1,   2]"],
    ["a.yml", "---\nbase: &base\n  x: 1\nhooks:\n  <<: *base\n  stop:\n    - command: x # why\n"],
    ["a.yml", "# only a comment\n"],
    ["a.toml", '# top\n[[hooks.stop]]\ncommand = "x"'],
  ])("%s %j comes back exactly", (name, text) => {
    expect(addAndRemove(name, text).removed).toBe(text);
  });

  test.each(["hooks: { stop: [] } # flow\n", "hooks: # empty\n", "hooks:\n  stop: [{ command: x }] # flow\n"])(
    "YAML that is not in block style keeps its comment: %j",
    (text) => expect(addAndRemove("a.yml", text).added).toContain(/#.*/.exec(text)[0]),
  );

  test("an entry that a person has put after ours, or in our group, stays", () => {
    const text =
      '{ "hooks": [{ "hooks": [{ "command": "ours" }, // c\n { "command": "x" }] }, { "matcher": "m", "hooks": [{ "command": "ours" }] }] }';
    const rest = new Settings("a.json", text).without(isOurs);
    expect(rest.get()).toEqual({ hooks: [{ hooks: [{ command: "x" }] }] });
    expect(rest.text).toContain("// c");
  });

  test("a table that TOML cannot extend is an error that shows the entry", () => {
    expect(() => new Settings("a.toml", "hooks = { stop = [] }").with(PATH, OURS)).toThrow(/a\.toml.*"command":"ours"/);
  });

  test("in JSON of any layout, the entry arrives and leaves, and no comment is lost", () => {
    const gap = fc.constantFrom("", " ", "\n", "\n\t", " // c, ]\n", " /* c } */ ", "\r\n");
    const comma = fc.constantFrom("", ",");
    const text = fc
      .tuple(fc.array(gap, { minLength: 9, maxLength: 9 }), comma, comma, fc.boolean())
      .map(([g, a, b, has]) => {
        const hooks = has ? `,${g[2]}"hooks":{${g[3]}"stop":[${g[4]}1${g[5]}${a}${g[6]}]}` : "";
        return `{${g[0]}"a":1${g[1]}${hooks}${g[7]}${b}${g[8]}}`;
      });
    fc.assert(
      fc.property(text, (before) => {
        const { added, removed } = addAndRemove("a.json", before);
        expect(added.match(/\/[/*] c/g)).toEqual(before.match(/\/[/*] c/g));
        expect(removed.replace(/\s/g, "")).toBe(before.replace(/\s/g, ""));
        expect(new Settings("a.json", removed).get()).toEqual(new Settings("a.json", before).get());
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("shell scripts", () => {
  test.each([
    ["lint || exit 1\nlint || exit\nlint || exit $?\n", undefined],
    ['echo "exit 0" # exit\nnpm exec lint\npnpm exec lint-staged\nexec 1>&2\n', undefined],
    ["cat <<EOF\nexit 0\nEOF\n", undefined],
    ["lint\nexit $?\n", 2],
    ["lint\nexec test\n", 2],
    ["lint\n[ -n x ] && exit 0\ntest\n", 2],
    ["lint\nlint ||\n  exit 0\n", 2],
    ["if a; then b; fi\nif a; then\n  for x in y; do\n    exit\n  done\nfi\n", 2],
    ["a\ncase $1 in\n  x) exit 0 ;;\nesac\n", 2],
    ["a\nb \\\n  c && exit 0\n", 2],
    ["a\nskip() {\n  exit 0\n}\n", 2],
  ])("%j can first end early on line %s", (script, line) => {
    const wayOut = firstWayOut(script);
    expect(wayOut && script.slice(0, wayOut.offset).split("\n").length).toBe(line);
  });

  test.each(["", "lint", "lint\n", "#!/bin/sh", "#!/bin/sh\ncd web\nlint\nexit", "cd web && lint"])(
    "the gate's lines go into %j once, and come out without a trace",
    (script) => {
      const { add, remove } = scriptAddition("hook", "pre-commit", "last");
      expect(add(script)).toContain("run.sh pre-commit");
      expect(add(add(script))).toBe(add(script));
      expect(remove(add(script))).toBe(script);
    },
  );
});
