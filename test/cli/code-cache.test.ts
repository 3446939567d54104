import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { HELPER, PARSE } from "../support/gated.ts";
import { repository } from "../support/sandbox.ts";

function warmed() {
  const repo = repository({ "a.ts": PARSE });
  repo.write({ "a.ts": PARSE + HELPER });
  const check = () => repo.diffgate(["check", "--claim", "add helper"]);
  const first = check();
  const folder = path.join(repo.home, ".cache/diffgate");
  return { check, first, file: path.join(folder, fs.readdirSync(folder)[0]) };
}

it("is accepted by the next run, parser and all", () => {
  const { check, first, file } = warmed();
  const { ino } = fs.statSync(file);
  expect(check().output).toBe(first.output);
  expect(fs.statSync(file).ino).toBe(ino);
});

it.skipIf(process.platform === "win32")("is replaced if others could have written it", () => {
  const { check, file } = warmed();
  fs.chmodSync(file, 0o666);
  expect(check().code).toBe(0);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

it("is replaced if it was cut short", () => {
  const { check, first, file } = warmed();
  fs.truncateSync(file, 5000);
  expect(check().output).toBe(first.output);
  expect(fs.statSync(file).size).toBeGreaterThan(5000);
});
