import { check, explain } from "diffgate";

/**
 * Lets an agent work until what it says is true of the work tree.
 * `agent` takes the conversation, edits files in `cwd`, and answers with its summary.
 */
export async function runUntilTrue({ agent, task, cwd, attempts = 3 }) {
  const messages = [{ role: "user", content: task }];
  for (let attempt = 1; ; attempt++) {
    const summary = await agent(messages);
    messages.push({ role: "assistant", content: summary });

    const verdict = await check({ cwd, message: summary });
    if (verdict.passed || attempt >= attempts) return { passed: verdict.passed, messages };
    messages.push({ role: "user", content: `That is not done yet.\n${explain(verdict)}` });
  }
}
