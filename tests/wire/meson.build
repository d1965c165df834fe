test(
  'wire',
  executable(
    'wire_test',
    'buffers_test.cpp',
    'codecs.cpp',
    'errors_test.cpp',
    'fields_test.cpp',
    dependencies: test_deps,
  ),
  timeout: 120,
)

test(
  'no_exceptions',
  executable(
    'no_exceptions',
    'no_exceptions.cpp',
    dependencies: protolens_dep,
    override_options: ['cpp_eh=none', 'cpp_rtti=false'],
  ),
)

test(
  'compiled_once',
  find_program('check_compiled_once.sh'),
  args: cpp.cmd_array() + protolens_flags,
  timeout: 120,
)
