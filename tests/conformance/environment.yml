# What protobuf's conformance runner needs: npm, which has it, and a newer glibc than Debian 12's.
channels:
  - conda-forge
dependencies:
  - nodejs=26.10.0
  - sysroot_linux-64=2.39
  - libstdcxx=16.2.0
