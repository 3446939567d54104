import { expect, test } from "vitest";
import { project } from "../agents/agent.ts";
import { LIVE_CLIENTS } from "./clients.ts";
import { drive } from "./drive.ts";

const TOOLS = ["verify_edit", "diffgate_version", "check_changes", "record_claims", "structural_diff"].map(
  (tool) => `mcp__diffgate__${tool}`,
);

test("Claude Code lists and calls diffgate's tools as install-hooks registers them", async () => {
  const repo = project({}, {}, "claude");
  expect(repo.diffgate(["install-hooks", "--agents", "claude", "--mcp"]).code).toBe(0);
  repo.seed({});
  const { claude } = LIVE_CLIENTS;
  const { told, offered } = await drive(repo, claude, [
    claude.shell("sed -i s/foo/bar/ src/a.ts"),
    { tool: "ToolSearch", input: { query: `select:${TOOLS.join(",")}` } },
    { tool: "mcp__diffgate__check_changes", input: { claimed_actions: ["rename foo to bar"] } },
    { say: "A caller is left." },
  ]);
  expect([...offered]).toEqual(expect.arrayContaining(TOOLS));
  expect(told[3]).toMatch(/refuted[\s\S]*src\/b\.ts/);
});
