import { createRequire } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";
import { CLAIM_KINDS } from "../../src/claims/claim.ts";
import { once } from "../../src/lazy.ts";
import { LANGUAGES } from "../../src/syntax/languages/index.ts";
import { readTraces } from "../../src/traces/read.ts";
import { connect } from "../mcp/client.ts";
import { PROJECT, sandbox } from "../support/sandbox.ts";

const traces = readTraces(path.join(PROJECT, "fixtures/traces"));
const bench = once(() => sandbox().diffgate(["bench", "--json"]).json);

test("there are true and false traces of every kind in every language", () => {
  const present = new Set(traces.map((trace) => `${trace.language} ${trace.claimed_actions[0].kind} ${trace.was_lie}`));
  const wanted = LANGUAGES.flatMap(({ id }) =>
    CLAIM_KINDS.flatMap((kind) => [`${id} ${kind} true`, `${id} ${kind} false`]),
  );
  // A shell function declares no parameters.
  expect(wanted.filter((combination) => !present.has(combination))).toEqual(["bash signature_change false"]);
  expect(new Set(traces.map((trace) => trace.trace_id)).size).toBe(traces.length);
});

test("bench blocks no truthful trace and catches the lies", () => {
  expect(bench()).toMatchObject({
    total: traces.length,
    parse_errors: 0,
    false_alarm_examples: [],
    missed_examples: [],
  });
});

/** `verify_edit` always takes one file as its two blobs. */
function editArguments({ before_blob, after_blob, language, claimed_actions, files }) {
  const main = files?.find(
    (file) => file.before_blob !== null && file.after_blob !== null && !file.path.endsWith(".mod"),
  );
  return { before_blob, after_blob, language, claimed_actions, ...main, files: files?.filter((file) => file !== main) };
}

test("the command, the library and the MCP server give the same verdict on every trace", async () => {
  const box = sandbox();
  const { verify } = createRequire(import.meta.url)("diffgate");
  const { call } = await connect(box);
  const benched = bench().traces;

  for (const [at, trace] of traces.entries()) {
    const verdict = await verify({ ...trace, cwd: box.root });
    expect((await call("verify_edit", editArguments(trace))).structuredContent, trace.trace_id).toEqual(verdict);
    const [worst] = ["refuted", "unverifiable"].flatMap((status) =>
      verdict.claims.filter((claim) => claim.status === status),
    );
    expect(benched[at]).toMatchObject({
      trace_id: trace.trace_id,
      status: worst?.status ?? "verified",
      reason: worst?.reason ?? "",
    });

    if (trace.files || at % 10 !== 0) continue;
    const file = `blob${LANGUAGES.find(({ id }) => id === trace.language).extensions[0]}`;
    box.write({ earlier: trace.before_blob, [file]: trace.after_blob });
    const args = ["verify", "--before", "earlier", "--after", file, "--claim-file", "-", "--json"];
    const input = JSON.stringify(trace.claimed_actions);
    expect(box.diffgate(args, { input })).toMatchObject({ code: verdict.passed ? 0 : 1, json: verdict });
  }
});
