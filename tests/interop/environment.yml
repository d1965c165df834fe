# What ./dev interop and ./dev bench build with: TensorFlow, and the libprotobuf that it was built
# against, which brings upb.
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
  - libtensorflow=2.19.1=cpu*
  - libtensorflow_cc=2.19.1=cpu*  # For the headers of its generated classes.
  - libprotobuf=6.31.1
  - benchmark=1.9.5
