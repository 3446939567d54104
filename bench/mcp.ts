import { execFileSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const CALLS = 10_000;
const BATCHES = 10;
const NODE_STARTS_A_BATCH = 5;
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
  return samples.sort((a, b) => a - b)[times >> 1] as number;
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
for (let batch = 0; batch < BATCHES; batch++) {
  const call = await medianTime(CALLS / BATCHES, verifyEdit);
  const start = await medianTime(NODE_STARTS_A_BATCH, () => execFileSync(process.execPath, ["-e", "0"], { env }));
  const megabytes = Number(execFileSync("ps", ["-o", "rss=", "-p", String(transport.pid)])) / 1024;
  console.log(
    `| ${[calls, call.toFixed(2), start.toFixed(1), (call / start).toFixed(2), megabytes.toFixed(0)].join(" | ")} |`,
  );
}
await client.close();
