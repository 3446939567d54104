import { describe, expect, test } from "vitest";
import { isDocsPath, isSourcePath, isTestPath } from "../../src/change/roles.ts";
import { risksOfPath } from "../../src/contract/risky-paths.ts";

const list = (paths: string) => paths.trim().split(/\s+/);

describe.each([
  [
    "lockfile_changed",
    `package-lock.json web/pnpm-lock.yaml yarn.lock bun.lockb poetry.lock uv.lock Pipfile.lock go.sum Cargo.lock
     Gemfile.lock composer.lock gradle.lockfile App/packages.lock.json conan.lock docs/package-lock.json`,
    "src/lock.ts src/lockfile.rs clock.json test/fixtures/yarn.lock .github/workflows/lock.yaml",
  ],
  [
    "auth_security_changed",
    `src/auth/x.ts src/auth.ts app/(auth)/page.tsx src/useAuth.ts OAuth2Client.java JWTFilter.kt lib/authorization.rb
     internal/authz/a.go app/login_form.py security/Policy.cs src/session.ts app/sessions_controller.rb
     .github/CODEOWNERS src/AuthenticationHandler.php src/permissions.py`,
    `src/author.ts src/authors/list.ts AUTHORS src/authority.rs src/tokenizer.py src/oracle.c docs/auth.md SECURITY.md
     test/auth.test.ts app/db/session.py src/catch_session.cpp img/login.png src/lesson.ts src/logging.go`,
  ],
  [
    "migration_schema_changed",
    `app/migrations/0001_initial.py db/migrate/1_users.rb db/schema.rb prisma/schema.prisma alembic/versions/a.py
     src/main/resources/db/migration/V1__init.sql Data/Migrations/Init.cs sql/1_users.up.sql schema.sql
     database/migrations/a.php src/migration/1-User.ts`,
    "docs/migrations/v2.md MIGRATION.md src/schema.ts src/immigration/a.ts queries/report.sql lib/cop/migration/a.rb",
  ],
  [
    "ci_deploy_changed",
    `.github/workflows/test.yml .gitlab-ci.yml .circleci/config.yml Jenkinsfile Dockerfile api/Dockerfile.prod
     docker-compose.yml compose.prod.yaml main.tf k8s/app.yaml scripts/deploy.sh azure-pipelines.yml vercel.json`,
    `.github/ISSUE_TEMPLATE/bug.yml .github/workflows/README.md src/workflows/a.ts src/dockerfile.go src/deploy/a.ts
     src/infrastructure/Db.cs tests/Dockerfile composer.json`,
  ],
  [
    "secret_env_changed",
    `.env .env.test apps/web/.env.production prod.env .envrc .npmrc certs/server.key id_rsa config/secrets.yml
     config/credentials.yml.enc secrets/db_password keystore.jks client_secret.json`,
    `.env.example .env.local.sample src/env.ts src/secret.ts src/secrets/manager.go id_rsa.pub testdata/key.pem
     src/environment.ts src/hotkey.ts secrets/README.md`,
  ],
  [
    "manifest_changed",
    `package.json pyproject.toml setup.py requirements-dev.txt requirements/test.txt go.mod Cargo.toml pom.xml
     app/build.gradle.kts Gemfile a.gemspec CMakeLists.txt vcpkg.json App/App.csproj composer.json`,
    "tsconfig.json src/package.ts docs/requirements.md src/setup.ts fixtures/a/package.json",
  ],
  [
    "generated_changed",
    `dist/a.js a.min.js a.js.map api/a.pb.go a_pb2.py src/__generated__/a.ts routeTree.gen.ts Form.Designer.cs
     vendor/x/auth.go third_party/a.h zz_generated.deepcopy.go`,
    "src/generator.ts src/distance.ts build/docs.js src/vendors.ts src/gen/a.rs src/coverage/a.py",
  ],
  [
    "public_api_changed",
    `index.js src/index.ts packages/a/src/index.ts types/a.d.ts pkg/__init__.py src/lib.rs include/a/b.hpp a.proto
     docs/openapi.yaml schema.graphql src/api/users.ts config/routes.rb src/main/java/module-info.java`,
    "src/ui/Button/index.tsx src/vite-env.d.ts tests/__init__.py src/_impl/__init__.py src/rapid.ts docs/api/a.md",
  ],
])("%s", (code, risky, lookAlikes) => {
  const hasRisk = (path: string) => risksOfPath(path).includes(code);
  test("knows each language's convention", () => expect(list(risky).filter((path) => !hasRisk(path))).toEqual([]));
  test("leaves the look-alikes alone", () => expect(list(lookAlikes).filter(hasRisk)).toEqual([]));
});

test.each([
  [
    "tests",
    isTestPath,
    `a.test.ts src/a.spec.jsx __tests__/a.js test_a.py a_test.py app/tests.py conftest.py a_test.go testdata/a.txt
     src/tests.rs src/test/java/A.java ATest.java src/androidTest/A.kt spec/a_spec.rb App.Tests/A.cs a_unittest.cc
     a.bats e2e/a.ts testing/python/a.py app.e2e-spec.ts`,
    `latest.ts contest/a.py src/Contest.java src/attest.go lib/reporters/spec.js image_spec.go docs/dynamic-tests.mdx
     src/flask/testing.py lib/test.js`,
  ],
  [
    "source",
    isSourcePath,
    "a.py src/a.tsx a.go src/a.rs A.java a.cpp a.h a.rb A.cs a.php A.kt run.sh src/app.config.ts build/docs.js",
    "a.md a.json a.test.ts dist/a.js vendor/a.go docs/conf.py vite.config.ts apps/a/next.config.js .eslintrc.js setup.py",
  ],
  [
    "docs",
    isDocsPath,
    "README README.md a/b.rst docs/conf.py packages/a/docs/b.js LICENSE-MIT",
    "src/docs/a.ts history.go",
  ],
])("%s", (_, hasRole, members, others) => {
  expect([...list(members), ...list(others)].filter(hasRole)).toEqual(list(members));
});
