import path from "node:path";
import { expect, test } from "vitest";
import { PROJECT, sandbox } from "../support/sandbox.ts";

test.each([
  ["claude-code", /^1\..*\n.*"deny".*auth\/keys\.py.*\n2\..*\n.*"block".*parse.*\n3\..*\n$/],
  ["cursor", /^1\..*\n2\..*\n.*"followup_message".*cart\.ts:3.*\n3\..*\n$/],
])("examples/%s shows what it says", (name, transcript) => {
  const { code, output } = sandbox().run("sh", [path.join(PROJECT, "examples", name, "run.sh")]);
  expect({ code, output }).toEqual({ code: 0, output: expect.stringMatching(transcript) });
});
