#!/usr/bin/env bash
# Usage: run.sh BUILD [DIR...]
# Builds the benchmarks in the Meson folder BUILD, and prints their tables.
set -euo pipefail
programs=$1/tests/bench
meson compile -C "$1" tests/bench/bench >&2
TF_CPP_MIN_LOG_LEVEL=2 "$programs/bench" "$programs/performance.svg" "${@:2}"
[[ -z ${BENCHMARK_FILTER-} ]] || exit 0

meson compile -C "$1" tests/bench/optics tests/bench/scale >&2
"$(dirname "$0")/count_instructions.sh" "$programs/optics"
"$programs/scale"
