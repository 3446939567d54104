#!/bin/sh
# Installed by diffgate. Coding agents run it as: agent-hook.sh CLIENT [KIND]
# The kind "shell" marks the events around a shell command, most of which need no Node.

# Sets $value to the payload's first string named $1.
diffgate_field() {
  case $payload in
    *"\"$1\":"*) value=${payload#*"\"$1\":"} && value=${value#*\"} && value=${value%%\"*} ;;
    *) value= ;;
  esac
}

# Succeeds if diffgate needs only to know that a command ran in this turn, and has been told.
diffgate_skips() {
  # Trimming a long string takes some shells quadratic time.
  [ "${#payload}" -lt 4000 ] || return 1
  # This errs toward starting diffgate, which decides.
  case ${payload#*\"command\":} in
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
