#!/usr/bin/env bash
# Usage: check.sh SOURCE COMPILER [FLAGS...]
#
# SOURCE must compile as it is. With the macro of a line "#ifdef MACRO  // text | text" defined, it
# must give exactly one error, with each of those texts in the first 15 lines of the output.
set -uo pipefail
source=$1
shift
compile() { LC_ALL=C "$@" -fsyntax-only -fdiagnostics-color=never "$source" 2>&1; }

compile "$@" || exit 1
cases=0
failures=0
while read -r _ macro _ texts; do
  cases=$((cases + 1))
  output=$(compile "$@" "-D$macro")
  opening=$(head -n 15 <<<"$output")
  problem=
  [[ $(grep -c ': error: ' <<<"$output") == 1 ]] || problem='not exactly one error'
  while read -r text; do
    [[ $opening == *"$text"* ]] || problem="no \"$text\" in the first 15 lines"
  done <<<"${texts// | /$'\n'}"
  if [[ -n $problem ]]; then
    failures=$((failures + 1))
    printf '%s: %s\n%s\n\n' "$macro" "$problem" "$output"
  fi
done < <(grep '^#ifdef ' "$source")
echo "$failures of $cases misuses are not explained as they should be"
((cases > 0 && failures == 0))
