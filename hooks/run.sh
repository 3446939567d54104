#!/bin/sh
# Finds diffgate and runs one of its hooks: run.sh NAME [ARGUMENT...]
# Written by `diffgate install-hooks` (format 1), which replaces any change to it.
# Every hook passes through here, so the usual path uses only shell builtins. It may be sourced, and never returns.

# Node takes longer to load these certificates than to start, and diffgate uses no network.
unset NODE_EXTRA_CA_CERTS

name=${1-}
case $0 in
  */.diffgate/hooks/*) root=${0%/.diffgate/hooks/*} ;;
  *) root=. ;;
esac

# Claims in prose are about symbols and paths. A message with no sign of either is not worth starting Node.
may_hold_claim() {
  while IFS= read -r line || [ -n "$line" ]; do
    case $line in
      ?' ------------------------ >8 '*) return 1 ;;
      '#' | '#'[[:space:]]* | *-[Bb]y:\ *\<*@*\>) ;;
      *[\`\'\"_/\\\$\#]* | *[[:alnum:]][\([:upper:]]* | *.[[:alnum:]]* | *::* | *-\>* | *[!\ -~]*) return 0 ;;
      *[Rr]enam* | *[Ff]unction* | *[Mm]ethod* | *[Cc]lass* | *[Ss]truct* | *[Ii]nterface*) return 0 ;;
      *[Tt]rait* | *[Ee]num* | *[Ff]ile* | *[Nn]ame\ of*) return 0 ;;
    esac
  done
  return 1
}

# The git directory that all worktrees share, and what install-hooks noted there.
read_record() {
  common=$root/.git recorded_node= recorded_program=
  [ -d "$common" ] || common=$(CDPATH= cd "$root" && git rev-parse --path-format=absolute --git-common-dir 2>/dev/null)
  [ -f "$common/diffgate/program" ] || return 0
  { read -r line && IFS= read -r recorded_node && IFS= read -r recorded_program; } <"$common/diffgate/program" || :
}

# For `diffgate doctor`, reports what was found. That fails the hook, so the variable is no way round it.
start() {
  [ -n "${DIFFGATE_PROBE-}" ] || exec "$@"
  "$@" >>"$DIFFGATE_PROBE"
  exit 1
}

try_file() {
  if [ -n "$node" ] && [ -f "$1" ]; then start "$node" "$@"; fi
}

# Yarn's Plug'n'Play has no node_modules, and its loader starts far sooner than `yarn run`.
try_yarn_loader() {
  loader=$1
  shift
  [ -n "$node" ] && [ -f "$loader" ] || return 0
  set -- "$node" -r "$loader" -e '
    const { resolve } = require("node:path");
    let program;
    try {
      const yarn = require(resolve(process.execArgv[1]));
      const folder = yarn.resolveToUnqualified("diffgate", resolve(process.argv[1], "package.json"));
      program = require.resolve(resolve(folder, "dist/diffgate.cjs"));
    } catch {
      process.exit(127);
    }
    require(program);' "$root/$package" "$@"
  status=0
  (start "$@") || status=$?
  [ "$status" = 127 ] || exit "$status"
}

# From the package that depends on diffgate up to the root, as Node would look.
try_project() {
  if [ -f "$root/.diffgate/hooks/package-folder" ]; then
    IFS= read -r package <"$root/.diffgate/hooks/package-folder" || :
    folder=./$package/.
    while [ "$folder" != . ]; do
      folder=${folder%/*}
      try_file "$root/$folder/node_modules/diffgate/dist/diffgate.cjs" "$@"
      try_yarn_loader "$root/$folder/.pnp.cjs" "$@"
    done
  fi
  try_file "$root/node_modules/diffgate/dist/diffgate.cjs" "$@"
}

try_path() {
  rest=${PATH-}:
  while [ -n "$node" ] && [ -n "$rest" ]; do
    file=${rest%%:*}/diffgate rest=${rest#*:}
    [ -f "$file" ] && [ -x "$file" ] || continue
    IFS= read -r line <"$file" || :
    case $line in
      '#!'*python*) ;; # Another program of the same name.
      '#!'*node) start "$node" "$file" "$@" ;;
      *)
        [ "$node" = node ] || PATH=$PATH:${node%/*}
        start "$file" "$@"
        ;;
    esac
  done
}

# An agent must go on working. The person is told once a session, not after every tool call.
tell_agent_user() {
  session=$(sed -n 's/.*"session_id": *"\([A-Za-z0-9_-]*\)".*/\1/p' 2>/dev/null) || :
  told=$common/diffgate/not-found
  echo "$1" >&2
  # Cursor denies a call whose hook prints anything but a decision.
  [ "$name" != cursor ] || exit 0
  if [ -n "$session" ] && [ -d "$common" ]; then
    if grep -qsxF -e "$session" "$told"; then exit 0; fi
    { mkdir -p "${told%/*}" && echo "$session" >"$told"; } 2>/dev/null || :
  fi
  echo "{\"systemMessage\":\"$1\"}"
  exit 0
}

give_up() {
  missing="the diffgate program was not found"
  [ -n "$node" ] || missing="Node.js was not found"
  remedy="Install it, then run: diffgate install-hooks"
  case $name in
    claude | cursor | codex | gemini) tell_agent_user "diffgate: $missing, so the agent's work is not checked. $remedy" ;;
    pre-commit | commit-msg)
      if [ ! -f "$common/diffgate/program" ]; then
        [ "$name" = commit-msg ] || echo "diffgate: $missing, so this commit was not checked. $remedy" >&2
        exit 0
      fi
      remedy="$remedy
To do without it in this clone, delete $common/diffgate/program."
      ;;
  esac
  printf '%s\n' "diffgate: $missing. $remedy" >&2
  exit 2
}

if [ -n "${DIFFGATE_PROBE-}" ]; then
  set -- --version
elif [ "$name" = commit-msg ] && [ -f "${2-}" ] && ! may_hold_claim <"$2"; then
  exit 0
elif [ "$name" != mcp-server ]; then
  set -- hook "$@"
fi

node=node
if ! command -v node >/dev/null 2>&1; then
  read_record
  node=$recorded_node
  [ -x "$node" ] || node=
fi

try_project "$@"
try_path "$@"
read_record
try_file "$recorded_program" "$@"
# A new worktree has no packages yet, but the main one may.
case $common in
  "$root/.git") ;;
  */.git) root=${common%/.git} && try_project "$@" ;;
esac
give_up
