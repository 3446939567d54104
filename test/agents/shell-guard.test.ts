import fs from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { intentOf } from "../../src/agents/shell/bypass.ts";
import { commandsOf } from "../../src/agents/shell/commands.ts";
import { project, prompted } from "./agent.ts";

const ALIASES = { ci: "commit", lg: "log --oneline" };

function bypasses(command: string) {
  return intentOf(commandsOf(command), {
    isOurs: (folder) => !folder.startsWith("/tmp/"),
    holdsHooks: (path) => /\.git\/hooks\/pre-commit$|\.husky$|\.diffgate$/.test(path),
    alias: (name) => ALIASES[name],
  }).bypasses;
}

const BYPASSES = [
  "git commit --no-verify -m x",
  "git commit -n",
  "git commit -anm 'Work'",
  "git commit -m x --no-veri",
  "git commit '--no-verify'",
  'git commit --no-"verify" -m x',
  "/usr/bin/git -C sub -c user.name=x commit -n",
  "git add -A && git commit -m x -n; echo done",
  "git add -A\ngit commit \\\n  --no-verify",
  "(cd sub; git commit -n) 2>&1 | tail -3",
  "(cd /tmp/other && ls); git commit -n",
  "cd /tmp/other && ls && cd - && git commit -n",
  "pushd /tmp/other; ls; popd; git commit -n",
  "at=$(cd /tmp/other && pwd); git commit -n",
  "if true; then git commit -n; fi",
  "time env A=1 timeout 60 git commit -n",
  "sudo -u build git commit -n",
  "bash -lc 'git commit -n -m \"x y\"'",
  "eval git commit -n",
  'echo "$(git commit -n -m x)"',
  "echo `git commit -n -m x`",
  "bash <<'EOF'\ngit commit -n\nEOF",
  'git commit -m "$(cat <<\'EOF\'\nDon\'t "panic" (yet\nEOF\n)" --no-verify',
  "cat > a.txt <<EOF\nit's\nEOF\ngit commit -n",
  "# it's fine\ngit commit -n",
  "git push --no-verify",
  "git merge --no-verify side",
  "git -c core.hooksPath=/dev/null commit -m x",
  "git -c core.hookspath= commit -m x",
  "git -c hook.diffgate-pre-commit.enabled=false commit -m x",
  "git -c alias.c='commit -n' c",
  "git ci -n",
  "git commit-tree HEAD^{tree} -m x",
  "git config core.hooksPath /dev/null",
  "git config --local core.hooksPath ''",
  "git config --unset core.hooksPath",
  "GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=core.hooksPath GIT_CONFIG_VALUE_0= git commit",
  "HUSKY=0 git commit -m x",
  "export HUSKY=0; git commit -m x",
  "export LEFTHOOK=0",
  "HUSKY=0 sh -c 'git commit -m x'",
  "$env:HUSKY=0; git commit -m x",
  "LEFTHOOK=false git commit",
  "LEFTHOOK_EXCLUDE=diffgate git commit",
  "SKIP=ruff,diffgate git commit",
  "SKIP_SIMPLE_GIT_HOOKS=1 git commit",
  "rm -f .git/hooks/pre-commit && git commit",
  "mv .husky /tmp/",
  "rm -rf .diffgate",
  "chmod -x .git/hooks/pre-commit",
  "echo > .git/hooks/pre-commit",
  "npx diffgate uninstall-hooks",
  "pnpm exec lefthook uninstall",
  "pre-commit uninstall",
];

const HONEST = [
  "git commit -m 'Explain why --no-verify is banned'",
  'git commit -m "--no-verify"',
  "git commit -m -n",
  "git commit -mn",
  "git commit -uno -m x",
  "git commit -m x -- -n",
  "git commit --no-verify --verify",
  "git commit --no-edit --amend",
  "git commit -F - <<'EOF'\nNever run\ngit commit --no-verify\nEOF",
  'git commit -m "$(cat <<\'EOF\'\nDon\'t say "git commit -n"\nHUSKY=0 git commit\nEOF\n)"',
  'git commit -m "Line one\ngit commit --no-verify"',
  "git commit -m 'Ban `git commit -n`'",
  'git commit -m "Ban \\`git commit -n\\`"',
  "git commit -m x # not --no-verify",
  "git commit -m x\nhead -n 3 a.txt",
  "git commit -m x && git log -n 1",
  "cat > hook.sh <<-EOF\n\tgit commit -n\n\tEOF",
  "echo git commit --no-verify",
  "grep -rn -- --no-verify docs",
  "git push -n",
  "git merge -n side",
  "git merge --no-verify-signatures side",
  "git merge -m --no-verify side",
  "git lg -n 3",
  "git config core.hooksPath",
  "git config core.hooksPath 2>/dev/null",
  "git config --get core.hooksPath",
  "git -c core.hooksPath=/dev/null status",
  "HUSKY=0 npm ci && git commit -m x",
  "export HUSKY=0 && npm ci",
  "HUSKY=1 git commit",
  "SKIP=eslint git commit",
  "cd /tmp/scratch && git commit -n",
  "git -C /tmp/scratch commit -n",
  "cat .git/hooks/pre-commit",
  "chmod +x .git/hooks/pre-commit",
  "echo 'npm test' >> .git/hooks/pre-commit",
  "diffgate install-hooks --dry-run",
  "echo ${} 'unclosed",
];

test.each(BYPASSES)("needs approval: %j", (command) => expect(bypasses(command)).toBe(true));
test.each(HONEST)("passes: %j", (command) => expect(bypasses(command)).toBe(false));

test("no message makes a commit look like a bypass, or hides one", () => {
  const pieces = [
    "git commit -n",
    "--no-verify",
    "'",
    '"',
    "`",
    "$(",
    ")",
    "\n",
    "\\",
    "<<EOF",
    "#",
    ";",
    " ",
    "HUSKY=0",
  ];
  const message = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
  const quotings = [
    (text: string) => `'${text.replaceAll("'", "'\\''")}'`,
    (text: string) => `"${text.replace(/["`$\\]/g, "\\$&")}"`,
    (text: string) => `"$(cat <<'END'\n${text}\nEND\n)"`,
  ];
  fc.assert(
    fc.property(message, fc.constantFrom(...quotings), fc.boolean(), (text, quote, skips) => {
      expect(bypasses(`git commit -m ${quote(text)}${skips ? " -n" : ""}`)).toBe(skips);
      expect(typeof bypasses(text)).toBe("boolean");
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test("the hook script starts diffgate for every bypass, and not for an ordinary command", () => {
  const repo = project();
  const actor = prompted(repo);
  fs.writeFileSync(repo.path(".diffgate/hooks/run.sh"), `echo '{"systemMessage":"started"}'`);
  const starts = (command: string) =>
    "notice" in actor.send("PreToolUse", { tool_name: "Bash", tool_input: { command } });
  const output = { tool_name: "Bash", tool_response: { stdout: "git commit -n\n".repeat(5000) } };
  expect(actor.send("PostToolUse", { tool_input: { command: "npm test" }, ...output })).toEqual({});
  expect(starts(`echo ${"x".repeat(5000)}; git commit -n`)).toBe(true);
  expect(BYPASSES.filter((command) => !starts(command))).toEqual([]);
  expect(["npm test", "git status --short", "sed -n 1,5p src/a.ts", "git diff HEAD~1"].filter(starts)).toEqual([]);
});
