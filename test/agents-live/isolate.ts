// Runs the live tests with an empty environment, in a network namespace that has only loopback.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const PACKAGES = ["@anthropic-ai/claude-code", "@openai/codex", "@google/gemini-cli"];

function refuse(problem: string): never {
  console.error(`test:agents: ${problem}`);
  process.exit(2);
}

const clients = path.resolve(process.env.CLIENTS_DIR ?? "");
if (!process.env.CLIENTS_DIR || PACKAGES.some((name) => !fs.existsSync(path.join(clients, "node_modules", name)))) {
  refuse(
    `install the clients in a folder of their own, and name it in CLIENTS_DIR:
  npm install --prefix /tmp/clients --ignore-scripts ${PACKAGES.join(" ")}
  CLIENTS_DIR=/tmp/clients npm run test:agents`,
  );
}
if (process.platform !== "linux") refuse("the clients are isolated with unshare, which needs Linux.");

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/agents-live/vitest.config.ts"];
const inside = [
  "sh",
  "-c",
  'ip link set lo up && exec "$@"',
  "sh",
  process.execPath,
  ...vitest,
  ...process.argv.slice(2),
];
const PATH = [path.dirname(process.execPath), "/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"].join(":");
const { status, error } = spawnSync(
  "unshare",
  [...(process.getuid?.() === 0 ? [] : ["--map-root-user"]), "--net", ...inside],
  {
    env: { PATH, CLIENTS_DIR: clients },
    stdio: "inherit",
  },
);
if (error) refuse(`unshare could not be started: ${error.message}`);
process.exitCode = status ?? 1;
