# What ./dev package builds with: the package managers, and a second standard library.
channels:
  - conda-forge
dependencies:
  # Unlike `gxx`, this does not put the environment, and so Boost, on the include path.
  - gxx_impl_linux-64=16.2.0
  - meson=1.12.0
  - ninja=1.13.2
  - pkg-config=0.29.2
  - libboost-headers=1.91.0
  - catch2=3.16.0
  - cli11=2.7.2
  - cmake=4.4.4
  - conan=2.26.2
  - vcpkg=2023.04.15
  - clangxx=22.1.0
  - libcxx-devel=22.1.0
