# What CI needs beside environment.yml: a second compiler, its sanitizers and the linters.
channels:
  - conda-forge
dependencies:
  - clangxx=22.1.0
  - clang-tools=22.1.0
  - compiler-rt=22.1.0
  - libstdcxx-devel_linux-64=16.2.0
  - ruff=0.16.9
  - mypy=2.3.0
