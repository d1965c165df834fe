#!/usr/bin/env bash
# Usage: run.sh ENVIRONMENT [CHECK...]
#
# Runs the scripts in checks/, or those named, with the tools in ENVIRONMENT, which is made from
# environment.yml. Each runs in an empty folder outside the checkout, with no network.
set -euo pipefail
environment=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")"
here=$PWD
scratch=$(mktemp -d -t protolens.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# The compiler and pkg-config see no library but those that a check gives them.
export PATH=$environment/bin:$PATH
export CC=$environment/bin/x86_64-conda-linux-gnu-gcc
export CXX=$environment/bin/x86_64-conda-linux-gnu-g++
export LDFLAGS=-Wl,-rpath,$environment/lib CMAKE_GENERATOR=Ninja
export PKG_CONFIG=$environment/bin/pkg-config.bin PKG_CONFIG_LIBDIR=$scratch/nothing
unset CPPFLAGS CXXFLAGS CPATH CPLUS_INCLUDE_PATH PKG_CONFIG_PATH CMAKE_PREFIX_PATH BOOST_ROOT
export GIT_CONFIG_GLOBAL=$scratch/gitconfig GIT_CONFIG_NOSYSTEM=1 GIT_ALLOW_PROTOCOL=file

# What the checks are given.
export environment scratch here
export project=$scratch/protolens boost=$scratch/boost
version=$(grep -oP " version: '\K[^']+" ../../meson.build)
export version

source ./support.sh
git config --global user.name test
git config --global user.email test
git config --global init.defaultBranch main

# The working tree as a repository of its own, so that what is not yet committed is tested too.
mkdir "$project"
git -C ../.. ls-files -z --cached --others --exclude-standard |
  tar -C ../.. -c --null --ignore-failed-read -T - | tar -C "$project" -x
commit_all "$project"

# A Boost with nothing but PFR and Hana.
copy_boost_library pfr "$boost"
copy_boost_library hana "$boost"

run_check() {
  local log=$scratch/$1.log
  mkdir "$scratch/$1" && cd "$scratch/$1" || return
  if bash -euxo pipefail <(cat "$here/support.sh" "$here/checks/$1.sh") &>"$log"; then
    echo "ok      $1 ($SECONDS s)"
  else
    printf '%s\nFAILED  %s\n' "$(tail -n 200 "$log")" "$1"
    return 1
  fi
}
export -f run_check

(($# > 0)) || set -- $(basename -s .sh checks/*.sh)
printf '%s\n' "$@" | xargs --max-args=1 --max-procs="$(nproc)" bash -c 'run_check "$0"'
