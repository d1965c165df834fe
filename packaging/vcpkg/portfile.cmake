set(VCPKG_BUILD_TYPE release)  # There are only headers.

vcpkg_extract_source_archive(SOURCE_PATH
  ARCHIVE "${CMAKE_CURRENT_LIST_DIR}/sources.tar.gz"
  NO_REMOVE_ONE_LEVEL)
file(COPY "${SOURCE_PATH}/include" DESTINATION "${CURRENT_PACKAGES_DIR}")

set(RELATIVE_INCLUDEDIR ../../include)
foreach(file IN ITEMS
    pkgconfig/protolens.pc
    protolens/protolens-config.cmake
    protolens/protolens-config-version.cmake)
  get_filename_component(name "${file}" NAME)
  configure_file("${SOURCE_PATH}/packaging/install/${name}.in"
    "${CURRENT_PACKAGES_DIR}/share/${file}" @ONLY)
endforeach()

file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/usage" DESTINATION "${CURRENT_PACKAGES_DIR}/share/${PORT}")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
