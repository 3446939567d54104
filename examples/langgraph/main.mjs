import { scratchRepository, scriptedAgent, TASK } from "../scripted-agent.mjs";
import { gatedGraph } from "./graph.mjs";

const cwd = scratchRepository();
const agent = scriptedAgent(cwd);
const agentNode = async ({ messages }) => ({ messages: [{ role: "assistant", content: await agent(messages) }] });
const { passed, messages } = await gatedGraph({ agentNode, cwd }).invoke({
  messages: [{ role: "user", content: TASK }],
});

for (const message of messages) console.log(`${message.type}: ${message.text}`);
console.log(passed ? "The work passed." : "The work still fails.");
