import { expect, test } from "vitest";
import { version } from "../../package.json";
import { LIMITS } from "../../src/limits.ts";
import { repository, sandbox } from "../support/sandbox.ts";
import { connect } from "./client.ts";

const CART = "def total(items):\n    return sum(items)\n";
const PAY = "from cart import total\n\nprint(total([1]))\n";
const renamed = (text) => text.replaceAll("total", "order_total");
const RENAME = [{ kind: "rename", symbol: "total", new_symbol: "order_total" }];
const EDIT = { before_blob: CART, after_blob: renamed(CART), language: "python", claimed_actions: RENAME };

test.each(["stdio", "http", "sse"])("the SDK's client uses every tool over %s", async (transport) => {
  const repo = repository({ "cart.py": CART, "pay.py": PAY, ".diff-contract.json": { forbid: ["secrets/**"] } });
  const { client, tools, call } = await connect(repo, transport);
  const result = async (name, args?) => {
    const { isError, content, structuredContent } = await call(name, args);
    expect({ isError, text: content[0].text }).toEqual({ isError: false, text: JSON.stringify(structuredContent) });
    return structuredContent;
  };

  expect(client.getServerVersion()).toEqual({ name: "diffgate", version });
  expect(tools.filter((tool) => tool.inputSchema && tool.outputSchema)).toHaveLength(5);
  expect(tools.find((tool) => tool.name === "verify_edit").inputSchema.required).toEqual(Object.keys(EDIT));
  expect(await result("diffgate_version")).toEqual({ version });

  // The blobs flatter the edit; the work tree does not.
  repo.write({ "cart.py": renamed(CART), "secrets/key": "k\n" });
  expect(await result("verify_edit", EDIT)).toMatchObject({ passed: true });
  expect(await result("check_changes", { claimed_actions: RENAME, base: null })).toMatchObject({
    passed: false,
    claims: [{ status: "refuted", evidence: expect.arrayContaining([{ path: "pay.py", line: 1 }]) }],
    contract: { violations: [{ code: "forbidden_path_changed", path: "secrets/key" }] },
  });
  expect(await result("record_claims", { claimed_actions: ["rename total to order_total"] })).toMatchObject({
    passed: false,
  });
  expect(await result("structural_diff")).toMatchObject({
    renamed: [{ after: { name: "order_total", path: "cart.py" } }],
  });

  repo.write({ "pay.py": renamed(PAY), secrets: null });
  expect(await result("check_changes", { claimed_actions: [], message: "", base: "" })).toMatchObject({
    passed: true,
    claims: [{ symbol: "total", status: "verified" }],
  });

  const huge = call("verify_edit", { ...EDIT, after_blob: "x".repeat(LIMITS.requestBytes) });
  await expect(huge).rejects.toThrow("over the limit of 20 MiB");
  expect(await result("diffgate_version")).toEqual({ version });
});

test("a wrong argument is a tool error that names it, and the server stays up", async () => {
  const { call } = await connect(sandbox());
  for (const [tool, args, message] of [
    ["verify_edit", { ...EDIT, after_blob: undefined }, '"after_blob" is missing'],
    ["verify_edit", { ...EDIT, before_blob: 7 }, '"before_blob" should be string, not 7'],
    ["verify_edit", { ...EDIT, language: "cobol" }, '"language": unknown language "cobol"'],
    ["verify_edit", { ...EDIT, claimed_actions: [] }, '"claimed_actions" holds no claims'],
    ["verify_edit", { ...EDIT, claimed_actions: [{ symbol: "f" }] }, '"claimed_actions", claim 1: "kind" is missing'],
    ["check_changes", { mesage: "Done." }, 'unknown key "mesage". Did you mean "message"?'],
    ["check_changes", { accept: ["**"] }, 'unknown key "accept"'],
    ["record_claims", { claimed_actions: RENAME, cwd: ".." }, 'unknown key "cwd"'],
    ["check_changes", {}, "git repository"],
    ["verify_edits", {}, 'Did you mean "verify_edit"?'],
  ]) {
    expect(await call(tool, args)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(message) }],
    });
  }
  expect(await call("verify_edit", EDIT)).toMatchObject({ isError: false });
});

test("claims recorded at the same time are all kept", async () => {
  const repo = repository({ "cart.py": CART });
  const { call } = await connect(repo);
  await Promise.all(["a", "b", "c"].map((name) => call("record_claims", { claimed_actions: [`add ${name}`] })));
  expect((await call("check_changes")).structuredContent.claims.map((claim) => claim.symbol)).toEqual(["a", "b", "c"]);
});

test("over stdio, a line that is not JSON is passed over and the last request is answered before the exit", () => {
  const request = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "verify_edit", arguments: EDIT } };
  const result = sandbox().diffgate(["mcp-server", "--stdio"], { input: `hello\n${JSON.stringify(request)}\r\n` });
  expect(result).toMatchObject({ code: 0, json: { id: 1, result: { structuredContent: { passed: true } } } });
});

test.each([
  [["--stdio", "--http"], "cannot be combined"],
  [["--no-stdio"], "unknown flag --no-stdio"],
  [["--port", "80"], "--port needs --http or --sse"],
  [["--http", "--port", "eighty"], "--port takes a number"],
])("mcp-server %j is refused", (args, message) => {
  expect(sandbox().diffgate(["mcp-server", ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
