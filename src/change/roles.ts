// What a file is for, told from its path by the conventions of each language. Nothing here reads a file.

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|pyx|go|rs|java|kts?|scala|groovy|rb|rake|php|cs|fs|vb|swift|mm?|dart|exs?|erl|lua|zig|[ch](?:c|h|pp|xx|\+\+)?|[it]pp|inl|cu|(?:ba|z)?sh|bats)$/i;

const TEST_FOLDER =
  /(?:^|\/)(?:_*(?:unit|integration|e2e|functional|smoke|system|acceptance|self|extra)?[-_]?tests?_*|spec|e2e|cypress|testdata|testsuite|fixtures|test[-_]?(?:fixtures|utils?|helpers?)|__(?:mocks|snapshots|fixtures)__|step_definitions)\/|^(?:testing|tests?[-_]\w+)\//i;
/** `App.Tests/` in .NET, `AppTests/` in Xcode, `src/androidTest/` in Gradle. The capital keeps `contest/` out. */
const TEST_PROJECT = /(?:^|\/)(?:[^/]*(?:[a-z\d.]Tests|\.Test|\.Specs)|src\/[a-z][a-zA-Z\d]*Test)\//;
const TEST_NAME =
  /(?:^|\/)(?:test_[^/]*\.(?:py|rb|c|cc|cpp|cxx|sh|lua)|(?<!lib\/)(?:tests?|conftest)\.\w+)$|[._-](?:(?:unit)?tests?|spec)\.\w+$|\.(?:e2e|cy|test-d|spec-d)\.\w+$/;
const TEST_FORMAT = /\.(?:bats|feature|snap|phpt)$/;
/** In Go, C and Python a name that ends in `_spec` is a specification, not a test. */
const SPECIFICATION = /[_-]spec\.(?!rb|lua|sh|[cm]?[jt]sx?)\w+$/;
const TEST_CLASS = /^(?!.*src\/main\/).*\w(?:Tests?|TestCase)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|cpp|cc|mm?)$/;

/** diffgate's installed scripts are among these: their names must never count as the project's. */
const VENDORED =
  /(?:^|\/)(?:node_modules|bower_components|_?vendor|_?vendored|third[-_]?party|3rd[-_]?party|site-packages|\.venv|\.yarn|Pods|Godeps)\/|^(?:venv|external|extern|\.diffgate)\/|[a-z][-.]v?\d+\.\d+\.\d+(?:[-.]\w+)?\.js$/i;

/** `build/` and `out/` are missing on purpose: where they are tracked, they mostly hold hand-written code. */
const GENERATED_FOLDER =
  /(?:^|\/)(?:dist|\.?generated|__generated__|generated-sources|autogen|\.next|\.nuxt|\.svelte-kit|__pycache__|[^/]+\.egg-info)\/|^(?:coverage|gen|target\/(?:debug|release|classes))\//i;
const GENERATED_NAME =
  /\.(?:min|bundle)\.(?:[cm]?js|css)$|\.(?:[cm]?[jt]s|css)\.map$|[._-](?:generated|amalgamated)\.\w+$|\.gen\.\w+$|_gen\.go$|\.pb(?:\.gw|\.validate)?\.\w+$|_pb2(?:_grpc)?\.pyi?$|_pb\.(?:rb|js|ts|d\.ts)$|\.(?:g|g\.i|designer|freezed)\.(?:cs|dart)$|(?:^|\/)(?:zz_generated[^/]*|generated\.\w+)$/i;

const DOCS_FOLDER = /^(?:(?:packages|apps|crates|libs|modules)\/[^/]+\/)?(?:docs?|documentation|man)\//i;
const DOCS_NAME =
  /\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|org|textile)$|(?:^|\/)(?:readme|changelog|changes|history|news|authors|contributors|notice|copying|licen[cs]e(?:-\w+)?)(?:\.txt)?$/i;

/** Settings and build scripts that happen to be written in a programming language. */
const TOOL_SETTINGS =
  /(?:^|\/)(?:\.[^/]+|setup\.py|noxfile\.py|conanfile\.py|build\.rs|[^/]+\.gradle\.kts|(?:karma|protractor|wdio)\.conf\.[jt]s|(?:Grunt|[Gg]ulp)file\.[cm]?[jt]s|(?<!(?:^|\/)(?:src|app|lib)\/(?:[^/]+\/){0,8})[^/]+\.config\.[cm]?[jt]s)$|^\.[^/]+\//;

/** A test, or something that only tests use: fixtures, snapshots, helpers. */
export function isTestPath(path: string): boolean {
  if (TEST_FOLDER.test(path) || TEST_PROJECT.test(path) || TEST_CLASS.test(path) || TEST_FORMAT.test(path)) return true;
  return TEST_NAME.test(path) && CODE.test(path) && !SPECIFICATION.test(path);
}

export function isVendoredPath(path: string): boolean {
  return VENDORED.test(path);
}

export function isGeneratedPath(path: string): boolean {
  return GENERATED_FOLDER.test(path) || GENERATED_NAME.test(path);
}

export function isDocsPath(path: string): boolean {
  return DOCS_NAME.test(path) || DOCS_FOLDER.test(path);
}

/** The project's own hand-written program code: not tests, docs, tool settings, generated or vendored files. */
export function isSourcePath(path: string): boolean {
  if (!CODE.test(path) || TOOL_SETTINGS.test(path)) return false;
  return !(isTestPath(path) || isDocsPath(path) || isGeneratedPath(path) || isVendoredPath(path));
}
