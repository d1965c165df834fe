"""The Conan 2 recipe, which packages the checkout that it is in."""

import re
from pathlib import Path

from conan import ConanFile
from conan.errors import ConanException
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Protolens(ConanFile):
    name = "protolens"
    description = "Header-only C++20 optics for plain structs and protobuf messages"
    license = "Apache-2.0"
    topics = ("lenses", "optics", "protobuf", "tensorflow", "header-only")
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    no_copy_source = True

    @property
    def _checkout(self) -> Path:
        return Path(str(self.recipe_folder)).parents[1]

    def set_version(self) -> None:
        project = (self._checkout / "meson.build").read_text(encoding="utf-8")
        found = re.search(r" version: '([^']+)'", project)
        if found is None:
            raise ConanException("meson.build gives no version")
        self.version = found[1]

    def export_sources(self) -> None:
        for pattern in ("include/*", "LICENSE"):
            copy(self, pattern, self._checkout, self.export_sources_folder)

    def requirements(self) -> None:
        self.requires("boost/[>=1.84 <2]", transitive_headers=True)

    def validate(self) -> None:
        check_min_cppstd(self, 20)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder, "licenses"))

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
        # Not all of Boost, whose compiled libraries would be linked too.
        self.cpp_info.requires = ["boost::headers"]
