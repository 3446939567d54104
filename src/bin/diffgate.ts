import { launch } from "./launch.ts";

const [command, hook = "", kind] = process.argv.slice(2);
const isAgents = command === "hook" && ["claude", "cursor", "codex", "gemini"].includes(hook);

// Clients read exit 2 as a block, and a crash must not stop an agent.
launch(isAgents && (kind === "before-edit" || kind === "shell") ? "guard" : "diffgate", isAgents ? 1 : 2);
