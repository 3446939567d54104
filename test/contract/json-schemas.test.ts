import fs from "node:fs";
import path from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { PROJECT, sandbox } from "../support/sandbox.ts";

const shipped = (name: string) => JSON.parse(fs.readFileSync(path.join(PROJECT, "templates", name), "utf8"));

test("the shipped schemas are current (npm run schemas)", () => {
  const box = sandbox();
  const { output } = box.run(process.execPath, ["--import", "tsx", "scripts/schemas.ts", box.root], { cwd: PROJECT });
  expect(output).toBe("");
  for (const name of ["contract.schema.json", "claims.schema.json"]) {
    expect(shipped(name)).toEqual(JSON.parse(box.read(name)));
  }
});

test.each([
  ["contract", { $schema: "x", expect: "small", forbid: ["a"], checks: { noop_edit: "off" } }, true],
  ["contract", { forbidd: [] }, false],
  ["contract", { expect: "huge" }, false],
  ["contract", { checks: { unknown: "off" } }, false],
  ["claims", ["add f", { kind: "rename", symbol: "a", new_symbol: "b" }], true],
  ["claims", { files: [{ path: "a.ts", claimed_actions: ["add f"] }] }, true],
  ["claims", [{ kind: "paint", symbol: "a" }], false],
])("the %s schema on %j", (name, data, valid) => {
  expect(new Ajv().validate(shipped(`${name}.schema.json`), data)).toBe(valid);
});
