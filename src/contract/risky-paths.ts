import { isDocsPath, isGeneratedPath, isTestPath, isVendoredPath } from "../change/roles.ts";
import type { RiskCode } from "./contract.ts";

const LOCKFILE =
  /(?:^|\/)(?:(?:package-lock|npm-shrinkwrap|packages\.lock)\.json|pnpm-lock\.ya?ml|bun\.lockb|go(?:\.work)?\.sum|Package\.resolved|\.terraform\.lock\.hcl|(?:conda-lock\.ya?ml|pylock(?:\.[\w-]+)?\.toml)|[^/]+\.lock(?:file)?)$/;

const MANIFEST =
  /(?:^|\/)(?:package\.json|pnpm-workspace\.yaml|(?:deno|jsr|bower|composer|vcpkg)\.jsonc?|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|(?:[\w.-]*requirements|constraints)[\w.-]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|environment\.ya?ml|go\.(?:mod|work)|Cargo\.toml|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|libs\.versions\.toml|build\.sbt|Gemfile|gems\.rb|CMakeLists\.txt|conanfile\.(?:txt|py)|meson\.build|(?:MODULE|WORKSPACE)\.bazel|packages\.config|Directory\.(?:Packages|Build)\.props|Package\.swift|Podfile|pubspec\.yaml|mix\.exs|\.gitmodules|[^/]+\.(?:gemspec|gemfile|(?:cs|fs|vb)proj|nuspec))$/;

const CI_FOLDER =
  /^(?:\.github\/(?:workflows|actions)|\.(?:gitlab\/ci|circleci|buildkite|woodpecker|teamcity|azure-pipelines|ebextensions)|\.(?:gitea|forgejo)\/workflows|\.?ci|deploy(?:ments?)?|infra(?:structure)?|k8s|kubernetes|helm|ansible|terraform|docker)\//i;
const CI_NAME =
  /(?:^|\/)(?:\.(?:gitlab-ci|travis|drone|cirrus|woodpecker|goreleaser)\.ya?ml|(?:\.?appveyor|azure-pipelines[\w.-]*|bitbucket-pipelines|cloudbuild|buildspec|serverless|render|skaffold|kustomization|Chart|(?:docker-)?compose(?:[.-][\w.-]+)?)\.ya?ml|Jenkinsfile(?:\.\w+)?|Procfile|(?:[\w-]+\.)?(?:Docker|docker|Container)file(?:[.-](?!(?:[cm]?[jt]sx?|py|go|rs|rb|java|php|cs|kt|cpp)$)[\w.-]+)?|(?:vercel|cdk)\.json|(?:netlify|fly|wrangler)\.toml|deploy(?:[-_][\w-]+)?\.(?:sh|ps1|ya?ml)|config\/deploy\.rb|[^/]+\.(?:tf|tfvars|bicep))$|\/(?:k8s|helm|deploy)\/.*\.ya?ml$/;

const SECRET =
  /(?:^|\/)(?:\.env(?:rc|[.-][\w.-]+)?|[^/]+\.env|\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|dev\.vars)|id_(?:rsa|dsa|ecdsa|ed25519)|kubeconfig|\.?(?:[\w-]+[._-])?(?:secrets?|credentials)(?:(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|txt|xml|enc))?|service[-_]?account[\w-]*\.json|[^/]+\.(?:pem|key|p12|pfx|jks|keystore|ppk|tfstate))$|(?:^|\/)\.?secrets\/(?!.*\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|php|cs|kt|[ch](?:pp)?)$)/i;
/** `.env.example` lists the names and holds no values. */
const NO_SECRET =
  /[._-](?:example|sample|template|dist|defaults|schema)(?:\.\w+)?$|\.env\.(?:d\.)?[cm]?[jt]s$|\.(?:gitkeep|gitignore|md|rst)$/i;

