#!/usr/bin/env bash
# Usage: check_snippets.sh PROJECT_ROOT
# Each C++ block in the docs must be an excerpt of a test or an example, apart from its spacing.
set -euo pipefail
cd "$1"
sources=$(find tests examples -name '*.[ch]pp' -exec cat {} + | tr -d ' \r\n')

snippets=0
failures=0
while read -r place snippet; do
  snippets=$((snippets + 1))
  if [[ $sources != *"$snippet"* ]]; then
    failures=$((failures + 1))
    echo "$place: no test or example has this snippet"
  fi
done < <(awk '
  /^```cpp/ { place = FILENAME ":" FNR; snippet = ""; next }
  /^```/ && place { print place, snippet; place = "" }
  place { gsub(/[ \r]/, ""); snippet = snippet $0 }' README.md docs/*.md)
echo "$failures of $snippets snippets are not compiled"
((snippets > 0 && failures == 0))
