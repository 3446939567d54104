import fs from "node:fs";
import { getDefaultSearchPlacesSync } from "cosmiconfig";
import { expect, test } from "vitest";
import { DEFAULT_CONTRACT } from "../../src/contract/contract.ts";
import { CONTRACT_PLACES } from "../../src/contract/gate-files.ts";
import { openRepository } from "../../src/git/repository.ts";
import { treeChange } from "../../src/sources/tree.ts";
import {
  contractAt,
  contractForRange,
  contractInForce,
  findContractFile,
  readWorkingContract,
} from "../../src/state/contract.ts";
import { repository } from "../support/sandbox.ts";

const FILE = ".diff-contract.json";

test("looks wherever cosmiconfig looks for data", () => {
  const data = getDefaultSearchPlacesSync("diffgate").filter((place) => !/\.c?[jt]s$/.test(place));
  expect(CONTRACT_PLACES).toEqual([FILE, ...data]);
});

test.each(CONTRACT_PLACES)("reads %s from the disk and from a revision", (place) => {
  const text = /\.json$/.test(place) ? '{"forbid": ["a"]}' : "forbid:\r\n  - a\r\n";
  const content = `\uFEFF${place === "package.json" ? `{"diffgate": ${text}}` : text}`;
  const repo = repository({ "package.json": { name: "x" }, [place]: content });
  expect(findContractFile(repo.root)).toBe(place);
  expect(readWorkingContract(repo.root).forbid).toEqual(["a"]);
  expect(contractAt(openRepository(repo.root), "HEAD").forbid).toEqual(["a"]);
});

test("its own file comes first, and no file means no rules", () => {
  const repo = repository();
  expect(contractInForce(openRepository(repo.root))).toEqual({ contract: DEFAULT_CONTRACT, notes: [] });
  repo.write({ ".diffgaterc": "task: second", [FILE]: { task: "first" } });
  expect(readWorkingContract(repo.root).task).toBe("first");
});

test("follows no symbolic link", () => {
  const repo = repository();
  repo.write({ "../outside/diffgaterc": "task: secret" });
  fs.symlinkSync("../outside", repo.path(".config"));
  expect(() => readWorkingContract(repo.root)).toThrow(".config/diffgaterc is a symbolic link");
  fs.symlinkSync("../outside/diffgaterc", repo.path(FILE));
  expect(() => readWorkingContract(repo.root)).toThrow(`${FILE} is a symbolic link`);
});

test("says when the file is not UTF-8", () => {
  const repo = repository();
  repo.write({ [FILE]: Buffer.from("\uFEFF{}", "utf16le") });
  expect(() => readWorkingContract(repo.root)).toThrow("saved as UTF-8");
});

test.each([[{ allow: ["x"] }], [null]])("HEAD's forbid holds when the working copy becomes %j", (working) => {
  const repo = repository({ [FILE]: { forbid: ["a"], expect: "tiny" } });
  repo.write({ [FILE]: working });
  const inForce = () => contractInForce(openRepository(repo.root)).contract;
  expect(inForce()).toEqual({ ...DEFAULT_CONTRACT, ...working, heldForbid: ["a"] });
  repo.seed({});
  expect(inForce().heldForbid).toBeUndefined();
});

test("a named file stands in for the usual one, in HEAD too", () => {
  const repo = repository({ [FILE]: { forbid: ["usual"] }, "ci/rules.yml": "forbid: [a]" });
  repo.write({ "ci/rules.yml": "forbid: [b]" });
  const { contract } = contractInForce(openRepository(repo.root), { file: repo.path("ci/rules.yml") });
  expect(contract).toMatchObject({ forbid: ["b"], heldForbid: ["a"], file: "ci/rules.yml" });
});

test("a broken contract never blocks its own repair", () => {
  const repo = repository({ [FILE]: { forbidd: [] } });
  const opened = openRepository(repo.root);
  const range = () => contractForRange(opened, "HEAD~", treeChange(opened, "HEAD~", "HEAD", { base: "main" }));
  repo.seed({ other: "" });
  expect(range).toThrow(`HEAD~:${FILE}: unknown key "forbidd"`);

  const repaired = { contract: { forbid: ["a"] }, notes: [expect.stringContaining('unknown key "forbidd"')] };
  repo.write({ [FILE]: { forbid: ["a"] } });
  expect(contractInForce(opened)).toMatchObject(repaired);
  repo.seed({});
  expect(range()).toMatchObject(repaired);
});
