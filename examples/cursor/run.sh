#!/bin/sh
# Plays one turn of Cursor's agent against the hooks as installed. Needs git, node and diffgate on PATH.
set -eu
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"

git init -q
printf 'export class Cart {\n}\n' >cart.ts
diffgate install-hooks --agents cursor >/dev/null

# Sends an event in the form that Cursor documents.
send() {
  echo "{\"conversation_id\": \"example\", \"workspace_roots\": [\"$project\"], \"hook_event_name\": \"$1\", $2}" |
    sh .diffgate/hooks/agent-hook.sh cursor
}

send beforeSubmitPrompt '"prompt": "Give Cart a total method."'

echo '1. The agent claims a method but adds a free function. afterFileEdit cannot answer.'
echo '["add total in Cart"]' >.diffgate/claims.json
echo 'export function total() { return 0; }' >>cart.ts
send afterFileEdit '"file_path": "cart.ts"'

echo '2. The verdict goes out as a follow-up message:'
send stop '"status": "completed", "loop_count": 0'

echo '3. It moves the function into the class, and the turn ends in silence.'
printf 'export class Cart {\n  total() { return 0; }\n}\n' >cart.ts
send afterFileEdit '"file_path": "cart.ts"'
send stop '"status": "completed", "loop_count": 1'
