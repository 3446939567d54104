import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { commitCases } from "./cases/commits.ts";
import { fileCases } from "./cases/files.ts";
import { growthCases } from "./cases/growth.ts";
import { turnCases } from "./cases/turns.ts";
import { measure } from "./measure.ts";
import { Corpus } from "./samples.ts";
import { PROJECT } from "./scratch.ts";

const { values } = parseArgs({
  options: {
    corpus: { type: "string", multiple: true, default: [join(PROJECT, "src"), join(PROJECT, "node_modules/zod")] },
    only: { type: "string", default: "^(?!growth)" },
    rounds: { type: "string", default: "15" },
  },
});

const corpus = new Corpus(values.corpus);
const cases = [...fileCases(corpus), ...commitCases(corpus), ...turnCases(), ...growthCases(corpus)];
const { baseline, measurements } = measure(
  cases.filter(({ name }) => new RegExp(values.only).test(name)),
  Number(values.rounds),
);

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; node -e 0 took ${baseline.toFixed(1)} ms.\n`,
);
console.log("| Case | ms | × `node -e 0` | Goal | Peak MB |\n|---|--:|--:|--:|--:|");
for (const { name, goal, milliseconds, ratio, megabytes } of measurements) {
  const verdict = goal === undefined ? "" : `${goal}${ratio > goal ? " (missed)" : ""}`;
  console.log(
    `| ${name} | ${milliseconds.toFixed(0)} | ${ratio.toFixed(2)} | ${verdict} | ${megabytes?.toFixed(0) ?? ""} |`,
  );
}
