test(
  'on_bytes',
  executable('on_bytes_test', 'agreement_test.cpp', dependencies: [test_deps, heap_dep]),
  timeout: 120,
)
