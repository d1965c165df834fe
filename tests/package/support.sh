# What the checks share. Beside these functions, run.sh gives them:
#   $project      a Git repository with the project's files
#   $version      the project's version
#   $boost        a prefix with the headers of PFR and Hana, and no others
#   $environment  the prefix of the tools
#   $here         this folder

# Usage: commit_all FOLDER
commit_all() {
  git -C "$1" init --quiet
  git -C "$1" add --all
  git -C "$1" commit --quiet --message 'Add everything'
}

# Usage: copy_boost_library NAME PREFIX
copy_boost_library() {
  mkdir -p "$2/include/boost"
  cp -r "$environment/include/boost/$1"{,.hpp} "$2/include/boost"
}

# Usage: fails_with TEXT COMMAND...
# The command's output stays in `output`.
fails_with() {
  if output=$(LC_ALL=C "${@:2}" 2>&1); then return 1; fi
  [[ $output == *"$1"* ]]
}

# Builds the consumer and runs it. Its folder may already hold the wraps in subprojects/.
# Usage: consume_with_meson FOLDER [OPTION...]
consume_with_meson() {
  mkdir -p "$1"
  cp "$here"/consumer/{main.cpp,meson.build} "$1"
  meson setup "$1/build" "$1" "${@:2}"
  ninja -C "$1/build"
  "$1/build/main"
}

# Usage: consume_with_cmake FOLDER [OPTION...]
consume_with_cmake() {
  cp -r "$here/consumer" "$1"
  cmake -S "$1" -B "$1/build" "${@:2}"
  cmake --build "$1/build"
  "$1/build/main"
}

# Makes the folder NAME the repository that Git fetches for NAME.wrap, at the wrap's own URL and tag.
# Usage: stand_in_for_wrap NAME
stand_in_for_wrap() {
  local wrap=$project/subprojects/$1.wrap
  commit_all "$1"
  git -C "$1" tag "$(sed -n 's/^revision = //p' "$wrap")"
  git config --global "url.file://$PWD/$1.insteadOf" "$(sed -n 's/^url = //p' "$wrap")"
}

stand_in_for_boost_wraps() {
  # The check's own settings, since others run beside it.
  cp "$GIT_CONFIG_GLOBAL" gitconfig
  GIT_CONFIG_GLOBAL=$PWD/gitconfig
  for library in pfr hana; do
    copy_boost_library "$library" "boost-$library"
    stand_in_for_wrap "boost-$library"
  done
}

# Builds guest/ with every header in each of its sources and no warning, then runs it. The library
# comes in by -I, where a compiler does not hide its warnings.
# Usage: be_a_guest COMPILER [FLAG...]
be_a_guest() {
  find "$project/include" -name '*.hpp' -printf '#include <%P>\n' | sort >everything.hpp
  "$@" -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -include everything.hpp \
    -I "$project/include" -isystem "$boost/include" "$here"/guest/*.cpp "$LDFLAGS"
  ./a.out
}
