import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { VERSION } from "../../package.ts";
import { forwardSlashes } from "../../paths.ts";
import { type Diagnosis, ok, problem, REINSTALL, warning } from "./diagnosis.ts";

interface Outcome {
  failed: boolean;
  output: string;
}

export interface Probe extends Outcome {
  /** What the program that the hook reached said to `--version`. */
  answer: string;
}

/** Runs a hook with DIFFGATE_PROBE set, which makes run.sh report the program that it finds and then fail. */
export function probe(run: (env: Record<string, string>, scratch: string) => Outcome): Probe {
  const scratch = mkdtempSync(join(tmpdir(), "diffgate-doctor-"));
  try {
    const report = join(scratch, "answer");
    writeFileSync(report, "");
    const outcome = run({ DIFFGATE_PROBE: forwardSlashes(report) }, scratch);
    return { ...outcome, answer: readFileSync(report, "utf8").split(/\r?\n/)[0] ?? "" };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function diagnoseProbe(subject: string, route: string, { answer, output }: Probe): Diagnosis {
  if (answer === `diffgate ${VERSION}`) return ok(subject, `fires ${route}`);
  if (answer.startsWith("diffgate ")) {
    return warning(
      subject,
      `fires ${route}, but runs ${answer}, and this is ${VERSION}`,
      "Install one version in both places.",
    );
  }
  const said = stripVTControlCharacters(output).trim().split("\n").slice(-5).join("\n");
  if (said === "") return problem(subject, `does not reach diffgate ${route}`, REINSTALL);
  return problem(
    subject,
    `does not reach diffgate ${route}. It said:\n${said}`,
    /Run:|run:/.test(said) ? undefined : REINSTALL,
  );
}
