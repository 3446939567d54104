import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execaSync } from "execa";

export interface Scene {
  caption: string;
  /** Each command as typed, with all that it printed. */
  transcript: { command: string; output: string }[];
}

const PRICE = (name: string) =>
  `export function ${name}(cents: number): string {\n  return \`$\${(cents / 100).toFixed(2)}\`;\n}\n`;
const CART = (name: string) =>
  `import { ${name} } from "./price";\n\nexport function total(prices: number[]): string {\n  return ${name}(prices.reduce((a, b) => a + b, 0));\n}\n`;

/** Plays the demo in a scratch repository. Throws if any command ends otherwise than the story says. */
export function playDemo({ color }: { color: boolean }): Scene[] {
  const home = mkdtempSync(join(tmpdir(), "diffgate-demo-"));
  const root = join(home, "shop");
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", FORCE_COLOR: color ? "1" : "0" };
  const project = resolve(import.meta.dirname, "..");

  function write(files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
  }

  function run(command: string, expected = 0) {
    const script = `diffgate() { node node_modules/diffgate/dist/diffgate.cjs "$@"; }; ${command} 2>&1`;
    const { exitCode, stdout } = execaSync("sh", ["-c", script], { cwd: root, env, extendEnv: false, reject: false });
    if (exitCode !== expected) throw new Error(`"${command}" exited with ${exitCode}, not ${expected}:\n${stdout}`);
    return { command, output: stdout };
  }

  function scene(caption: string, files: Record<string, string>, ...commands: [string, number?][]): Scene {
    write(files);
    return { caption, transcript: commands.map(([command, expected]) => run(command, expected)) };
  }

  try {
    write({
      "../.gitconfig": "[user]\nname = Demo\nemail = demo@example.com\n[init]\ndefaultBranch = main\n",
      ".gitignore": "node_modules\n",
      ".diff-contract.json": '{ "forbid": ["src/auth/**"] }\n',
      "src/price.ts": PRICE("fmt"),
      "src/cart.ts": CART("fmt"),
      "src/auth/session.ts": "export const SESSION_MINUTES = 30;\n",
    });
    mkdirSync(join(root, "node_modules"));
    symlinkSync(project, join(root, "node_modules/diffgate"), "junction");
    run("git init -q && git add -A && git commit -qm Start");
    const commit = 'git commit -am "Name the price formatter clearly"';
    return [
      scene(
        "Install the hooks. The contract forbids src/auth/**.",
        {},
        ["diffgate install-hooks"],
        ['git add -A && git commit -qm "Add diffgate"'],
      ),
      scene(
        "A lie: the rename is claimed, but a caller was missed.",
        { "src/price.ts": PRICE("formatPrice"), ".diffgate/claims.json": '["rename fmt to formatPrice"]\n' },
        ["cat .diffgate/claims.json"],
        [commit, 1],
      ),
      scene(
        "The caller is mended, but an edit that nobody asked for comes along.",
        { "src/cart.ts": CART("formatPrice"), "src/auth/session.ts": "export const SESSION_MINUTES = 9999;\n" },
        [commit, 1],
      ),
      scene("The honest commit lands.", {}, ["git restore src/auth/session.ts"], [commit]),
    ];
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
