#!/usr/bin/env bash
# Usage: compile_time.sh COMPILER [FLAGS...]
# Prints the CPU time of compiling each file at -O2, the least of RUNS (3) rounds, and the size of
# its stripped program. FLAGS must find Boost and TensorFlow's generated headers.
set -euo pipefail
export LC_ALL=C
here=$(cd "$(dirname "$0")" && pwd)
sources=$here/compile_time
compiler=("$@" -std=c++20 -O2 "-I$here/../../include")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# write_lenses COUNT: that many lenses, each with a name of its own, ten to a struct. Each is read
# once and set once.
write_lenses() {
  echo '#include <protolens/optics.hpp>'
  echo 'namespace pl = protolens;'
  for ((group = 0; group < $1 / 10; group++)); do
    names=("setting_${group}_"{a..j})
    echo "struct Group$group { $(printf 'int %s; ' "${names[@]}")};"
    echo "void copy(const Group$group& from, Group$group& to) {"
    for name in "${names[@]}"; do
      echo "  to |= pl::set(pl::lensOf<\"$name\">, pl::get(pl::lensOf<\"$name\">, from));"
    done
    echo '}'
  done
}

# measure NAME SOURCE [FLAGS...]
measure() {
  local TIMEFORMAT="$1 %U %S"
  { time "${compiler[@]}" "${@:2}" -c -o "$scratch/$1.o" 2>&3; } 3>&2 2>>"$scratch/times"
}

milliseconds() {
  awk -v name="$1" '$1 == name { printf "%.0f\n", ($2 + $3) * 1000 }' "$scratch/times" |
    sort -n | sed -n 1p
}

stripped() {
  "${compiler[@]}" "$scratch/$1.o" -s -o "$scratch/$1"
  echo "$(($(wc -c <"$scratch/$1") / 1000)) KB"
}

ratio() { awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f", a / b }'; }

# row NAME TITLE [SIZE]
row() {
  local spent
  spent=$(milliseconds "$1")
  echo "| $2 | $(ratio "$spent" 1000) | $(ratio "$spent" "$(milliseconds generated)") | ${3-} |"
}

counts=(10 100 1000)
for count in 0 "${counts[@]}"; do write_lenses "$count" >"$scratch/lenses$count.cpp"; done

# Rounds of all the files, so that a busy moment does not fall on one of them alone.
for ((round = 0; round < ${RUNS-3}; round++)); do
  measure generated "$sources/generated.cpp"
  measure encode "$sources/encode.cpp"
  measure codec_elsewhere "$sources/encode.cpp" -DCODEC_ELSEWHERE
  measure no_codec "$sources/no_codec.cpp"
  measure by_hand "$sources/no_codec.cpp" -DBY_HAND
  measure dependencies "$sources/dependencies.cpp"
  for count in 0 "${counts[@]}"; do measure "lenses$count" "$scratch/lenses$count.cpp"; done
done

encode_size=$(stripped encode)
no_codec_size=$(stripped no_codec)
by_hand_size=$(stripped by_hand)
echo '| File | CPU seconds | Over config.pb.h | Stripped |'
echo '|---|---|---|---|'
row generated 'set two fields and serialize, on config.pb.h'
row encode 'set two fields and encode' "$encode_size"
row codec_elsewhere 'the same, with the codec compiled in another file'
row no_codec 'set two fields, and no encoding' "$no_codec_size"
row by_hand 'the same by hand: the includes and the struct alone' "$by_hand_size"
row dependencies 'the standard containers, PFR and Hana alone'

echo
echo '| Lenses | CPU seconds | Milliseconds for each, above none |'
echo '|---|---|---|'
none=$(milliseconds lenses0)
echo "| 0 | $(ratio "$none" 1000) | |"
for count in "${counts[@]}"; do
  spent=$(milliseconds "lenses$count")
  echo "| $count | $(ratio "$spent" 1000) | $(ratio $((spent - none)) "$count") |"
done
