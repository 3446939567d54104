import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "../measure.ts";
import type { Corpus } from "../samples.ts";
import { DIFFGATE, PROJECT, Scratch } from "../scratch.ts";

export interface CommitShape {
  changed: number;
  total?: number;
  /** How many of the added functions are claimed. */
  adds?: number;
  rename?: boolean;
}

const LIBRARY = (name: string) => `export function ${name}(rows: string[]) {\n  return rows.join(",");\n}\n`;
const CALLER = (name: string) => `import { ${name} } from "./library";\n\nexport const heading = ${name}(["a"]);\n`;
const PRE_COMMIT = ["git", "hook", "run", "pre-commit"];

/** A repository, and a way to stage a fresh change in it. */
function staging(corpus: Corpus, { changed, total = changed, adds = 0, rename }: CommitShape) {
  const files = corpus.many(total);
  const renamed = (name: string): Record<string, string> =>
    rename ? { "src/library.ts": LIBRARY(name), "src/caller.ts": CALLER(name) } : {};
  const scratch = new Scratch({
    ...Object.fromEntries(files.map(([path, { text }]) => [path, text])),
    ...renamed("joinRows"),
  });
  const edited = files.slice(0, rename ? changed - 2 : changed);
  function stage(round: number): string[] {
    const nameOf = (at: number) => `probe${round}x${at}`;
    const edits = edited.map(([path, sample], at) => [path, sample.withFunction(nameOf(at))]);
    scratch.stage({ ...Object.fromEntries(edits), ...renamed(`joinCells${round}`) });
    return [
      ...Array.from({ length: adds }, (_, at) => `add ${nameOf(at)}`),
      ...(rename ? [`rename joinRows to joinCells${round}`] : []),
    ];
  }
  return { scratch, stage };
}

export function preCommitCase(name: string, corpus: Corpus, shape: CommitShape, goal?: number): Case {
  return {
    name,
    goal,
    setUp() {
      const { scratch, stage } = staging(corpus, shape);
      scratch.installHooks();
      return (round) => {
        const claims = stage(round);
        if (claims.length > 0) scratch.write({ ".diffgate/claims.json": JSON.stringify(claims) });
        const expect = new RegExp(claims.length > 0 ? `${claims.length} claims? verified` : "passed");
        return scratch.invoke([".git/hooks/pre-commit"], { expect });
      };
    },
  };
}

function commandCase(name: string, corpus: Corpus, command: (claims: string[]) => string[], goal?: number): Case {
  return {
    name: `${name}: 10 files of 5000`,
    goal,
    setUp() {
      const { scratch, stage } = staging(corpus, { changed: 10, total: 5000, rename: true });
      scratch.installHooks();
      return (round) => {
        const words = command(stage(round));
        const head = () =>
          scratch.run("git", "commit-tree", "-p", "HEAD", "-m", "Work", scratch.run("git", "write-tree"));
        return scratch.invoke(words.map((word) => (word === "TIP" ? head() : word)));
      };
    },
  };
}

const TOOLS: Record<string, (scratch: Scratch) => void> = {
  "no hooks": () => {},
  diffgate: (scratch) => scratch.installHooks(),
  "husky and lint-staged, doing nothing"(scratch) {
    scratch.write({ "package.json": '{ "lint-staged": { "*.{ts,py}": "true" } }' });
    scratch.write({ ".husky/pre-commit": `${join(PROJECT, "node_modules/.bin/lint-staged")}\n` });
    scratch.run(join(PROJECT, "node_modules/.bin/husky"));
  },
  "lefthook, doing nothing"(scratch) {
    const program = join(PROJECT, `node_modules/lefthook-${process.platform}-${process.arch}/bin/lefthook`);
    scratch.write({
      "lefthook.yml": "pre-commit:\n  commands:\n    nothing:\n      glob: '*.{ts,py}'\n      run: 'true'\n",
    });
    chmodSync(program, 0o755);
    scratch.run(program, "install");
  },
};

function toolCase(name: string, corpus: Corpus, tool: string, changed: number, command: string[]): Case {
  return {
    name: `${name}: ${changed} files, ${tool}`,
    setUp() {
      const { scratch, stage } = staging(corpus, { changed });
      TOOLS[tool]?.(scratch);
      scratch.commit();
      const start = scratch.run("git", "rev-parse", "HEAD");
      return (round) => {
        scratch.run("git", "reset", "-q", "--soft", start);
        stage(round);
        return scratch.invoke(command.map((word) => word.replace("ROUND", String(round))));
      };
    },
  };
}

export function commitCases(corpus: Corpus): Case[] {
  const rivals = Object.keys(TOOLS).slice(2);
  const claimed = (flags: string[]) => (claims: string[]) => [DIFFGATE, "check", ...flags, "--claim", ...claims];
  return [
    preCommitCase("pre-commit: 10 files, no claims", corpus, { changed: 10 }, 1.9),
    preCommitCase("pre-commit: 1000 files, no claims", corpus, { changed: 1000 }, 6),
    preCommitCase(
      "pre-commit: 10 files of 5000, three claims with a rename",
      corpus,
      { changed: 10, total: 5000, adds: 2, rename: true },
      6,
    ),
    preCommitCase("pre-commit: 1000 files, one claim", corpus, { changed: 1000, adds: 1 }, 12),
    ...rivals.flatMap((tool) => [10, 1000].map((changed) => toolCase("pre-commit", corpus, tool, changed, PRE_COMMIT))),
    ...Object.keys(TOOLS).map((tool) =>
      toolCase("git commit", corpus, tool, 10, ["git", "commit", "-qm", "Tidy the importer"]),
    ),
    toolCase("git commit with a claim in its message", corpus, "diffgate", 10, [
      "git",
      "commit",
      "-qm",
      "Add `probeROUNDx0()`",
    ]),
    commandCase("check, a rename", corpus, claimed([]), 10),
    commandCase("check --staged, a rename", corpus, claimed(["--staged"]), 10),
    commandCase("check --base --head, a rename", corpus, claimed(["--base", "HEAD", "--head", "TIP"]), 10),
    commandCase("claim, a rename", corpus, (claims) => [DIFFGATE, "claim", ...claims], 10),
    commandCase("diff", corpus, () => [DIFFGATE, "diff"]),
    commandCase("diff-contract", corpus, () => [join(PROJECT, "dist/diff-contract.cjs")]),
  ];
}
