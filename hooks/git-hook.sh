#!/bin/sh
# Written by `diffgate install-hooks` (format 1). `diffgate uninstall-hooks` puts back what was here.
# Commands of your own go in before-diffgate/@HOOK@ beside this file, which runs first.

if [ -x "${0%/*}/before-diffgate/@HOOK@" ]; then "${0%/*}/before-diffgate/@HOOK@" "$@" || exit; fi

# pre-commit and prek rename this file and go on running it, beside the entry in their configuration.
case $0 in *.legacy) if grep -qsF .diffgate/hooks/ .pre-commit-config.y*ml prek.toml; then exit 0; fi ;; esac

# The copy in the git directory serves every branch and worktree. Neither script returns.
set -- @HOOK@ "$@"
for script in "${0%/*}/../diffgate/run.sh" ./.diffgate/hooks/run.sh; do
  if [ -f "$script" ]; then . "$script"; fi
done
echo "diffgate: .diffgate/hooks/run.sh is missing, so @HOOK@ checked nothing. Run: diffgate install-hooks" >&2
