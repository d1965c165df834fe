#!/usr/bin/env bash
# Usage: run.sh FOLDER [SECONDS]
#
# Runs each fuzzer in FOLDER for SECONDS, going on from the inputs that earlier runs kept. With no
# SECONDS it makes a quick run that is the same each time.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "$1"

fuzz() {
  local name=$1 corpus=$1.corpus length=("-max_total_time=${seconds}")
  if [[ -z $seconds ]]; then
    corpus=$name.quick length=(-seed=1 -runs=50000)
    rm -rf "$corpus"
  fi
  mkdir -p "$corpus"
  [[ -z ${2-} ]] || cp "$2" "$corpus/"
  "./$name" "${length[@]}" -max_len=2048 -malloc_limit_mb=256 -timeout=10 \
    -print_funcs=0 "-artifact_prefix=$PWD/$name." "${@:3}" "$corpus" >"$name.log" 2>&1 ||
    { grep -v '^#' "$name.log" | tail -n 60; return 1; }
  echo "$name: $(tail -n 1 "$name.log")"
}

seconds=${2-}
fuzz binary seed.pb
fuzz text "$here/seed.txtpb" "-dict=$here/text.dict"
fuzz on_bytes
