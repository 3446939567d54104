import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PROJECT, sandbox } from "../support/sandbox.ts";

const EXAMPLE = path.join(PROJECT, "examples/ci");

test("the example does what its README says, and leaves both reports", () => {
  const [, commands] = /```sh\n([^`]+)```/.exec(fs.readFileSync(path.join(EXAMPLE, "README.md"), "utf8"));
  const result = sandbox().run("sh", ["-ec", `${commands}cat diffgate.md diffgate.sarif`], { cwd: EXAMPLE });
  expect(result.code).toBe(0);
  expect(result.stdout).toMatch(/diffgate: rejected.*\nRejected: .*diffgate: passed.*\nPassed: /s);
  expect(result.stdout).toMatch(/# diffgate: passed.*"level": "warning"/s);
});
