#!/usr/bin/env bash
# Usage: check_compiled_once.sh COMPILER [FLAG...]
# A file that uses a codec declared `extern template` must call it, and hold none of its code.
set -euo pipefail
assembly=$("$@" -I"$(dirname "$0")/.." -S -o - -xc++ - <<'CODE'
#include "wire/codecs.hpp"
std::string recode(const std::string& bytes) {
  return protolens::encode(protolens::decode<test::Tree>(bytes).value());
}
CODE
)
grep -q 'Codec.*Tree.*read' <<<"$assembly"
grep -q 'Codec.*Tree.*write' <<<"$assembly"
if grep -E 'read_message|write_message|fields_by_tag' <<<"$assembly"; then exit 1; fi
