import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const TASK = "Rename total to order_total.";

/** A repository with a function and its caller, removed when the process ends. */
export function scratchRepository() {
  const cwd = mkdtempSync(join(tmpdir(), "diffgate-example-"));
  process.on("exit", () => rmSync(cwd, { recursive: true, force: true }));
  writeFileSync(join(cwd, "cart.py"), "def total(items):\n    return sum(item.price for item in items)\n");
  writeFileSync(join(cwd, "checkout.py"), "from cart import total\n\ndef pay(items):\n    return total(items)\n");
  const identity = ["-c", "user.name=Example", "-c", "user.email=example@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd });
  git("init", "-q");
  git("add", ".");
  git("commit", "-q", "-m", "Start");
  return cwd;
}

/** Stands in for a model and its tools. It forgets the caller until a message names that file. */
export function scriptedAgent(cwd) {
  return async (messages) => {
    const file = join(cwd, messages.at(-1).content.includes("checkout.py") ? "checkout.py" : "cart.py");
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(/\btotal\b/g, "order_total"));
    return "I renamed `total` to `order_total`.";
  };
}
