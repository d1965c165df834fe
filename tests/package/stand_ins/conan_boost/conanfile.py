"""Stands in for ConanCenter's Boost, with the headers that are copied beside it."""

from conan import ConanFile
from conan.tools.files import copy


class Boost(ConanFile):
    name = "boost"
    version = "1.91.0"
    exports_sources = "include/*"

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)

    def package_info(self) -> None:
        self.cpp_info.set_property("cmake_file_name", "Boost")
        headers = self.cpp_info.components["headers"]
        headers.set_property("cmake_target_name", "Boost::headers")
        # A consumer that is given more of Boost than its headers fails to link.
        self.cpp_info.components["compiled"].system_libs = ["boost_missing"]
