# The vcpkg overlay port, used as its usage file says.
export VCPKG_ROOT=$environment/share/vcpkg VCPKG_FORCE_SYSTEM_BINARIES=1 VCPKG_DISABLE_METRICS=1

git clone --quiet "$project" sources
cmake -P sources/packaging/vcpkg/make_port.cmake
rm -rf sources

for library in pfr hana; do
  port=ports/boost-$library
  copy_boost_library "$library" "$port"
  echo "{\"name\": \"boost-$library\", \"version\": \"1.91.0\"}" >"$port/vcpkg.json"
  cat >"$port/portfile.cmake" <<'END'
file(COPY "${CMAKE_CURRENT_LIST_DIR}/include" DESTINATION "${CURRENT_PACKAGES_DIR}")
file(WRITE "${CURRENT_PACKAGES_DIR}/share/${PORT}/copyright" BSL-1.0)
END
done

vcpkg install protolens --triplet=x64-linux --overlay-ports=ports --enforce-port-checks \
  --no-downloads --binarysource=clear --downloads-root=downloads \
  --x-install-root=installed --x-buildtrees-root=buildtrees --x-packages-root=packages | tee log
grep -F "protolens[core]:x64-linux -> $version" log
diff -r "$project/include/protolens" installed/x64-linux/include/protolens

# The consumer has the very lines that vcpkg tells the user to write.
diff <(sed -n '/^protolens provides/,$s/^  //p' log) <(tail -n 2 "$here/consumer/CMakeLists.txt")
consume_with_cmake consumer -DCMAKE_TOOLCHAIN_FILE="$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
  -DVCPKG_INSTALLED_DIR="$PWD/installed" -DVCPKG_TARGET_TRIPLET=x64-linux
grep -F "protolens_BOOST_INCLUDE_DIR:PATH=$PWD/installed" consumer/build/CMakeCache.txt
