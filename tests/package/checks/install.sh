# `meson install`, found by pkg-config and by CMake once the prefix has moved and the sources are gone.
git clone --quiet "$project" sources
CPPFLAGS=-I$boost/include meson setup build sources --wrap-mode=nodownload \
  --prefix "$PWD/first" -Dtests=false -Dexamples=false
meson install -C build
diff -r sources/include first/include
rm -rf sources build

mv first second
export PKG_CONFIG_PATH=$PWD/second/share/pkgconfig
[[ $("$PKG_CONFIG" --modversion protolens) == "$version" ]]
CPPFLAGS=-I$boost/include consume_with_meson by-pkg-config
grep 'dependency protolens found: YES' by-pkg-config/build/meson-logs/meson-log.txt
unset PKG_CONFIG_PATH

prefix="$PWD/third prefix"
mv second "$prefix"
# From C++17, which the target must raise.
consume_with_cmake by-cmake "-DCMAKE_PREFIX_PATH=$prefix;$boost" -DCMAKE_CXX_STANDARD=17

# Configures a project of these lines, which finds nothing of the system's.
try_cmake() {
  rm -rf try && mkdir try
  printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(try NONE)' "$@" >try/CMakeLists.txt
  cmake -S try -B try/build "-DCMAKE_PREFIX_PATH=$prefix" \
    -DCMAKE_FIND_USE_{CMAKE_SYSTEM,SYSTEM_ENVIRONMENT}_PATH=OFF -DCMAKE_MAKE_PROGRAM="$(type -P ninja)"
}
fails_with 'protolens needs Boost 1.84' try_cmake 'find_package(protolens REQUIRED)'
BOOST_ROOT=$boost try_cmake 'find_package(protolens REQUIRED)' 'find_package(protolens REQUIRED)'
try_cmake 'add_library(Boost::headers INTERFACE IMPORTED)' 'find_package(protolens REQUIRED)' \
  'get_target_property(links protolens::protolens INTERFACE_LINK_LIBRARIES)' \
  'message(STATUS "links ${links}")' | grep 'links Boost::headers'

export BOOST_ROOT=$boost
for wanted in "$version EXACT" "${version%.*}" "0.0.1...$version" '0.0.1...<999'; do
  try_cmake "find_package(protolens $wanted REQUIRED)"
done
for wanted in 0.0.1 "${version%.*}.999" 999 "0.0.1...<$version"; do
  fails_with "version: $version" try_cmake "find_package(protolens $wanted REQUIRED)"
done