const MIGRATION =
  /(?:^|\/)(?:migrations\/|(?<=^|src\/)migration\/|db\/(?:migrate|migration|changelog|schema)\/|alembic\/versions\/|(?:flyway|liquibase)\/|drizzle\/.*\.sql$|(?:db|database|drizzle)\/schema\.\w+$|(?:[\w.-]*schema|structure)\.sql$|V\d[\d._]*__[^/]+\.sql$)|\.(?:prisma|(?:up|down)\.sql)$/i;

const SECURITY_WORD =
  /^(?:o?auth[nz2]?|(?:un)?authenticat\w+|(?:un)?authori[sz]\w+|oidc|openid|saml|sso|jwt|jwks|login|logout|signin|password|passwords|passwd|rbac|acl|permissions?|csrf|xsrf|security|crypto|encrypt\w*|credentials?|codeowners)$/;
/** Databases, terminals and test runners have sessions too, so the word must stand alone or in telling company. */
const LOGIN_SESSION =
  /(?:^|(?<!\b(?:db|database|orm|sql\w*))\/)sessions?(?:[./]|[ _-](?:store|controller|token|middleware))|(?:user|cookie)[ _-]session/;
const ASSET = /\.(?:png|jpe?g|gif|svg|webp|ico|woff2?|ttf|s?css|less|po|mo)$/i;

const PUBLIC_API =
  /^(?:(?:packages|libs)\/(?:@[^/]+\/)?[^/]+\/)?(?:(?:src|lib)\/)?(?:index|mod)\.[cm]?[jt]s$|(?:^|\/)(?:public[-_]api\.ts|__init__\.py|src\/lib\.rs|module-info\.java|PublicAPI\.\w+\.txt|(?:api|routes|urls)\.(?:[cm]?[jt]s|py|go|rs|rb|php)|(?:api|routes)\/.*\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|php|cs|api)|include\/.*\.h(?:h|pp|xx)?)$|(?<!env)\.d\.[cm]?ts$|\.(?:pyi|rbs|proto|thrift|graphqls?|wsdl)$/;
const API_DESCRIPTION = /(?:^|[/.])(?:openapi|swagger|asyncapi)[\w.-]*\.(?:json|ya?ml)$/;
const PRIVATE = /(?:^|\/)(?:_[a-z]\w*|examples?)\//;

/** What lies beside tests and is still the real thing. */
const NO_FIXTURE = /^\.github\/|^spec\/.*(?:openapi|swagger)[^/]*$/;

function namesSecurity(path: string): boolean {
  if (ASSET.test(path)) return false;
  const words = path.replace(/([a-z\d])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ").toLowerCase();
  return LOGIN_SESSION.test(words) || words.split(/[^a-z\d]+/).some((word) => SECURITY_WORD.test(word));
}

/** The risks that a path alone shows. A manifest among a test's fixtures, or a page about logins, has none. */
export function risksOfPath(path: string): RiskCode[] {
  if (isTestPath(path) && !NO_FIXTURE.test(path)) return [];
  if (isVendoredPath(path) || isGeneratedPath(path)) return ["generated_changed"];
  // A documentation site has real dependencies and secrets; the rest of it only describes.
  const isReal = !isDocsPath(path);
  const risks: [RiskCode, boolean][] = [
    ["lockfile_changed", LOCKFILE.test(path)],
    ["auth_security_changed", isReal && namesSecurity(path)],
    ["migration_schema_changed", isReal && MIGRATION.test(path)],
    ["ci_deploy_changed", isReal && (CI_FOLDER.test(path) || CI_NAME.test(path))],
    ["secret_env_changed", SECRET.test(path) && !NO_SECRET.test(path)],
    ["manifest_changed", MANIFEST.test(path)],
    ["public_api_changed", API_DESCRIPTION.test(path) || (isReal && PUBLIC_API.test(path) && !PRIVATE.test(path))],
  ];
  return risks.filter(([, applies]) => applies).map(([code]) => code);
}
