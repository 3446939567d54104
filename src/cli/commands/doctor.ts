import type { Diagnosis } from "../../install/doctor/diagnosis.ts";
import { diagnose } from "../../install/doctor/doctor.ts";
import { printableLines } from "../../text/escape.ts";
import { plural } from "../../text/words.ts";
import { defineCommand, EXIT } from "../command.ts";
import { print, printJson } from "../output.ts";

const INDENT = " ".repeat("warning  ".length);

function describe({ status, subject, message, remedy }: Diagnosis): string {
  const text = printableLines([`${subject}: ${message}`, ...(remedy ? [remedy] : [])].join("\n"));
  return status.padEnd(INDENT.length) + text.replaceAll("\n", `\n${INDENT}`);
}

export const command = defineCommand({
  description:
    "Runs each installed hook to prove that it reaches diffgate, and prints the remedy where one does not.\n" +
    "It runs none of your own hook commands and changes nothing. Exits 1 if there is a problem.",
  options: { json: { type: "boolean", help: "Print the findings as JSON" } },
  examples: ["diffgate doctor"],
  run({ json }) {
    const checks = diagnose(process.cwd());
    const problems = checks.filter(({ status }) => status === "problem").length;
    const summary = problems === 0 ? "Every installed hook fires." : `${plural(problems, "problem")} found.`;
    if (json) printJson({ passed: problems === 0, checks });
    else print([...checks.map(describe), summary].join("\n"));
    return problems === 0 ? EXIT.passed : EXIT.rejected;
  },
});
