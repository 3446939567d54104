#!/bin/sh
# >>> diffgate
# Written by `diffgate install-hooks` (format 1). The hook that was here before, if any, runs first.
if [ -x "${0%/*}/before-diffgate/@HOOK@" ]; then "${0%/*}/before-diffgate/@HOOK@" "$@" || exit; fi

# The copy in the git directory serves every branch and worktree.
diffgate_runner=${0%/*}/../diffgate/run.sh
[ -f "$diffgate_runner" ] || diffgate_runner=./.diffgate/hooks/run.sh

if [ "$0" != "${0%.legacy}" ] && grep -qsF .diffgate/hooks/ .pre-commit-config.y*ml prek.toml; then
  : # pre-commit has renamed this file, and runs diffgate itself.
elif [ -f "$diffgate_runner" ]; then
  (set -- @HOOK@ "$@" && . "$diffgate_runner") || exit
else
  echo "diffgate: its scripts are missing, so @HOOK@ checked nothing. Run: diffgate install-hooks" >&2
fi
# <<< diffgate
