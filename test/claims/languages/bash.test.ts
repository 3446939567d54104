import { itJudges, OK, STALE } from "../edits.ts";

itJudges(".sh", {
  "a sourced function": [
    STALE,
    "rename log to note",
    { "lib.sh": '«log→note»() { echo "$1" >&2; }\n', "run.sh": 'source "$(dirname "$0")/lib.sh"\nx=$(log a)\n' },
  ],
  "a script that does not source it": [
    OK,
    "rename deploy to ship",
    { "lib.sh": "«deploy→ship»() { rsync a b; }\n", "run.sh": "deploy --now\n" },
  ],
  "an argument of that name": [
    OK,
    "rename build to compile",
    "«build→compile»() { cc a.c; }\ndocker build .\necho build\n",
  ],
  "a trap": [STALE, "rename clean to tidy", "«clean→tidy»() { rm a; }\ntrap clean EXIT\n"],
  "a variable in a string": [STALE, "rename OUT to DEST", '«OUT→DEST»=/tmp\necho "${OUT}/a"\n'],
  "a variable that shares a function's name": [
    OK,
    "rename name to get_name",
    'name=1\n«name→get_name»() { echo "$name"; }\n',
  ],
  "a local in another function": [OK, "rename n to total", '«n→total»=1\nf() { local n=2; echo "$n"; }\n'],
  "the function keyword": [OK, "add go", "x=1\n«→function go { ls; }\n»"],
  "a name with a dash": [OK, "add do-it", "x=1\n«→do-it() { ls; }\n»"],
  "a longer name with a dash": [OK, "delete run", "«run() { ls; }\n→»run-all\n"],
  "an echo that says so": ["stub", "add f", 'x=1\n«→f() {\n  echo "not implemented" >&2\n  return 1\n}\n»'],
  "a colon and a TODO": ["stub", "add f", "x=1\n«→f() {\n  : # TODO\n}\n»"],
  "a lost fi": ["syntax_broken", "add f", "x=1\n«→f() {\n  if true; then\n    ls\n}\n»"],
  "a gap in the grammar": [OK, "add f", "x=1\n«→f() {\n  case $1 in\n    a) ls ;;&\n  esac\n}\n»"],
  "a script with no extension": [OK, "add f", { "bin/run": "#!/usr/bin/env bash\n«→f() { ls; }\n»" }],
  "a call in a pipeline and a condition": [
    STALE,
    "delete check",
    "«check() { true; }\n→»if check; then ls | check; fi\n",
  ],
  arithmetic: [STALE, "rename n to count", "«n→count»=1\necho $((n + 1))\n"],
  "a heredoc's text": [OK, "rename usage to help_text", "«usage→help_text»() {\n  cat <<EOF\nusage: x (y\nEOF\n}\n"],
  "a wrapper around the real command": [
    OK,
    "rename docker to run_docker",
    '«docker→run_docker»() { command docker "$@"; }\n',
  ],
  "a readonly constant": [OK, "add MAX", "x=1\n«→readonly MAX=3\n»"],
  "a caller with no extension": [
    STALE,
    "rename log to say",
    { "lib.sh": "«log→say»() { echo a; }\n", "bin/run": "#!/bin/sh\n. ./lib.sh\nlog hi\n" },
  ],
});
