// Plain JavaScript, because it may run before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const run = (command) => execSync(command, { stdio: "inherit" });
const { npm_config_global, npm_config_global_prefix = "", _PACOTE_NO_PREPARE_ } = process.env;

/**
 * To install from a git URL, npm first runs `npm install` in a temporary clone, and passes --global on to it. That
 * installs no build tools, and puts a link to the clone where the package is about to be unpacked.
 */
function mendGlobalGitInstall() {
  const target = join(npm_config_global_prefix, process.platform === "win32" ? "" : "lib", "node_modules/diffgate");
  if (existsSync(target) && realpathSync(target) === realpathSync(".")) {
    unlinkSync(target);
    mkdirSync(target);
  }
  run("npm ci --global=false --prefix . --include=dev --ignore-scripts");
}

const isGlobalGitInstall = npm_config_global === "true" && basename(process.cwd()).startsWith("git-clone");
// The variable marks that inner `npm install`; npm runs this script again after it.
if (!(isGlobalGitInstall && _PACOTE_NO_PREPARE_)) {
  if (isGlobalGitInstall) mendGlobalGitInstall();
  run("npm run build --global=false");
  run("husky");
}
