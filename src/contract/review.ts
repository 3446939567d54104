import type { Change } from "../change/change.ts";
import { isSourcePath, isTestPath } from "../change/roles.ts";
import { shellWord } from "../text/escape.ts";
import type { Flag, Level, RiskFlag, Violation } from "./contract.ts";
import type { FileSize } from "./size.ts";

const MOST_IN_FOCUS = 10;
const MOST_IN_A_COMMAND = 5;
const WEIGHTS: Record<Level, number> = { low: 0, medium: 1, high: 2 };
const VIOLATION_WEIGHT = 3;

/** For each language, the files at the root that show how its tests are run, most telling first. */
const TEST_COMMANDS: [RegExp, Record<string, string>][] = [
  [
    /\.(?:[cm]?[jt]sx?|vue|svelte)$|(?:^|\/)(?:package(?:-lock)?\.json|pnpm-lock\.yaml|yarn\.lock)$/,
    { "pnpm-lock.yaml": "pnpm test", "yarn.lock": "yarn test", "bun.lock": "bun run test", "package.json": "npm test" },
  ],
  [
    /\.py$|(?:^|\/)(?:pyproject\.toml|(?:uv|poetry)\.lock)$/,
    {
      "manage.py": "python manage.py test",
      "uv.lock": "uv run pytest",
      "pyproject.toml": "pytest",
      "setup.py": "pytest",
    },
  ],
  [/\.go$|(?:^|\/)go\.(?:mod|sum)$/, { "go.mod": "go test ./..." }],
  [/\.rs$|(?:^|\/)Cargo\.(?:toml|lock)$/, { "Cargo.toml": "cargo test" }],
  [/\.(?:java|kts?|gradle)$|(?:^|\/)pom\.xml$/, { gradlew: "./gradlew test", "pom.xml": "mvn test" }],
  [/\.rb$|(?:^|\/)Gemfile/, { ".rspec": "bundle exec rspec", Rakefile: "bundle exec rake test" }],
  [/\.php$/, { "phpunit.xml": "vendor/bin/phpunit", "phpunit.xml.dist": "vendor/bin/phpunit" }],
  [/\.(?:cs|csproj)$/, { "global.json": "dotnet test", "Directory.Build.props": "dotnet test" }],
  [/\.[ch](?:c|pp|xx)?$/, { "CMakeLists.txt": "ctest --test-dir build" }],
];

/** Violations, then high and medium risks, then the rest; the larger edit first among equals. */
export function reviewFocus(sizes: readonly FileSize[], violations: Violation[], risks: RiskFlag[]): string[] {
  const lines = new Map(sizes.map(({ path, additions, deletions }) => [path, additions + deletions]));
  const weights = new Map(sizes.map(({ path }) => [path, isSourcePath(path) || isTestPath(path) ? 0 : -1]));
  const weigh = ({ path }: Flag<string>, weight: number) => {
    if (path !== null) weights.set(path, Math.max(weight, weights.get(path) ?? 0));
  };
  for (const risk of risks) weigh(risk, WEIGHTS[risk.severity]);
  for (const violation of violations) weigh(violation, VIOLATION_WEIGHT);
  return [...weights]
    .sort(([a, weightA], [b, weightB]) => weightB - weightA || (lines.get(b) ?? 0) - (lines.get(a) ?? 0))
    .slice(0, MOST_IN_FOCUS)
    .map(([path]) => path);
}

/** Commands worth running next, for a POSIX shell. diffgate itself runs none of them. */
export function nextChecks(change: Change, focus: readonly string[]): string[] {
  if (change.files.length === 0) return [];
  const untracked = new Set(change.files.filter((file) => file.untracked).map(({ path }) => path));
  const paths = focus.filter((path) => !untracked.has(path)).slice(0, MOST_IN_A_COMMAND);
  const commands: string[] = [];
  if (paths.length > 0 && change.base === "HEAD") {
    // Git would read `[id].ts` as a pattern and `:name` as magic.
    const git = paths.some((path) => /^:|[*?[\\]/.test(path)) ? "git --literal-pathspecs" : "git";
    commands.push(`${git} diff HEAD -- ${paths.map(shellWord).join(" ")}`);
  }
  if (untracked.size > 0) commands.push("git status --short --untracked-files=all");
  return [...commands, ...testCommands(change)];
}

function testCommands(change: Change): string[] {
  const languages = TEST_COMMANDS.filter(([files]) => change.files.some(({ path }) => files.test(path)));
  change.after.preload(languages.flatMap(([, commands]) => Object.keys(commands)));
  return languages.flatMap(([, commands]) => {
    return Object.entries(commands).find(([marker]) => change.after.read(marker))?.[1] ?? [];
  });
}
