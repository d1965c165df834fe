#!/usr/bin/env bash
# Usage: count_instructions.sh PROGRAM [ELEMENTS]
# Runs the build of optics.cpp under Callgrind, and prints the instructions of each pair.
set -euo pipefail
profile=$(mktemp)
trap 'rm -f "$profile"' EXIT
LD_BIND_NOW=1 valgrind --quiet --tool=callgrind --callgrind-out-file="$profile" "$@"

echo '| Job | By hand | Optics | Ratio |'
echo '|---|---|---|---|'
callgrind_annotate --inclusive=yes --threshold=100 --auto=no "$profile" | tr -d , | awk '
  match($0, /:by_(hand|optics)::[a-z_]+\(Data&\) /) && !/\.cold/ {
    split(substr($0, RSTART + 1, RLENGTH - 9), name, "::")
    if ($1 > counted[name[1], name[2]]) counted[name[1], name[2]] = $1
    jobs[name[2]]
  }
  END {
    for (job in jobs) {
      hand = counted["by_hand", job]
      optics = counted["by_optics", job]
      printf "| %s | %d | %d | %.2f |\n", job, hand, optics, optics / hand
    }
  }' | sort
