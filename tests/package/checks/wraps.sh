# Plain Meson builds the project on a machine with no PFR, Hana, Catch2 or CLI11.
stand_in_for_boost_wraps
cp -r "$here/stand_ins/catch2" catch2
mkdir catch2/{include,lib}
cp -r "$environment/include/catch2" catch2/include
cp -P "$environment"/lib/libCatch2* catch2/lib
stand_in_for_wrap catch2
mkdir -p cli11/include
cp -r "$environment/include/CLI" cli11/include
stand_in_for_wrap cli11

git clone --quiet "$project" sources
meson setup build sources -Dwerror=true
[[ -d sources/subprojects/boost-pfr && -d sources/subprojects/boost-hana ]]
[[ -d sources/subprojects/catch2 ]]
[[ -z $(git -C sources status --porcelain) ]]

# The smallest test that needs PFR, Hana and Catch2.
meson test -C build --print-errorlogs dependencies
