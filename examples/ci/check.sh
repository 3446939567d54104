#!/bin/sh
# For any CI system: check.sh BASE [ACCEPTED_GLOB...]
# Judges HEAD by the contract on BASE and leaves diffgate.md and diffgate.sarif for the job to publish.
set -eu

base=$1
shift
for glob; do
  set -- "$@" "--accept=$glob"
  shift
done

# Exit 1 is a rejection, which the run below reports; anything else means that diffgate could not judge.
diffgate check --base "$base" --head HEAD "$@" --format sarif > diffgate.sarif || [ $? -eq 1 ]
diffgate check --base "$base" --head HEAD "$@" --write diffgate.md
