# Usage: cmake -P make_port.cmake
#
# Writes the overlay port ports/protolens under the working folder. The port holds the sources, as
# vcpkg's binary cache sees only a port's own files: one that pointed at a checkout would keep
# installing the old headers after an update.
cmake_minimum_required(VERSION 3.19)
set(checkout "${CMAKE_CURRENT_LIST_DIR}/../..")
set(port "${CMAKE_CURRENT_BINARY_DIR}/ports/protolens")

file(READ "${checkout}/meson.build" project)
if(NOT project MATCHES " version: '([^']+)'")
  message(FATAL_ERROR "meson.build gives no version")
endif()
set(VERSION "${CMAKE_MATCH_1}")

configure_file("${CMAKE_CURRENT_LIST_DIR}/vcpkg.json.in" "${port}/vcpkg.json" @ONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/portfile.cmake" "${port}" COPYONLY)
configure_file("${CMAKE_CURRENT_LIST_DIR}/usage" "${port}" COPYONLY)
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E tar czf "${port}/sources.tar.gz" include packaging/install LICENSE
  WORKING_DIRECTORY "${checkout}"
  COMMAND_ERROR_IS_FATAL ANY)
message(STATUS "Wrote protolens ${VERSION} to ${port}")
