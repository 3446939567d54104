import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

export interface Invocation {
  command: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  input?: string;
  /** Checked on every run, so that a case cannot get faster by failing. */
  expect?: RegExp;
}

export interface Case {
  name: string;
  /** As a multiple of `node -e 0`. */
  goal?: number;
  /** Sets up once. What it returns runs before each round, untimed, and gives content not seen before. */
  setUp(): (round: number) => Invocation;
}

export interface Measurement {
  name: string;
  goal: number | undefined;
  milliseconds: number;
  ratio: number;
  megabytes: number | undefined;
}

const WARM_UP_ROUNDS = 2;
const GNU_TIME = process.platform === "linux" && existsSync("/usr/bin/time") ? "/usr/bin/time" : undefined;

function run({ command: [file = "", ...args], cwd, env, input = "", expect }: Invocation) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(file, args, { cwd, env, input, encoding: "utf8", maxBuffer: 2 ** 30 });
  const milliseconds = performance.now() - start;
  if (status !== 0 || (expect && !expect.test(stdout + stderr))) {
    throw new Error(
      `${file} ${args.join(" ").slice(0, 300)} exited with ${status}:\n${(stdout + stderr).slice(0, 2000)}`,
    );
  }
  return { milliseconds, stderr };
}

function peakMegabytes(invocation: Invocation): number | undefined {
  if (!GNU_TIME) return undefined;
  const { stderr } = run({
    ...invocation,
    command: [GNU_TIME, "-f", "\n%M", ...invocation.command],
    expect: undefined,
  });
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Every round runs each case once, next to a `node -e 0` of its own, so that drift in the machine cancels out. */
export function measure(cases: Case[], rounds: number): { baseline: number; measurements: Measurement[] } {
  const series = cases.map((item) => ({ item, next: item.setUp(), times: [] as number[], ratios: [] as number[] }));
  const baselines: number[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
    for (const { next, times, ratios } of round % 2 ? series.toReversed() : series) {
      const invocation = next(round);
      const baseline = run({
        cwd: invocation.cwd,
        env: invocation.env,
        command: [process.execPath, "-e", "0"],
      }).milliseconds;
      const { milliseconds } = run(invocation);
      if (round < WARM_UP_ROUNDS) continue;
      baselines.push(baseline);
      times.push(milliseconds);
      ratios.push(milliseconds / baseline);
    }
  }
  const measurements = series.map(({ item: { name, goal }, next, times, ratios }) => {
    const megabytes = peakMegabytes(next(WARM_UP_ROUNDS + rounds));
    return { name, goal, milliseconds: median(times), ratio: median(ratios), megabytes };
  });
  return { baseline: median(baselines), measurements };
}
