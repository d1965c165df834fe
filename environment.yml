# What ./dev demo and ./dev test build with.
channels:
  - conda-forge
dependencies:
  - gxx=16.2.0
  - meson=1.12.0
  - ninja=1.13.2
  - pkg-config=0.29.2
  - libboost-headers=1.91.0
  - catch2=3.16.0
  - cli11=2.7.2
