// Plain JavaScript, because it may run before anything is installed.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (command) => execSync(command, { stdio: "inherit" });

// For `npm install --global GIT_URL`, npm prepares the clone without installing its build tools.
if (!existsSync("node_modules/.bin/tsx"))
  run("npm ci --global=false --location=project --prefix . --include=dev --ignore-scripts");
run("npm run build --global=false");
run("husky");
