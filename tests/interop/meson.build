# The library registers its descriptors with libprotobuf as it loads, so the linker must keep it
# even in a program that calls none of its functions.
tensorflow_dep = declare_dependency(
  link_args: ['-Wl,--no-as-needed', '-ltensorflow', '-ltensorflow_framework'],
  dependencies: dependency('protobuf', include_type: 'system'),
)

interop = executable(
  'interop',
  'carriers.cpp',
  'catalog.cpp',
  'descriptors.cpp',
  'limits.cpp',
  'mutations.cpp',
  'random_message.cpp',
  'samples.cpp',
  'schema.cpp',
  'session.cpp',
  'values.cpp',
  include_directories: examples_include,
  dependencies: [test_deps, tensorflow_dep],
)

test(
  'interop',
  interop,
  suite: 'interop',
  depends: trace_report,
  env: {'TRACE_REPORT': trace_report.full_path(), 'TF_CPP_MIN_LOG_LEVEL': '2'},
  workdir: meson.current_build_dir(),
  timeout: 300,
)
