import type { Case } from "../measure.ts";
import { type Corpus, generatedSample, type Sample } from "../samples.ts";
import { preCommitCase } from "./commits.ts";
import { afterEditCase, verifyCase } from "./files.ts";

function minified(lines: number): Sample {
  const sample = generatedSample("javascript", lines);
  const squeeze = (text: string) => text.replace(/\n\s*/g, "");
  return { ...sample, text: squeeze(sample.text), withFunction: (name) => squeeze(sample.withFunction(name)) };
}

/** Each size beside ten times that size. */
export function growthCases(corpus: Corpus): Case[] {
  return [1, 10].flatMap((scale) => {
    const lines = 3000 * scale;
    const long = () => generatedSample("typescript", lines);
    return [
      verifyCase(`growth: verify --json, ${lines} lines`, long, undefined, ["--json"]),
      verifyCase(`growth: verify, ${lines} lines minified into one`, () => minified(lines)),
      afterEditCase(`growth: after edit, ${lines} lines`, long),
      preCommitCase(`growth: pre-commit, ${1000 * scale} files`, corpus, { changed: 1000 * scale, adds: 1 }),
      preCommitCase(`growth: pre-commit, ${50 * scale} claims`, corpus, { changed: 50 * scale, adds: 50 * scale }),
    ];
  });
}
