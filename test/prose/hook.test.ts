import { expect, test } from "vitest";
import { mayHoldStatements } from "../../src/prose/signs.ts";
import { readStatements } from "../../src/prose/statements.ts";
import { executable } from "../install/support.ts";
import { PROJECT, sandbox } from "../support/sandbox.ts";

test.each(["Changed the name of foo to bar", "Finished renaming foo to bar"])(
  "the commit-msg hook starts diffgate for a rename in plain words: %s",
  (message) => {
    expect(mayHoldStatements(message)).toBe(true);
    expect(readStatements(message)).toHaveLength(1);
    const folder = sandbox();
    executable(folder, "stub/diffgate", "#!/bin/sh\necho started\n");
    folder.write({ "run.sh": folder.read(`${PROJECT}/hooks/run.sh`), message });
    const env = { PATH: `${folder.path("stub")}:${folder.env.PATH}` };
    expect(folder.run("sh", ["run.sh", "commit-msg", "message"], { env }).stdout).toBe("started\n");
  },
);
