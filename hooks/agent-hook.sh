#!/bin/sh
# Installed by diffgate. Coding agents run it as: agent-hook.sh CLIENT [KIND]
# The kind "shell" marks the events around a shell command, most of which need no Node.

# Sets $value to the call's first string named $1.
diffgate_field() {
  case $call in
    *"\"$1\":"*) value=${call#*"\"$1\":"} && value=${value#*\"} && value=${value%%\"*} ;;
    *) value= ;;
  esac
}

# Succeeds if diffgate needs only to know that a command ran in this turn, and has been told.
diffgate_skips() {
  # A command's output is left out. Trimming a long string takes some shells quadratic time.
  call=$payload
  [ "${#call}" -le 4000 ] || call=$(printf '%.4000s' "$payload")
  case $call in
    *\"command\":*\"tool_response\":*) call=${call%%\"tool_response\":*} ;;
    *) [ "${#payload}" -le 4000 ] || return 1 ;;
  esac
  # This errs toward starting diffgate, which decides.
  case ${call#*\"command\":} in
    *commit* | *no-v* | *[Hh][Oo][Oo][Kk]* | *HUSKY* | *husky* | *SKIP* | *prek* | *GIT_CONFIG*) return 1 ;;
    *diffgate* | *diff-contract* | *.git/* | *.claude* | *.codex* | *.gemini* | *git*" -"*n*) return 1 ;;
  esac
  diffgate_field cwd
  folder=${value:-$PWD}
  until [ -e "$folder/.git" ]; do
    case $folder in */*) folder=${folder%/*} ;; *) return 1 ;; esac
  done
  state=$folder/.git
  if [ -f "$state" ]; then
    read -r _ state <"$state"
    case $state in /* | ?:*) ;; *) state=$folder/$state ;; esac
  fi
  diffgate_field conversation_id
  [ -n "$value" ] || diffgate_field session_id
  case $value in "" | *[!A-Za-z0-9_-]*) return 1 ;; esac
  state=$state/diffgate/sessions/$value
  [ -f "$state/open" ] && true 2>/dev/null >"$state/ran-command"
}

if [ "${2-}" = shell ]; then
  payload=$(cat)
  diffgate_skips && exit 0
  exec <<PAYLOAD
$payload
PAYLOAD
fi
. "${0%/*}/run.sh"
