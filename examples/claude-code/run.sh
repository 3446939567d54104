#!/bin/sh
# Plays one turn of Claude Code against the hooks as installed. Needs git, node and diffgate on PATH.
set -eu
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"

git init -q
mkdir auth
echo 'def parse(text): return text.split()' >words.py
echo 'KEY = 1' >auth/keys.py
echo '{ "forbid": ["auth/**"] }' >.diff-contract.json
diffgate install-hooks --agents claude >/dev/null

# Sends an event as Claude Code would.
send() {
  echo "{\"session_id\": \"example\", \"cwd\": \"$project\", \"hook_event_name\": \"$1\", $2}" |
    sh .diffgate/hooks/agent-hook.sh claude
}

send UserPromptSubmit '"prompt": "Rename parse to split_words."'

echo '1. The agent tries to write a forbidden file, and is refused:'
send PreToolUse '"tool_name": "Write", "tool_input": {"file_path": "auth/keys.py", "content": "KEY = 2"}'

echo '2. It reports a rename that it never made, and is sent back:'
send Stop '"last_assistant_message": "Renamed `parse` to `split_words`."'

echo '3. It makes the rename, and the turn ends in silence.'
send PreToolUse '"tool_name": "Bash", "tool_input": {"command": "echo ... > words.py"}'
echo 'def split_words(text): return text.split()' >words.py
send Stop '"last_assistant_message": "Renamed `parse` to `split_words`.", "stop_hook_active": true'
