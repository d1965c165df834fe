# A Meson subproject, with no Catch2 in reach.

# Usage: check_subproject FOLDER [OPTION...]
check_subproject() {
  consume_with_meson "$@" --prefix "$PWD/$1/prefix"
  # It adds no program, test or installed file to the user's project.
  [[ $(meson introspect "$1/build" --targets | grep -o '"defined_in"' | wc -l) == 1 ]]
  [[ $(meson introspect "$1/build" --tests) == '[]' ]]
  [[ $(meson introspect "$1/build" --installed) == '{}' ]]
}

# From Git, on a machine with no Boost: our wraps fetch PFR and Hana.
stand_in_for_boost_wraps
mkdir -p from-git/subprojects
cat >from-git/subprojects/protolens.wrap <<END
[wrap-git]
url = file://$project
revision = HEAD

[provide]
dependency_names = protolens
END
check_subproject from-git
[[ -d from-git/subprojects/boost-pfr && -d from-git/subprojects/boost-hana ]]

# From the release archive, on a machine with Boost: nothing is fetched.
export CPPFLAGS=-I$boost/include
git clone --quiet "$project" sources
meson setup build sources -Dtests=false -Dexamples=false
meson dist -C build --no-tests
archive=protolens-$version.tar.xz
mkdir -p from-archive/subprojects/packagefiles
cp "build/meson-dist/$archive" from-archive/subprojects/packagefiles
cat >from-archive/subprojects/protolens.wrap <<END
[wrap-file]
directory = protolens-$version
source_filename = $archive

[provide]
dependency_names = protolens
END
check_subproject from-archive --wrap-mode=nodownload
