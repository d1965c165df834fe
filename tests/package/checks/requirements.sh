# A standard or a Boost that is too old gets one error, whichever header comes first.

# Usage: refuses TEXT HEADER COMPILER [FLAG...]
refuses() {
  echo "#include <$2>" >user.cpp
  fails_with "$1" "${@:3}" -I "$project/include" -fsyntax-only user.cpp
  [[ $(grep -c 'error: ' <<<"$output") == 1 ]]
}

# Boost before 1.84 has PFR, but not its names.
cp -r "$boost" old
rm old/include/boost/pfr/core_name.hpp
copy_boost_library pfr no-hana

clang=(clang++ --no-default-config --sysroot="$("$CXX" -print-sysroot)")

# Each header that the manual tells users to include. With clang, which parses as it reads, and so
# shows a check that comes too late.
for header in $(cd "$project/include" && find protolens/*.hpp protolens/tf -type f); do
  refuses 'protolens needs C++20' "$header" "${clang[@]}" -std=c++17 -I "$boost/include"
done

for header in protolens/{protolens,optics,tf/config}.hpp; do
  refuses 'protolens needs C++20' "$header" "$CXX" -std=c++11 -I "$boost/include"
  refuses 'Boost 1.84 or later' "$header" "$CXX" -std=c++20 -I old/include
  refuses 'Boost 1.84 or later' "$header" "${clang[@]}" -std=c++20 -I old/include
  refuses 'Boost 1.84 or later' "$header" "$CXX" -std=c++20 -I no-hana/include
  refuses 'Boost 1.84 or later' "$header" "$CXX" -std=c++20
done
