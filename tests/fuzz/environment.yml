# What ./dev fuzz builds with: libFuzzer, the sanitizers, and libprotobuf to compare with.
channels:
  - conda-forge
dependencies:
  - clangxx=22.1.0
  - compiler-rt=22.1.0
  - libstdcxx-devel_linux-64=16.2.0
  - meson=1.12.0
  - ninja=1.13.2
  - pkg-config=0.29.2
  - libboost-headers=1.91.0
  - catch2=3.16.0
  - libprotobuf=6.31.1
