test(
  'on_bytes',
  executable(
    'on_bytes_test',
    'agreement_test.cpp',
    'wire_test.cpp',
    dependencies: [test_deps, heap_dep],
  ),
  timeout: 120,
)

test(
  'examples on bytes',
  find_program('check_examples.sh'),
  args: [mapped_trace, clear_devices],
  suite: 'examples',
)
