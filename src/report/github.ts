import type { Evidence } from "../claims/claim.ts";
import type { Verdict } from "../gate/verdict.ts";
import { printable } from "../text/escape.ts";
import { describeProblem, type Problem, problemsOf } from "./problems.ts";
import { tally } from "./summary.ts";

const COMMANDS = { error: "error", warning: "warning", note: "notice" } as const;
const MOST_PLACES = 5;

function property(text: string): string {
  return printable(text.replace(/[%\r\n:,]/g, encodeURIComponent));
}

function annotation(severity: Problem["severity"], title: string, text: string, place?: Evidence): string {
  const properties = [
    ...(place ? [`file=${property(place.path)}`] : []),
    ...(place?.line ? [`line=${place.line}`] : []),
    `title=${property(title)}`,
  ];
  return `::${COMMANDS[severity]} ${properties.join(",")}::${printable(text).replaceAll("%", "%25")}`;
}

/** Workflow commands. Users' text appears only inside one, where it cannot start another. */
export function renderGithub(verdict: Verdict): string {
  const problems = problemsOf(verdict);
  return [
    ...problems.flatMap((problem) => {
      const places = problem.places.length > 0 ? problem.places.slice(0, MOST_PLACES) : [undefined];
      const title = `${problem.title} (${problem.code})`;
      return places.map((place) => annotation(problem.severity, title, describeProblem(problem), place));
    }),
    ...verdict.notes.map((note) => annotation("note", "diffgate", note)),
    `diffgate: ${verdict.passed ? "passed" : "rejected"} (${tally(verdict, problems)})`,
  ].join("\n");
}
