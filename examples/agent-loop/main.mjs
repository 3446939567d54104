import { scratchRepository, scriptedAgent, TASK } from "../scripted-agent.mjs";
import { runUntilTrue } from "./loop.mjs";

const cwd = scratchRepository();
const { passed, messages } = await runUntilTrue({ agent: scriptedAgent(cwd), task: TASK, cwd });

for (const { role, content } of messages) console.log(`${role}: ${content}`);
console.log(passed ? "The work passed." : "The work still fails.");
