# The Conan recipe and its test_package.
export CONAN_HOME=$PWD/home
conan profile detect
# This Conan is older than the compiler.
echo "compiler: {gcc: {version: ['16']}}" >home/settings_user.yml

cp -r "$here/stand_ins/conan_boost" boost
cp -r "$boost/include" boost
conan create boost --no-remote

git clone --quiet "$project" sources
create() {
  conan create sources/packaging/conan --no-remote -s build_type=Debug \
    -c tools.cmake.cmaketoolchain:generator=Ninja "$@"
}
create -s compiler.cppstd=20 2>&1 | tee log
grep "has TensorFlow's bytes" log
diff -r sources/include "$(find home/p/b/proto*/p -name include)"
conan cache path "protolens/$version"
[[ -z $(git -C sources status --porcelain) ]]

fails_with 'lower than the required C++ standard (20)' create -s compiler.cppstd=17
