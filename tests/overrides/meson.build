test(
  'overrides',
  executable(
    'overrides_test',
    'messages_test.cpp',
    'structs_test.cpp',
    dependencies: [test_deps, heap_dep],
  ),
  timeout: 120,
)
