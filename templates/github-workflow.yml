# Copy to .github/workflows/diffgate.yml. It judges each pull request by the base branch's contract.
name: diffgate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]

permissions:
  contents: read

concurrency:
  group: diffgate-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # Values reach the scripts only through the environment, so a branch or label name cannot run as code.
    env:
      BASE: origin/${{ github.base_ref }}
      HEAD: ${{ github.event.pull_request.head.sha }}
      LABELS: ${{ toJSON(github.event.pull_request.labels.*.name) }}
      # diffgate is not on the npm registry. Name a tarball committed on the base branch, or a git or tarball URL.
      DIFFGATE_PACKAGE: ${{ vars.DIFFGATE_PACKAGE || '.github/diffgate.tgz' }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false

      - name: Install diffgate
        shell: bash
        run: |
          package=$DIFFGATE_PACKAGE
          if [[ $package != *://* ]]; then
            # From the base branch: a pull request must not supply its own judge.
            package=$RUNNER_TEMP/diffgate.tgz
            git cat-file blob "$BASE:$DIFFGATE_PACKAGE" > "$package" || {
              echo "::error::Commit diffgate's tarball (npm pack) to the base branch as $DIFFGATE_PACKAGE, or set the repository variable DIFFGATE_PACKAGE to its URL."
              exit 1
            }
          fi
          cd "$RUNNER_TEMP"
          npm install --prefix diffgate --no-audit --no-fund "$package"
          echo "$RUNNER_TEMP/diffgate/node_modules/.bin" >> "$GITHUB_PATH"

      - name: Check the pull request
        shell: bash
        run: |
          # A maintainer's label "diffgate-accept:GLOB" turns the violations of those paths into warnings.
          accept=()
          while IFS= read -r label; do
            if [[ $label == diffgate-accept:* ]]; then accept+=("--accept=${label#*:}"); fi
          done < <(node -p 'JSON.parse(process.env.LABELS).join("\n")')
          diffgate check --base "$BASE" --head "$HEAD" "${accept[@]}" --format github --write "$GITHUB_STEP_SUMMARY"
