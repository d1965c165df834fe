#!/usr/bin/env bash
# Usage: check_examples.sh MAPPED_TRACE CLEAR_DEVICES
set -euo pipefail
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# step_stats { dev_stats { node_stats { node_name: NAME all_end_rel_micros: MICROS } } }
step() { printf '\x0a\x0b\x0a\x09\x12\x07\x0a\x03%s\x28%b' "$1" "$2"; }
{ step Add '\x05'; step Mul '\x07'; step Add '\x01'; } >"$work/trace"
[[ $("$1" "$work/trace" Add) == '3 ops took 13 us, the slowest 7 us. 2 have Add in their name.' ]]

head -c 30 "$work/trace" >"$work/cut"
if "$1" "$work/cut" Add 2>"$work/error"; then exit 1; fi
grep -q 'at byte 27 of tensorflow.RunMetadata, in step_stats' "$work/error"

# node { name: "n" device: "/gpu" } library { function { node_def { device: "/gpu" } } } 99: 1
printf '\x0a\x09\x0a\x01n\x22\x04/gpu\x12\x0a\x0a\x08\x1a\x06\x22\x04/gpu\x98\x06\x01' >"$work/graph"
"$2" "$work/graph" "$work/portable"
printf '\x0a\x03\x0a\x01n\x12\x04\x0a\x02\x1a\x00\x98\x06\x01' | cmp - "$work/portable"
