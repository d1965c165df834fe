#!/usr/bin/env bash
# Runs examples/saved_model_signatures.cpp, the program in $1, on a small model and on bad input.
set -euo pipefail
program=$1
model=$(mktemp -d)
trap 'rm -rf "$model"' EXIT

# TensorFlow 2.19 wrote these bytes: a graph of one node, with one signature.
printf '%b' \
  '\x08\x01\x12\x84\x01\x0a\x0c\x22\x05serve\x22\x03gpu\x12\x12\x0a\x10\x0a\x01x\x12\x0bPla' \
  'ceholder\x2a\x60\x0a\x07predict\x12U\x0a\x26\x0a\x08features\x12\x1a\x0a\x03x:0\x10\x01' \
  '\x1a\x11\x12\x0b\x08\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\x12\x02\x08\x03\x0a\x14\x0a' \
  '\x03ids\x12\x0d\x10\x09\x1a\x02\x18\x01\x22\x05\x0a\x03v:0\x12\x12\x0a\x05score\x12\x09' \
  '\x0a\x03y:1\x10\x02\x1a\x00\x1a\x01m' \
  > "$model/saved_model.pb"

expected='tags: serve gpu
  signature predict
    input features is x:0, DT_FLOAT [-1, 3]
    input ids is sparse or composite, DT_INT64 of unknown rank
    output score is y:1, DT_DOUBLE []'
for path in "$model" "$model/saved_model.pb"; do
  "$program" "$path" | diff - <(echo "$expected")
done

refuses() {
  if "$program" "$model/$1" 2> "$model/error"; then exit 1; fi
  grep "$2" "$model/error"
}
head -c 50 "$model/saved_model.pb" > "$model/cut.pb"
: > "$model/empty.pb"
refuses cut.pb 'in meta_graphs'
refuses empty.pb 'has no graph'
refuses missing.pb 'cannot open'
