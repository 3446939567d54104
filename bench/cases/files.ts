import { join } from "node:path";
import { once } from "../../src/lazy.ts";
import type { Case } from "../measure.ts";
import { type Corpus, DIALECTS, type LanguageId, type Sample } from "../samples.ts";
import { DIFFGATE, Scratch } from "../scratch.ts";

export function verifyCase(name: string, sample: () => Sample, goal?: number, flags: string[] = []): Case {
  return {
    name,
    goal,
    setUp() {
      const { name: file, text, withFunction } = sample();
      const scratch = new Scratch({ [file]: text });
      return (round) => {
        scratch.write({ [`new/${file}`]: withFunction(`probe${round}`) });
        const command = [
          DIFFGATE,
          "verify",
          "--before",
          file,
          "--after",
          `new/${file}`,
          "--claim",
          `add probe${round}`,
          ...flags,
        ];
        return scratch.invoke(command, { expect: /verified|✔/ });
      };
    },
  };
}

export function afterEditCase(name: string, sample: () => Sample, goal?: number): Case {
  return {
    name,
    goal,
    setUp() {
      const { name: file, text, withFunction, insertion } = sample();
      const scratch = new Scratch({ [file]: text }).installHooks();
      scratch.perform(scratch.claudeHook("UserPromptSubmit", { prompt: "Add a function." }));
      return (round) => {
        const { added, anchor } = insertion(`probe${round}`);
        scratch.write({ [file]: withFunction(`probe${round}`) });
        return scratch.claudeHook("PostToolUse", {
          tool_name: "Edit",
          tool_use_id: `edit${round}`,
          tool_input: { file_path: join(scratch.root, file), old_string: anchor, new_string: added + anchor },
          tool_response: { originalFile: text },
        });
      };
    },
  };
}

const SIZES = [
  { lines: 300, verify: 1.9, afterEdit: 2 },
  { lines: 3000, verify: 2.75, afterEdit: 2.75 },
];

export function fileCases(corpus: Corpus): Case[] {
  return (Object.keys(DIALECTS) as LanguageId[]).flatMap((language) =>
    SIZES.flatMap(({ lines, verify, afterEdit }) => {
      const sample = once(() => corpus.near(language, lines));
      const label = `${language}, ${lines} lines${sample().isReal ? "" : " (generated)"}`;
      return [
        verifyCase(`verify: ${label}`, sample, verify),
        ...(language === "typescript" ? [verifyCase(`verify --json: ${label}`, sample, verify, ["--json"])] : []),
        afterEditCase(`after edit: ${label}`, sample, afterEdit),
      ];
    }),
  );
}
