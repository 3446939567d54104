import fs from "node:fs";
import path from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { PROJECT, repository, sandbox } from "../support/sandbox.ts";

const CONSUMER = `
import { check, DiffgateError, explain, structuralDiff, verify, type VerifyResult } from "diffgate";

async function main() {
  const edit = { before_blob: "", after_blob: "def f():\\n    return 1\\n", language: "python" };
  const verdict: VerifyResult = await verify({ ...edit, claimed_actions: [{ kind: "add", symbol: "g" }, "add f"] });
  const added: string[] = (await structuralDiff(edit)).added.map((symbol) => symbol.name);
  const checked = await check({ message: "Nothing yet." });
  // @ts-expect-error The types know the kinds of claim.
  const code = await verify({ ...edit, claimed_actions: [{ kind: "explode" }] }).catch((error) => error instanceof DiffgateError && error.code);
  console.log(JSON.stringify([verdict.claims.map((claim) => claim.status), added, checked.contract.contractPassed, explain(checked), code]));
}
main();
`;

test("the packed package passes publint, and type-checks and runs as an ES module and under require", async () => {
  const project = repository({ ".gitignore": "*\n" });
  // Packed from a copy with no scripts, since npm would rebuild dist/ under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(fs.readFileSync(path.join(PROJECT, "package.json"), "utf8"));
  project.write({ "../source/package.json": manifest });
  for (const name of [...manifest.files, "LICENSE"].filter((name) => fs.existsSync(path.join(PROJECT, name)))) {
    fs.cpSync(path.join(PROJECT, name), project.path(`../source/${name}`), { recursive: true });
  }
  const tarball = project.run("npm", ["pack", "--silent", "--offline", project.path("../source")]).stdout.trim();
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(fs.readFileSync(project.path(tarball))).buffer },
  });
  expect(messages.filter((message) => message.type !== "suggestion")).toEqual([]);

  const compilerOptions = { strict: true, module: "node16", target: "es2022", types: [], skipLibCheck: false };
  project.write({ "package.json": {}, "tsconfig.json": { compilerOptions }, "a.mts": CONSUMER, "b.cts": CONSUMER });
  expect(project.run("npm", ["install", "--offline", "--no-audit", `./${tarball}`])).toMatchObject({ code: 0 });
  expect(project.run(path.join(PROJECT, "node_modules/.bin/tsc"), [])).toMatchObject({ code: 0, output: "" });
  for (const file of ["a.mjs", "b.cjs"]) {
    expect(project.run(process.execPath, [file]).json).toEqual([["refuted", "verified"], ["f"], true, "", "bad_claim"]);
  }
  expect(project.read("node_modules/diffgate/dist/LICENCES.txt")).toMatch(
    /^@modelcontextprotocol\/sdk \S+ \(MIT\)\n\nMIT License/m,
  );
});

test("importing and calling the library changes nothing in the process", () => {
  const script = `
    const v8 = require("node:v8");
    const state = () => JSON.stringify([
      v8.cachedDataVersionTag(), process.exitCode, process.cwd(), process.env, process.umask(), Error.stackTraceLimit,
      process.eventNames().map((name) => [String(name), process.listenerCount(name)]), Reflect.ownKeys(globalThis).map(String),
    ]);
    const before = state();
    const { verify, check } = require(${JSON.stringify(PROJECT)});
    verify({ before_blob: "", after_blob: "x = 1", language: "py", claimed_actions: ["add x"] })
      .then(() => check({ claimed_actions: ["add y"] }))
      .then(({ passed }) => console.log(JSON.stringify({ passed, before, after: state() })));`;
  const repo = repository({ "a.py": "" });
  repo.write({ "a.py": "y = 2\n" });
  const { passed, before, after } = repo.run(process.execPath, ["-e", script]).json;
  expect({ passed, state: JSON.parse(after) }).toEqual({ passed: true, state: JSON.parse(before) });
});

test.each(["agent-loop", "langgraph"])("the %s example sends a half-done rename back once", (example) => {
  const { code, output } = sandbox().run(process.execPath, [path.join(PROJECT, "examples", example, "main.mjs")]);
  expect(output).toMatch(/not done yet\.\nClaimed: .*checkout\.py:\d.*\n\w+: I renamed .*\nThe work passed\.\n$/);
  expect(output.match(/not done yet/g)).toHaveLength(1);
  expect(code).toBe(0);
});
