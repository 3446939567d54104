import type { Evidence } from "../claims/claim.ts";
import { CONTRACT_FILE } from "../contract/contract.ts";
import type { Verdict } from "../gate/verdict.ts";
import { VERSION } from "../package.ts";
import { printable } from "../text/escape.ts";
import { describeProblem, problemsOf, TITLES } from "./problems.ts";

/** GitHub's code scanning refuses a result with no location, or with over 1,000. */
const WHOLE_CHANGE: Evidence = { path: CONTRACT_FILE, line: null };
const MOST_RELATED = 100;

function location({ path, line }: Evidence) {
  // The round trip through UTF-8 mends a lone surrogate, which cannot be encoded.
  const uri = Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line || 1 } } };
}

/** In SARIF `{0}` is a placeholder and `[text](target)` a link. */
function message(text: string) {
  const escaped = printable(text).replace(/[{}]/g, "$&$&");
  return { text: escaped.includes("](") ? escaped.replace(/[\\[\]]/g, "\\$&") : escaped };
}

export function renderSarif(verdict: Verdict): string {
  const problems = problemsOf(verdict);
  const codes = [...new Set(problems.map(({ code }) => code))];
  const rules = codes.map((id) => ({ id, shortDescription: { text: TITLES[id] } }));
  const results = problems.map((problem) => {
    const [first = WHOLE_CHANGE, ...others] = problem.places;
    return {
      ruleId: problem.code,
      ruleIndex: codes.indexOf(problem.code),
      level: problem.severity,
      message: message(describeProblem(problem)),
      locations: [location(first)],
      relatedLocations: others.slice(0, MOST_RELATED).map((place, id) => ({ id, ...location(place) })),
    };
  });
  const toolExecutionNotifications = verdict.notes.map((note) => ({ level: "note", message: message(note) }));
  const run = {
    tool: { driver: { name: "diffgate", version: VERSION, rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results,
  };
  return JSON.stringify(
    { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] },
    null,
    2,
  );
}
