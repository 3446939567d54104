import { execFileSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { median } from "./measure.ts";

const CALLS = 10_000;
const ROWS = 10;
/** A round is some calls and one `node -e 0`, so that drift in the machine cancels out. */
const ROUNDS_A_ROW = 20;
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env as Record<string, string>;

/** 300 lines of TypeScript that no earlier call has sent, with a function and its caller renamed. */
function edit(call: number) {
  const functions = Array.from({ length: 30 }, (_, at) => [
    `export function step${at}(rows: Row[], limit = ${call}): number {`,
    "  let total = 0;",
    "  for (const row of rows) {",
    `    if (row.weight > limit) throw new Error(\`row \${row.id} is too heavy\`);`,
    "    total += row.weight * row.count;",
    "  }",
    `  const rest = step${at + 1}(rows.slice(1), limit);`,
    "  return Math.max(total, rest);",
    "}\n\n",
  ]);
  const before_blob = functions.map((lines) => lines.join("\n")).join("");
  const claimed_actions = [{ kind: "rename", symbol: "step15", new_symbol: "weigh" }];
  return {
    before_blob,
    after_blob: before_blob.replaceAll("step15", "weigh"),
    language: "typescript",
    claimed_actions,
  };
}

async function medianTime(times: number, work: () => unknown): Promise<number> {
  const samples: number[] = [];
  for (let run = 0; run < times; run++) {
    const start = performance.now();
    await work();
    samples.push(performance.now() - start);
  }
  return median(samples);
}

const transport = new StdioClientTransport({
  command: process.execPath,
  args: ["dist/diffgate.cjs", "mcp-server", "--stdio"],
  env,
});
const client = new Client({ name: "bench", version: "1" });
await client.connect(transport);
await client.listTools();

let calls = 0;
async function verifyEdit() {
  const result = await client.callTool({ name: "verify_edit", arguments: edit(calls++) });
  const verdict = result.structuredContent as { claims: { status: string }[] } | undefined;
  if (verdict?.claims[0]?.status !== "verified") throw new Error(`Not verified: ${JSON.stringify(result.content)}`);
}

console.log("| Calls | verify_edit, ms | node -e 0, ms | Ratio | Server's memory, MB |\n|---|---|---|---|---|");
for (let row = 0; row < ROWS; row++) {
  const rounds: { call: number; start: number }[] = [];
  while (rounds.length < ROUNDS_A_ROW) {
    const call = await medianTime(CALLS / ROWS / ROUNDS_A_ROW, verifyEdit);
    rounds.push({ call, start: await medianTime(1, () => execFileSync(process.execPath, ["-e", "0"], { env })) });
  }
  const call = median(rounds.map((round) => round.call));
  const start = median(rounds.map((round) => round.start));
  const ratio = median(rounds.map((round) => round.call / round.start));
  const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(transport.pid)])) / 1024;
  console.log(`| ${[calls, call.toFixed(2), start.toFixed(1), ratio.toFixed(2), megabytes.toFixed(0)].join(" | ")} |`);
}
await client.close();
